"""The figures of docs/measurements/stopwords.md. Usage: python benchmarks/stopwords.py DATA [PART ...]"""

import argparse
import json
import re
import tempfile
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from unittest import mock

import numpy as np
import spacy
import srsly
from spacy.tokens import Doc
from tagger import held_out_tagger
from tagger import treebanks as tagging_treebanks

from spacy_stopwordness import saving
from spacy_stopwordness.function_words import KIND, find_function_words, read_network
from spacy_stopwordness.languages.tagger import builtin_languages
from spacy_stopwordness.training.function_words import CONTENT_TAGS, FUNCTION_TAGS, examples_of, fit_examples
from spacy_stopwordness.words.reader import read_batch

LETTERS = {"nlp": {"tokenizer": {"@tokenizers": "spacy_stopwordness.letters.v1"}}}
MEASURES = ("tdf", "tf", "ntf", "idf", "nidf", "tf_idf", "entropy", "trs", "function_words", "domain")
SCRATCH = tempfile.TemporaryDirectory()


def row(*cells):
    print("|", " | ".join(f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)


def pipeline(lang="en", settings=None, **config):
    nlp = spacy.blank(lang, config=settings or {})
    return nlp, nlp.add_pipe("learned_stopwords", config=config)


def books(data, lang):
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted((data / "books" / lang).glob("*.txt"))}


def collection(data, name):
    return list(srsly.read_jsonl(data / "keyphrases" / f"{name}.jsonl"))


@cache
def treebanks(data):
    return {path.stem: list(srsly.read_jsonl(path)) for path in sorted((data / "treebanks").glob("*.jsonl"))}


@cache
def examples(data, lang):
    return examples_of(data / "treebanks" / f"{lang}.jsonl")


@cache
def weights_without(data, lang):
    path = Path(SCRATCH.name, lang)
    saving.write(KIND, path, fit_examples([examples(data, o) for o in treebanks(data) if o != lang]).to_dict())
    return str(path)


def unseen(data, lang, measure="function_words"):
    """The measure, with a network that was trained without the language."""
    return {"@stopword_measures": f"spacy_stopwordness.{measure}.v1", "weights": weights_without(data, lang)}


def stretch(documents, size, start=0):
    """That many tokens of a treebank, as a list of (word, tag) for each document."""
    parts = []
    for document in documents:
        pairs = list(zip(document["words"], document["upos"], strict=True))
        parts.append(pairs[max(start, 0) : max(start + size, 0)])
        start -= len(pairs)
    return [part for part in parts if part]


def labels_of(pairs, at_least=2):
    """Whether each word is a function word, by its most frequent tag. Adverbs and the like are left out."""
    tags = defaultdict(Counter)
    for word, tag in pairs:
        tags[word.lower()][tag] += 1
    usual = {word: found.most_common(1)[0][0] for word, found in tags.items() if found.total() >= at_least}
    return {word: tag in FUNCTION_TAGS for word, tag in usual.items() if tag in FUNCTION_TAGS + CONTENT_TAGS}


def precision_and_recall(marked, labels):
    judged = [labels[word] for word in marked if word in labels]
    return sum(judged) / max(1, len(judged)), sum(judged) / sum(labels.values())


def score_stretch(parts, lang="xx", **config):
    nlp, stops = pipeline(lang, **config)
    docs = [Doc(nlp.vocab, [word for word, _ in part]) for part in parts]
    stops.fit(docs)
    marked = {token.lower_ for doc in nlp.pipe(docs) for token in doc if token._.is_learned_stop}
    return precision_and_recall(marked, labels_of(pair for part in parts for pair in part))


def paper(data):
    """The paper's comparison, against the Snowball lists."""
    for lang in ("it", "en"):
        reference = (data / "snowball" / f"{lang}.txt").read_text(encoding="utf-8").split()
        row(lang, "P@10", "P@30", "P@50", "P@100", "R@100", "size", "P", "R")
        for measure in MEASURES:
            setting = unseen(data, lang, measure) if measure in MEASURES[-2:] else measure
            stops = pipeline(lang, LETTERS, measure=setting)[1].fit(books(data, lang).values())
            found = stops.compare(reference, at=(10, 30, 50, 100))
            ranks = [f"{found[name]:.2f}" for name in ("P@10", "P@30", "P@50", "P@100", "R@100")]
            row(f"`{measure}`", *ranks, len(stops.stop_words), f"{found['P']:.2f}", f"{found['R']:.2f}")


