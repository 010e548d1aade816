"""Each feature at a usual size and at ten times that: processor seconds, with cold caches.

usage: python benchmarks/features.py DATA

Needs benchmarks/requirements.txt.
"""

import gc
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import spacy
from inputs import FORMATS, corpora, groups_of, vocabulary_of

from spacy_stopwordness import KeyphraseVectorizer
from spacy_stopwordness.files.corpus import Corpus

MEASURES = ("tdf", "tf", "ntf", "idf", "nidf", "tf_idf", "entropy", "trs", "function_words", "domain")
PRESETS = ("general", "scientific", "news", "historical", "terms", "feedback")


def method(component, name, lang="en", **config):
    return lambda texts: partial(getattr(spacy.blank(lang).add_pipe(component, config=config), name), texts)


def one_text(prepare):
    return lambda texts: prepare(" ".join(texts))


def with_vocabulary(texts):
    """The entries are read before the timing starts."""
    prepare = method("keyphrases", "extract", vocabulary=vocabulary_of(texts))
    work = prepare(texts)
    work.func("kiln")
    return work


def reading(folder, name, write):
    def prepare(texts):
        write(folder / name, texts)
        return lambda: list(Corpus([folder / name]))

    return prepare


def features(folder):
    for measure in MEASURES:
        yield f"`fit`, `{measure}`", method("learned_stopwords", "fit", measure=measure)
    for preset in PRESETS:
        yield f"`extract`, `{preset}`", method("keyphrases", "extract", preset=preset)
    yield "`extract`, rules ranker", method("keyphrases", "extract", ranker="rules")
    yield "`extract`, no stop list (`xx`)", method("keyphrases", "extract", "xx")
    yield "`extract`, as one text", one_text(method("keyphrases", "extract"))
    yield "`explain`, as one text", one_text(method("keyphrases", "explain"))
    yield "`keyphrases.fit`", method("keyphrases", "fit")
    yield "`collection`", method("keyphrases", "collection")
    yield (
        "`compare`, ten groups",
        lambda texts: partial(method("keyphrases", "compare")(texts), groups_of(texts)),
    )
    yield "`KeyphraseVectorizer`", lambda texts: partial(KeyphraseVectorizer().fit_transform, texts)
    yield "`extract`, a vocabulary of 100,000", with_vocabulary
    yield "keywords, as one text", one_text(method("fractal_keywords", "extract"))
    for name, write in FORMATS.items():
        yield f"reading {name.removeprefix('a')}", reading(folder, name, write)


def seconds(work):
    gc.collect()
    start = time.process_time()
    work()
    return time.process_time() - start


if __name__ == "__main__":
    usual, tenfold = corpora(Path(sys.argv[1]))
    print("| Feature | Usual | Ten times | Growth |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as temporary:
        for label, prepare in features(Path(temporary)):
            small, large = (seconds(prepare(texts)) for texts in (usual, tenfold))
            print(f"| {label} | {small:.3f} | {large:.3f} | {large / small:.1f} |", flush=True)
