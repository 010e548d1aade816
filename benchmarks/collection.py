"""Glossaries, groups and the vectorizer. Usage: python benchmarks/collection.py DATA [PART ...]

The part `peers` needs keyphrase-vectorizers and en_core_web_sm, and `bertopic` needs those and bertopic.
"""

import csv
import sys
import time
import tracemalloc
from importlib import import_module
from statistics import mean

import numpy as np
import spacy
import srsly
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from stopwords import main, row

from spacy_stopwordness import KeyphraseVectorizer

# The formula was chosen on these. The other four sets were seen once, with an earlier formula.
TUNING = ("corp-en", "corp-nl", "equi-en", "wind-en", "wind-fr")


def component(lang="en", **config):
    return spacy.blank(lang).add_pipe("keyphrases", config=config)


def scorer(data, name):
    sys.path.insert(0, str(data.parent / "scoring"))
    return import_module(name).score


def texts_of(path):
    return [document["text"] for document in srsly.read_jsonl(path)]


def tickets(data):
    with open(data / "tickets" / "banking77.csv", encoding="utf-8", newline="") as lines:
        rows = list(csv.DictReader(lines))
    return [ticket["text"] for ticket in rows], [ticket["category"] for ticket in rows]


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def glossaries(data):
    """P@100 and F1 of `collection` against the terms that people marked."""
    figures = {}
    for path in sorted((data / "terms").glob("*.jsonl")):
        found = component(path.stem[-2:]).collection(texts_of(path), top=None)
        figures[path.stem] = scorer(data, "terms")([phrase.text for phrase in found], path.with_suffix(".terms.txt"))
        row(path.stem, *figures[path.stem])
    for name, sets in {"all": figures, "tuning": TUNING, "others": figures.keys() - TUNING}.items():
        row(name, *(float(mean(column)) for column in zip(*map(figures.get, sets), strict=True)))


def groups(data):
    """F1 with which each category's five phrases pick out its tickets, on every fifth row, from row 0 to row 4."""
    texts, categories = map(np.array, tickets(data))
    for first in range(5):
        held_out = np.arange(len(texts)) % 5 == first
        found = component().compare(texts[~held_out], categories[~held_out])
        phrases = {group: [phrase.text for phrase in records] for group, records in found.items()}
        figure = scorer(data, "groups")(phrases, texts[held_out].tolist(), categories[held_out].tolist())
        row(first, figure, "phrases for a group", mean(map(len, found.values())))


def speed(data):
    """Speed as a share of `extract`'s. Processor time, the best of three runs, each with a new pipeline."""
    corpora = {name: texts_of(data / "keyphrases" / f"{name}.jsonl") for name in ("kpcrowd-news", "inspec-train")}
    corpora |= {"tickets": tickets(data)[0], "reviews": texts_of(data / "reviews" / "en.jsonl")}
    corpora["papers"] = texts_of(data / "keyphrases" / "semeval2010-train.jsonl")[:30]
    jobs = [
        lambda phrases, texts, _: phrases.extract(texts),
        lambda phrases, texts, _: phrases.collection(texts),
        lambda phrases, texts, labels: phrases.compare(texts, labels),
        lambda phrases, texts, _: KeyphraseVectorizer(nlp=phrases.nlp).fit_transform(texts),
    ]
    row("corpus", "extract, s", "collection", "compare", "vectorizer")
    for name, texts in corpora.items():
        labels = tickets(data)[1] if name == "tickets" else [5 * n // len(texts) for n in range(len(texts))]
        base, *others = (min(seconds(job, component(), texts, labels) for _ in range(3)) for job in jobs)
        row(name, base, *(base / other for other in others))


def vocabulary(data):
    """Seconds for `extract` on news with 100,000 entries: the first call, which reads them, and the second."""
    texts = texts_of(data / "keyphrases" / "kpcrowd-news.jsonl")
    entries = list(
        CountVectorizer(ngram_range=(1, 3), token_pattern="[a-z]+", max_features=100_000).fit(texts).vocabulary_
    )
    for name, phrases in {"none": component(), "100,000": component(vocabulary=entries)}.items():
        row(name, seconds(phrases.extract, texts), seconds(phrases.extract, texts))


def memory(data):
    """The peak that `collection` allocates, on ever more papers and on the same tickets again and again."""
    papers = texts_of(data / "keyphrases" / "semeval2010-train.jsonl")
    papers += texts_of(data / "keyphrases" / "citeulike180.jsonl")
    questions, phrases = tickets(data)[0], component()
    phrases.collection(papers + questions)  # fills the caches of words, which `extract` has too
    row("corpus", "million characters", "MB", "distinct phrases")
    for name, texts in [("papers", papers[:n]) for n in (160, 320)] + [("tickets", questions * n) for n in (10, 30)]:
        tracemalloc.start()
        phrases.collection(texts)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        distinct = len(phrases.collection(texts if name == "papers" else questions, top=None))
        row(name, sum(map(len, texts)) / 1e6, peak / 1e6, distinct)


def vectorizers():
    from keyphrase_vectorizers import KeyphraseCountVectorizer
    from spacy.lang.en.stop_words import STOP_WORDS

    tagger = spacy.load("en_core_web_sm", exclude=["parser", "ner", "lemmatizer"])
    return {  # pipelines are loaded outside the time
        "KeyphraseVectorizer": KeyphraseVectorizer(nlp=component().nlp),
        "with min_length=2": KeyphraseVectorizer(nlp=component(min_length=2).nlp),
        "CountVectorizer": CountVectorizer(ngram_range=(1, 3), stop_words="english"),
        "KeyphraseVectorizers": KeyphraseCountVectorizer(tagger, stop_words=sorted(STOP_WORDS)),
    }


def peers(data):
    """Seconds and features of `fit_transform` on 200 abstracts. On 500, KeyphraseVectorizers hits NLTK's time limit."""
    texts = texts_of(data / "keyphrases" / "inspec-dev.jsonl")[:200]
    for name, vectorizer in vectorizers().items():
        row(name, seconds(vectorizer.fit_transform, texts), len(vectorizer.get_feature_names_out()))


def bertopic(data):
    """The names of the same eight topics of 200 abstracts. LSA and k-means stand in for embeddings and HDBSCAN."""
    from bertopic import BERTopic
    from bertopic.dimensionality import BaseDimensionalityReduction
    from sklearn.cluster import KMeans
    from sklearn.preprocessing import normalize

    texts = texts_of(data / "keyphrases" / "inspec-dev.jsonl")[:200]
    weights = TfidfVectorizer(stop_words="english", min_df=2).fit_transform(texts)
    embeddings = normalize(TruncatedSVD(30, random_state=0).fit_transform(weights))
    for name, vectorizer in vectorizers().items():
        steps = {"umap_model": BaseDimensionalityReduction(), "hdbscan_model": KMeans(8, random_state=0)}
        model = BERTopic(vectorizer_model=vectorizer, **steps).fit(texts, embeddings)
        model.approximate_distribution(texts[:5])
        for topic in range(8):
            row(name, topic, ", ".join(word for word, _ in model.get_topic(topic)[:6]))


if __name__ == "__main__":
    main(__doc__, glossaries, groups, speed, vocabulary, memory, peers, bertopic)