def languages(data):
    """Function words in each treebank, by a network that has not seen its language."""
    row("tokens", "languages", "P", "R", "P of TDF", "R of TDF", "languages under P 0.8")
    cases = [(10_000, 0, False), (10_000, 10_000, False), (10_000, 0, True), (1_000, 0, False), (1_000, 0, True)]
    for size, start, joined in [*cases, (3_000, 0, False), (60_000, 0, False), (60_000, 0, True)]:
        scores = {}
        for lang, documents in treebanks(data).items():
            parts = stretch(documents, size, start)
            parts = [[pair for part in parts for pair in part]] if joined else parts
            if not start or sum(map(len, parts)) == size:
                scores[lang] = *score_stretch(parts, measure=unseen(data, lang)), *score_stretch(parts, slope=-0.25)
        weak = ", ".join(f"{lang} {found[0]:.2f}" for lang, found in scores.items() if found[0] < 0.8)
        name = f"{start + 1:,} to {start + size:,}{' as one text' * joined}"
        row(name, len(scores), *np.mean(list(scores.values()), axis=0), weak)


def tagged(data):
    """Function words in the last fifth of each treebank, by a tagger that was trained on the rest."""
    row("treebank", "P", "R", "P without the tagger", "R without", "P of spaCy's list", "R of it")
    scores = []
    for lang in builtin_languages():
        tagger, found = held_out_tagger(data, lang), []
        for name, bank in tagging_treebanks(data, lang).items():
            parts = stretch([{"words": d.words, "upos": d.tags} for d in bank[len(bank) * 4 // 5 :]], 10_000)
            figures = []
            for used in tagger, None:
                with mock.patch("spacy_stopwordness.components.stopwords.builtin_tagger", return_value=used):
                    figures += score_stretch(parts, lang, measure="function_words")
            labels = labels_of(pair for part in parts for pair in part)
            found.append([*figures, *precision_and_recall(spacy.util.get_lang_class(lang).Defaults.stop_words, labels)])
            row(name, *found[-1])
        scores.append(np.mean(found, axis=0))
    row("mean of the languages", *np.mean(scores, axis=0))


def large(data):
    """Function words in large English corpora. The labels are en_core_web_sm's, on every tenth passage."""
    tagger = spacy.load("en_core_web_sm", exclude=["ner", "parser", "lemmatizer"])
    novels = books(data, "en")
    corpora = {"Moby-Dick": [novels["M-D"]], "12 novels": list(novels.values())}
    corpora["12 novels as one text"] = ["\n\n".join(novels.values())]
    for name in ("kpcrowd-news", "citeulike180", "semeval2010-train"):
        corpora[name] = [document["text"] for document in collection(data, name)]
    row("corpus", "words", "list", "P", "P of TDF")
    for name, texts in corpora.items():
        passages = re.findall(r".{1,1000}\S*", " ".join(texts), re.DOTALL)[::10]
        labels = labels_of((token.text, token.pos_) for doc in tagger.pipe(passages, batch_size=32) for token in doc)
        stops, tdf = (pipeline(measure=measure, slope=-0.25)[1].fit(texts) for measure in (unseen(data, "en"), "tdf"))
        precisions = [precision_and_recall(found.stop_words, labels)[0] for found in (stops, tdf)]
        row(name, f"{stops.counts.n_tokens:,}", len(stops.stop_words), *precisions)


def short(data):
    """Function words in one short text, as `keyphrases` finds them. Figures are over all texts together."""
    nlp = spacy.blank("xx")
    row("tokens", "P", "share of function tokens found")
    for size in (30, 100, 300):
        right = wrong = found = wanted = 0
        for lang, documents in treebanks(data).items():
            pairs = [pair for part in stretch(documents, 6_000) for pair in part if pair[0].strip()]
            docs = [Doc(nlp.vocab, [word for word, _ in pairs[i : i + size]]) for i in range(0, len(pairs), size)]
            marks = find_function_words(read_batch(nlp, docs, layout=True), read_network(weights_without(data, lang)))
            labels = labels_of(pairs, 1)
            marked = {(i // size, pairs[i][0].lower()) for i in marks.nonzero()[0]}
            judged = Counter(labels.get(word) for _, word in marked)
            functional = np.array([tag in FUNCTION_TAGS for _, tag in pairs])
            right, wrong = right + judged[True], wrong + judged[False]
            found, wanted = found + marks[functional].sum(), wanted + functional.sum()
        row(size, right / (right + wrong), found / wanted)
    row("collection", "keyphrases", "that start or end with a marked word")
    for name, lang in (("inspec-dev", "en"), ("wikinews-fr", "fr")):
        documents = collection(data, name)
        tokens = read_batch(spacy.blank(lang), [document["text"] for document in documents], layout=True)
        marks = find_function_words(tokens, read_network(weights_without(data, lang)))
        lost = []
        for document, start, end in zip(documents, tokens.offsets, tokens.offsets[1:], strict=False):
            marked = {tokens.lexicon.forms[form].lower() for form in tokens.forms[start:end][marks[start:end]]}
            phrases = [forms[0].lower().split() for forms in document["keyphrases"]]
            lost += [words[0] in marked or words[-1] in marked for words in phrases]
        row(name, len(lost), sum(lost))


def names(data):
    """Stop words that mostly have a capital after a lower-case word: each book alone, then all of a language."""
    for lang in ("en", "it"):
        texts = books(data, lang)
        for measure in ("tdf", "function_words", "domain"):
            found = set()
            for corpus in [*([text] for text in texts.values()), list(texts.values())]:
                text, capitals = " ".join(corpus).replace("’", "'"), Counter()
                forms = Counter(re.findall(r"(?<=[a-z][ '])\w+", text) + re.findall(r"(?<=[a-z] )\w+'\w+", text))
                for form, count in forms.items():
                    capitals[form.lower()] += -count if form.islower() else count
                for settings in (None, LETTERS):
                    stop_words = pipeline(lang, settings, measure=measure, slope=-0.25)[1].fit(corpus).stop_words
                    found |= {word for word in stop_words if capitals[word] > 0}
            row(lang, measure, " ".join(sorted(found)))


def topics(data):
    """NMF topics of 1,500 abstracts under each list."""
    from sklearn.decomposition import NMF
    from sklearn.feature_extraction.text import CountVectorizer

    documents = collection(data, "inspec-train") + collection(data, "inspec-dev")
    nlp = spacy.blank("en")
    docs = list(nlp.pipe(document["text"] for document in documents))
    keyphrases = (forms[0] for document in documents for forms in document["keyphrases"])
    in_keyphrases = Counter(token.lower_ for doc in nlp.pipe(keyphrases) for token in doc)
    in_documents = Counter(word for doc in docs for word in {token.lower_ for token in doc})
    lists = {"spaCy's list": nlp.Defaults.stop_words}
    for measure, base in (("tdf", None), ("tdf", "language"), ("domain", None), ("domain", "language")):
        lists[f"{measure}, base={base}"] = pipeline(measure=measure, base=base)[1].fit(docs).stop_words
    for name, stop_words in lists.items():
        words = [[token.lower_ for token in doc if token.is_alpha and token.lower_ not in stop_words] for doc in docs]
        vectorizer = CountVectorizer(analyzer=list, min_df=3, binary=True)
        model = NMF(12, init="nndsvda", random_state=0, max_iter=500).fit(vectorizer.fit_transform(words))
        tops = vectorizer.get_feature_names_out()[(-model.components_).argsort()[:, :8]]
        subjects = sum(in_keyphrases[word] >= 0.15 * in_documents[word] for word in tops.flat)
        row(name, len(stop_words), f"{subjects} of {tops.size} top words are subjects")
        print("\n".join("  " + " ".join(top) for top in tops))


def main(description, *functions):
    parts = {part.__name__: part for part in functions}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", help=f"any of {json.dumps(list(parts))}; all by default")
    arguments = parser.parse_args()
    for part in arguments.parts or parts:
        print(f"\n## {part}: {parts[part].__doc__}")
        parts[part](arguments.data)


if __name__ == "__main__":
    main(__doc__, paper, languages, tagged, large, short, names, topics)
