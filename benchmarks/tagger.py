"""Accuracy and speed of the built-in taggers.

usage: python benchmarks/tagger.py DATA [LANG...] [--held-out FOLDER] [--across] [--speed] [--rebuild]

By default, each language's tagger is trained without the last fifth of each file of DATA/tagging, and scored on those
fifths. FOLDER keeps these taggers for the next run. --across trains on one treebank and scores on the others.
--rebuild trains on everything, and replaces the package's taggers. English needs en_core_web_sm.
"""

import argparse
import time
from functools import cache
from pathlib import Path

import numpy as np
import spacy
import srsly
from spacy.tokens import Doc

from spacy_stopwordness.languages.tagger import FOLDER, builtin_languages, builtin_tagger, read_tagger
from spacy_stopwordness.training.tagger import tagged_by, train_tagger
from spacy_stopwordness.training.treebanks import read_treebank
from spacy_stopwordness.words.lexicon import Lexicon
from spacy_stopwordness.words.segmentation import split_words

SPACY_MODELS = {"en": "en_core_web_sm", "de": "de_core_news_sm", "fr": "fr_core_news_md", "it": "it_core_news_md"}
# How many characters of each document en_core_web_sm tags, for the English tagger to learn from.
ENGLISH_TEXTS = {"inspec-train": None, "kpcrowd-news": 3000, "citeulike180": 4000}


def treebanks(data, lang):
    return {path.name.split(".")[0]: read_treebank(path) for path in sorted(data.glob(f"tagging/{lang}-*.jsonl.gz"))}


def texts_of(path):
    return [document["text"] for document in srsly.read_jsonl(path)]


@cache
def guessed_english(data):
    texts = [text[:end] for name, end in ENGLISH_TEXTS.items() for text in texts_of(data / f"keyphrases/{name}.jsonl")]
    texts += [path.read_text(encoding="utf-8")[20_000:60_000] for path in sorted(data.glob("books/en/*.txt"))]
    return tagged_by(spacy.load(SPACY_MODELS["en"], exclude=["ner", "lemmatizer"]), texts)


def train(data, lang, documents):
    return train_tagger(documents, lang, guessed=guessed_english(data) if lang == "en" else ())


def split(data, lang):
    """The first four fifths of the documents of each file, and the last."""
    banks = [(bank, len(bank) * 4 // 5) for bank in treebanks(data, lang).values()]
    return [item for bank, cut in banks for item in bank[:cut]], [item for bank, cut in banks for item in bank[cut:]]


def held_out_tagger(data, lang, folder=None):
    """A tagger that has not seen the last fifths."""
    path = folder and folder / f"{lang}.msgpack"
    if path and path.exists():
        return read_tagger(path)
    tagger = train(data, lang, split(data, lang)[0])
    if path:
        folder.mkdir(exist_ok=True)
        tagger.to_disk(path)
    return tagger


def accuracy(tag, documents, case=str, names=True):
    """Without `names`, a proper noun counts as a noun."""
    found = np.concatenate([tag(list(map(case, document.words))) for document in documents])
    right = np.concatenate([document.tags for document in documents])
    if not names:
        found, right = (np.where(tags == "PROPN", "NOUN", tags) for tags in (found, right))
    return 100 * (found == right).mean()


def confidence(tagger, documents):
    """The mean probability of the likeliest tag. It is the accuracy if the tagger is calibrated."""
    lexicon = Lexicon()
    forms = lexicon.form_ids.numbers([word for document in documents for word in document.words])
    opens = np.concatenate([np.arange(len(document.words)) == 0 for document in documents])
    return tagger.probabilities(lexicon, forms, opens).max(axis=1).mean() / 2.55


def spacy_accuracy(lang, documents):
    if lang not in SPACY_MODELS or not spacy.util.is_package(SPACY_MODELS[lang]):
        return ""
    nlp = spacy.load(SPACY_MODELS[lang], exclude=["ner", "lemmatizer"])
    return f"{accuracy(lambda words: [token.pos_ for token in nlp(Doc(nlp.vocab, words))], documents):.1f}"


def held_out(data, languages, folder):
    print(
        "| Language | Right | Confidence | Names as nouns | lower | Title | CAPITALS | spaCy |\n|---" + "|--:" * 7 + "|"
    )
    rows = []
    for lang in languages:
        tagger, documents = held_out_tagger(data, lang, folder), split(data, lang)[1]
        cased = [accuracy(tagger.tag, documents, case, names=False) for case in (str, str.lower, str.title, str.upper)]
        rows.append([accuracy(tagger.tag, documents), confidence(tagger, documents), *cased])
        print(f"| {lang}", *(f"{value:.1f}" for value in rows[-1]), spacy_accuracy(lang, documents), "", sep=" | ")
    print("| mean", *(f"{value:.1f}" for value in np.mean(rows, axis=0)), "", "", sep=" | ")


def across(data, languages):
    for lang in languages:
        (name, documents), *others = treebanks(data, lang).items()
        if others:
            tagger = train(data, lang, documents)
            for other, unseen in others:
                print(f"trained on {name}, scored on {other}: {accuracy(tagger.tag, unseen):.1f}")


def microseconds(function, *arguments, runs=5):
    times = []
    for _ in range(runs):
        start = time.process_time()
        function(*arguments)
        times.append(time.process_time() - start)
    return min(times) * 1e6


def speed(data, lang, path):
    tagger = builtin_tagger(lang)
    words = [word for text in texts_of(data / path) for word, _ in split_words(text, lang)][:1_000_000]
    lexicon = Lexicon()
    forms, opens = lexicon.form_ids.numbers(words), np.arange(len(words)) % 100 == 0
    print(f"{path}: loading {microseconds(read_tagger, FOLDER / f'{lang}.msgpack') / 1000:.1f} ms")
    for size in (120, len(words) // 10, len(words)):
        each = microseconds(tagger.probabilities, lexicon, forms[:size], opens[:size]) / size
        print(f"  {size:,} tokens of known types: {each:.2f} µs a token")
    types = lexicon.forms

    def meet(count):
        new = Lexicon()
        new.form_ids.numbers(types[-count:])
        return microseconds(tagger.probabilities, new, np.zeros(1, np.int32), opens[:1], runs=1) / count

    for count in (20, len(types) // 10, len(types)):
        print(f"  {count:,} new types: {min(meet(count) for _ in range(5)):.2f} µs a type")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("languages", nargs="*", default=builtin_languages())
    parser.add_argument("--held-out", type=Path)
    for flag in ("--across", "--speed", "--rebuild"):
        parser.add_argument(flag, action="store_true")
    options = parser.parse_args()
    if options.rebuild:
        for lang in options.languages:
            documents = [document for bank in treebanks(options.data, lang).values() for document in bank]
            train(options.data, lang, documents).to_disk(FOLDER / f"{lang}.msgpack")
    elif options.speed:
        speed(options.data, "en", "keyphrases/semeval2010-train.jsonl")
        speed(options.data, "ru", "keyphrases/news-ru.jsonl")
    elif options.across:
        across(options.data, options.languages)
    else:
        held_out(options.data, options.languages, options.held_out)


if __name__ == "__main__":
    main()
