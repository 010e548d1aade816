"""The figures of docs/measurements/keywords.md.

usage: python benchmarks/keywords.py DATA [origin] [c_value] [lengths] [short] [speed]
"""

import json
import random
import re
import sys
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import spacy
import Stemmer
from spacy.tokens import Doc

from spacy_stopwordness.algorithms.keywords.boxes import fractality
from spacy_stopwordness.words.arrays import offsets_of
from spacy_stopwordness.words.lexicon import is_word

LETTERS = {"nlp": {"tokenizer": {"@tokenizers": "spacy_stopwordness.letters.v1"}}}
METHODS = [{"measure": name} for name in ("combined", "fractality", "c_value")]
METHODS += [{"measure": "entropy", "parts": parts} for parts in (5, 15, 50)]
STEMMERS = {"en": Stemmer.Stemmer("porter"), "fr": Stemmer.Stemmer("french")}
BANDS = (0, 300, 1_000, 3_000, 10_000, 10**9)


def component(nlp, **settings):
    return nlp.create_pipe("fractal_keywords", config=settings)


def row(*cells):
    print("|", " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in cells), "|")


def book(data):
    return (data / "origin/text.txt").read_text("utf-8"), (data / "origin/glossary.txt").read_text("utf-8").split()


def documents(data, name):
    with open(data / f"keyphrases/{name}.jsonl", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def origin(data):
    nlp = spacy.blank("en", config=LETTERS)
    text, glossary = book(data)
    words = re.findall(r"[^\W\d_]+", text)
    shuffled = " ".join(random.Random(0).sample(words, len(words)))
    row("Measure", "Top 2%", "10%", "20%", "Recall, precision at cut-off 1", "5", "10")
    for settings in METHODS:
        scores = component(nlp, **settings).evaluate(text, glossary, cutoffs=(1, 5, 10), percents=(2, 10, 20))
        pairs = [f"{100 * r['recall']:.1f}, {100 * r['precision']:.1f}" for r in scores["by_frequency"]]
        row(" ".join(map(str, settings.values())), *(r["found"] for r in scores["by_share"]), *pairs)
    for measure in "fractality", "combined":
        for name, version in ("book", text), ("shuffled", shuffled):
            ranking = component(nlp, measure=measure).ranking(version)
            found = component(nlp, measure=measure).evaluate(version, glossary, percents=[10])["by_share"][0]["found"]
            print(
                measure, name, f"best {ranking[0].score:.1f}, mean {np.mean([r.score for r in ranking]):.2f},", end=""
            )
            print(f" glossary words in the top 10%: {found:.0f};", *(r.word for r in ranking[:20]))
    for word, profile in component(nlp).profiles(text, ["cell", "hybrid", "actually", "rarely"]).items():
        row(word, profile.count, profile.fractality, f"{profile.dimension(4096, 131072):.2f}")


def c_value(data):
    """Mean and deviation in a shuffled text, for words of each count."""
    row("Count", "Mean", "Deviation")
    for count in 2, 3, 5, 10, 30, 100, 1000:
        words = [f"w{number}" for number in range(2000)] * count
        random.Random(count).shuffle(words)
        scores = [r.score for r in component(spacy.blank("xx"), measure="c_value").ranking(" ".join(words))]
        row(count, f"{np.mean(scores):.2f}", f"{np.std(scores):.2f}")


def top_tens(words, sizes, stop_words):
    """The ten best n-grams by count, by the combined measure and by fractality. None holds a stop word or a sign."""
    places, position = defaultdict(list), 0
    usable = [is_word(word) and word not in stop_words for word in words]
    for start, word in enumerate(words):
        for size in sizes if usable[start] else ():
            if sum(usable[start : start + size]) == size:
                places[" ".join(words[start : start + size])].append(position)
        position += is_word(word)
    names, counts = list(places), np.array([len(found) for found in places.values()], int)
    positions = np.array([place for found in places.values() for place in found], int)
    degrees = fractality(positions, offsets_of(counts), np.full(len(counts), position))
    orders = (np.lexsort((-counts, -scores))[:10] for scores in (counts, degrees * np.log(counts), degrees))
    return position, [[names[index] for index in order] for order in orders]


def stem(phrase, lang):
    return " ".join(STEMMERS[lang].stemWords(re.findall(r"\w+", phrase.lower())))


def answers(document):
    """The stemmed keyphrases, and their words."""
    forms = [form for keyphrase in document["keyphrases"] for form in keyphrase]
    phrases = {" ".join(re.findall(r"\w+", f)) if document["stemmed"] else stem(f, document["lang"]) for f in forms}
    return phrases | {word for phrase in phrases for word in phrase.split()}


def lengths(data):
    """Precision of the top ten, by the length of the text."""
    row("Set", "Words", "Texts", "Words: count", "combined", "fractality", "Phrases: count", "combined", "fractality")
    for name in "inspec-dev", "wikinews-fr", "kpcrowd-news", "semeval2010-train", "citeulike180":
        texts = documents(data, name)
        lang = texts[0]["lang"]
        nlp, hits = spacy.blank(lang), defaultdict(list)
        for document in texts:
            words = [token.lower_ for token in nlp(document["text"]) if not token.is_space]
            length, singles = top_tens(words, (1,), nlp.Defaults.stop_words)
            _, phrases = top_tens(words, (2, 3), nlp.Defaults.stop_words)
            right = answers(document)
            found = [len({stem(phrase, lang) for phrase in top} & right) for top in singles + phrases]
            hits[np.searchsorted(BANDS, length, "right")].append(found)
        for band, found in sorted(hits.items()):
            if len(found) >= 5:
                row(name, f"{BANDS[band - 1]:,}+", len(found), *(10 * np.mean(found, axis=0)).tolist())
    row("Words of the Origin", "Pieces", "Glossary words in the top 50: count", "combined")
    text, glossary = book(data)
    words, nlp = re.findall(r"[^\W\d_]+", text.lower()), spacy.blank("en", config=LETTERS)
    pipes = component(nlp, top=50, min_length=10**9), component(nlp, top=50, min_length=0)
    for size in 1_000, 3_000, 10_000, 20_000, 45_000, 95_000, len(words):
        pieces = [" ".join(words[start : start + size]) for start in range(0, len(words) - size + 1, size)]
        found = [[sum(k.text in glossary for k in top) for top in pipe.stream(pieces)] for pipe in pipes]
        row(f"{size:,}", len(pieces), *np.mean(found, axis=1).tolist())


def short(data):
    """The default settings, with the language's stop list and with none."""
    row("Set", "Stop list", "Snowball stop words in the top ten", "Precision")
    for name in "inspec-dev", "wikinews-fr":
        texts = documents(data, name)
        lang = texts[0]["lang"]
        snowball = set((data / f"snowball/{lang}.txt").read_text("utf-8").split())
        listless = spacy.blank("xx")
        listless.tokenizer = spacy.blank(lang).tokenizer
        for label, nlp in ("spaCy's", spacy.blank(lang)), ("none", listless):
            tops = [[k.text.lower() for k in top] for top in component(nlp).stream(d["text"] for d in texts)]
            right = sum(len({stem(w, lang) for w in top} & answers(d)) for top, d in zip(tops, texts, strict=True))
            stops = 100 * np.mean([word in snowball for top in tops for word in top])
            row(name, label, float(stops), 10 * right / len(texts))


def seconds(work, runs=3):
    times = []
    for _ in range(runs):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def speed(data):
    text, _ = book(data)
    nlp = spacy.blank("en")
    tokenizing = seconds(lambda: nlp.tokenizer(text))
    doc = nlp.tokenizer(text)
    print(f"tokenizer: {len(doc) / tokenizing / 1e6:.2f} million tokens a second")
    row("Input", "Tokens", "Million tokens a second", "Times the tokenizer")

    def report(name, tokens, elapsed):
        row(name, f"{tokens:,}", tokens / elapsed / 1e6, tokens / elapsed * tokenizing / len(doc))

    report("first call", len(doc), seconds(lambda: component(nlp)(doc), runs=1))
    for settings in METHODS[:3] + METHODS[4:5]:
        report(settings["measure"], len(doc), seconds(lambda: component(nlp, **settings)(doc)))  # noqa: B023
    report("top null", len(doc), seconds(lambda: component(nlp, top=None)(doc)))
    report("str", len(doc), seconds(lambda: component(nlp).extract(text)))
    one_word = Doc(nlp.vocab, words=["kiln"] * 100_000)
    report("one word", len(one_word), seconds(lambda: component(nlp)(one_word)))
    for copies in 4, 43:
        long = Doc(nlp.vocab, words=[token.text for token in doc] * copies)
        report(f"{copies} copies", len(long), seconds(lambda: component(nlp)(long)))  # noqa: B023


if __name__ == "__main__":
    parts = {part.__name__: part for part in (origin, c_value, lengths, short, speed)}
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= parts.keys():
        sys.exit(__doc__)
    for part in sys.argv[2:] or parts:
        print(f"\n{part}")
        parts[part](Path(sys.argv[1]))
