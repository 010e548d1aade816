"""Each feature at a usual size and at ten times that: processor seconds, with cold caches.

usage: python benchmarks/features.py DATA

The usual size is 200,000 words of news and papers in 400 documents. The ten times are 2 million other words.
"""

import csv
import gc
import gzip
import json
import random
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import pyarrow.parquet
import spacy
from spacy.tokens import DocBin

from spacy_stopwordness import KeyphraseVectorizer
from spacy_stopwordness.files.corpus import Corpus

MEASURES = ("tdf", "tf", "ntf", "idf", "nidf", "tf_idf", "entropy", "trs", "function_words", "domain")
PRESETS = ("general", "scientific", "news", "historical", "terms", "feedback")


def corpora(data):
    sets = ("kpcrowd-news", "citeulike180", "semeval2010-train", "inspec-train")
    lines = (line for name in sets for line in (data / f"keyphrases/{name}.jsonl").read_bytes().splitlines())
    words = " ".join(json.loads(line)["text"] for line in lines).split()
    texts = [" ".join(words[start : start + 500]) for start in range(0, 2_200_000, 500)]
    return texts[::11], [text for number, text in enumerate(texts) if number % 11]


def method(component, name, lang="en", **config):
    return lambda texts: partial(getattr(spacy.blank(lang).add_pipe(component, config=config), name), texts)


def one_text(prepare):
    return lambda texts: prepare(" ".join(texts))


def with_vocabulary(texts):
    """The entries are read before the timing starts."""
    words = sorted({word for text in texts for word in text.split() if word.isalpha()})
    rng = random.Random(0)
    prepare = method(
        "keyphrases", "extract", vocabulary=[" ".join(rng.sample(words, rng.randint(1, 3))) for _ in range(100_000)]
    )
    work = prepare(texts)
    work.func("kiln")
    return work


def reading(folder, name, write):
    def prepare(texts):
        write(folder / name, texts)
        return lambda: list(Corpus([folder / name]))

    return prepare


def write_table(path, texts):
    with open(path, "w", encoding="utf-8", newline="") as stream:
        csv.writer(stream, delimiter="," if path.suffix == ".csv" else "\t").writerows(zip(["text", *texts]))


def json_lines(texts):
    return "".join(json.dumps({"text": text}) + "\n" for text in texts).encode()


def write_folder(path, texts):
    path.mkdir(exist_ok=True)
    for number, text in enumerate(texts):
        (path / f"{number}.txt").write_text(text, "utf-8")


FORMATS = {
    "folder": write_folder,
    "a.jsonl": lambda path, texts: path.write_bytes(json_lines(texts)),
    "a.jsonl.gz": lambda path, texts: path.write_bytes(gzip.compress(json_lines(texts))),
    "a.csv": write_table,
    "a.tsv": write_table,
    "a.parquet": lambda path, texts: pyarrow.parquet.write_table(pyarrow.table({"text": texts}), path),
    "a.spacy": lambda path, texts: DocBin(docs=spacy.blank("en").pipe(texts)).to_disk(path),
}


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
        lambda texts: partial(method("keyphrases", "compare")(texts), [n % 10 for n in range(len(texts))]),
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
