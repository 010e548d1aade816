"""Each interface beside its peer, in one run, on one core, with default settings and cold caches.

usage: python benchmarks/speed.py DATA [fit] [extract] [tagged] [abstract] [marking] [start] [large]

Needs benchmarks/requirements.txt and en_core_web_sm. Every run builds a new pipeline first, which is not timed. Ours
and the peer take turns, and the best processor time of each counts. A ratio above 1 means that ours is faster.
"""

import os

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", RAYON_NUM_THREADS="1")

import gc
import json
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from functools import cache
from pathlib import Path

import limits
import spacy
from spacy.tokens import Token

from spacy_stopwordness.evaluation import score_keyphrases

DATA = Path(sys.argv[1])
LETTERS = {"nlp": {"tokenizer": {"@tokenizers": "spacy_stopwordness.letters.v1"}}}
SETS = {"papers": "semeval2010-train", "abstracts": "inspec-dev"}


@cache
def labelled(name):
    return [json.loads(line) for line in (DATA / f"keyphrases/{SETS[name]}.jsonl").read_bytes().splitlines()]


@cache
def texts(name):
    if name == "books":
        return [path.read_text("utf-8") for path in sorted(DATA.glob("books/*/*.txt"))]
    if name == "3 books":
        return [(DATA / f"books/en/{book}.txt").read_text("utf-8") for book in ("DJaMH", "F", "TBA")]
    if name == "100 MB":
        return list(limits.up_to(100 * limits.MB, limits.endless_lines(" ".join(texts("books")), 500)))
    return [document["text"] for document in labelled(name)]


def seconds(prepare, corpus):
    work = prepare()
    gc.collect()
    gc.freeze()  # so that neither side pays for collecting the benchmark's own data
    start = time.process_time()
    work(corpus)
    return time.process_time() - start


def race(interface, name, ours, peers, corpus=None, rounds=3):
    """`ours` and each peer make a function of the corpus."""
    corpus = texts(name) if corpus is None else corpus
    words = sum(len(text.split()) for text in texts(name))
    runs = [[seconds(prepare, corpus) for prepare in (ours, *peers.values())] for _ in range(rounds)]
    own, *others = map(min, zip(*runs, strict=True))
    for peer, other in zip(peers, others, strict=True):
        print(f"| {interface} | {name} | {words / own:,.0f} | {peer} | {words / other:,.0f} | {other / own:.2f} |")


def each(function):
    return lambda corpus: [function(item) for item in corpus]


def pipeline(*components, config=None):
    nlp = spacy.blank("en", config=config or {})
    nlp.max_length = 10**8
    return nlp, *(nlp.add_pipe(component) for component in components)


def fit_races(name, peers, rounds=3):
    from sklearn.feature_extraction.text import CountVectorizer

    vectorizer = {"CountVectorizer": lambda: CountVectorizer().fit}
    race("fit, letters", name, lambda: pipeline("learned_stopwords", config=LETTERS)[1].fit, vectorizer, rounds=rounds)
    race("fit", name, lambda: pipeline("learned_stopwords")[1].fit, vectorizer | peers, rounds=rounds)


def fit():
    def counting_loop():
        (nlp,) = pipeline()
        return lambda corpus: Counter(token.lower_ for doc in nlp.pipe(corpus) for token in doc if token.is_alpha)

    fit_races("books", {"counting from nlp.pipe": counting_loop})
    fit_races("papers", {})
    fit_races("abstracts", {})


def raw_text_peers():
    import rapid_textrank
    import yake
    import yake_rust
    from rake_nltk import Rake

    def rust():
        extractor = yake_rust.Yake(language="en", ngrams=3)
        return each(lambda text: [phrase for phrase, _ in extractor.get_n_best(text, n=15)])

    def python():
        extractor = yake.KeywordExtractor(lan="en", n=3, top=15)
        return each(lambda text: [phrase for phrase, _ in extractor.extract_keywords(text)])

    def rake():
        # spaCy's stop list and a plain sentence splitter stand in for NLTK's downloads.
        stop_words, sentences = spacy.blank("en").Defaults.stop_words, re.compile(r"(?<=[.!?])\s+").split
        extractor = Rake(stopwords=stop_words, sentence_tokenizer=sentences)
        return each(lambda text: extractor.extract_keywords_from_text(text) or extractor.get_ranked_phrases()[:15])

    def textrank():
        return each(lambda text: [phrase.text for phrase in rapid_textrank.extract_keywords(text, top_n=15)])

    return {"yake-rust": rust, "yake": python, "rake-nltk": rake, "rapid-textrank": textrank}


def extract():
    peers = raw_text_peers()
    for name in ("papers", "3 books", "abstracts"):
        race("extract", name, lambda: pipeline("keyphrases")[1].extract, peers, rounds=3 if name == "abstracts" else 1)
    for name in SETS:
        gold = [document["keyphrases"] for document in labelled(name)]
        for peer in ("rake-nltk", "rapid-textrank"):
            scores = score_keyphrases(peers[peer]()(texts(name)), gold, "en", labelled(name)[0]["stemmed"])
            print(f"F1@15 of {peer} on {name}: {scores[15][2]:.1f}")


def tagged():
    import rapid_textrank.spacy_component  # noqa: F401
    from textacy.extract.keyterms import textrank

    def ours():
        _, phrases = pipeline("keyphrases")
        return lambda docs: list(phrases.pipe(docs))

    peers = {
        "textacy TextRank": lambda: each(lambda doc: textrank(doc, topn=15)),
        "rapid-textrank": lambda: each(pipeline("rapid_textrank")[1]),
    }
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    for name in ("papers", "3 books", "abstracts"):
        race("pipe, tagged Docs", name, ours, peers, list(nlp.pipe(texts(name), batch_size=1)), rounds=2)


def abstract():
    def ours():
        nlp, stops, _ = pipeline("learned_stopwords", "keyphrases")
        stops.fit(texts("papers")[:20])
        return each(lambda text: nlp(text)._.keyphrases)

    race("nlp(text), both components", "abstracts", ours, {"yake": raw_text_peers()["yake"]})


def marking():
    def marked():
        nlp, stops = pipeline("learned_stopwords")
        stops.fit(texts("3 books"))
        return nlp

    def run(nlp):
        return lambda corpus: sum(1 for _ in nlp.pipe(corpus))

    Token.set_extension("constant", getter=lambda token: True, force=True)
    constant = {"constant getter": lambda: each(lambda doc: [token._.constant for token in doc])}
    for name, rounds in ("papers", 3), ("abstracts", 15):
        race("nlp.pipe, marking", name, lambda: run(marked()), {"blank": lambda: run(pipeline()[0])}, rounds=rounds)
        docs = list(marked().pipe(texts(name)))
        race("is_learned_stop", name, lambda: each(lambda doc: [t._.is_learned_stop for t in doc]), constant, docs)
        race("learned_stop_array", name, lambda: each(lambda doc: doc._.learned_stop_array), constant, docs)


def wall_seconds(*arguments):
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return time.perf_counter() - start


def start():
    """Without us is the same environment with our entry points hidden from spaCy."""
    script = (
        "import importlib.metadata as m; read = m.PathDistribution.read_text;"
        "m.PathDistribution.read_text = lambda d, n: None if {} and 'stopwordness' in str(d._path) else read(d, n);"
        "import spacy, sys; spacy.blank('en'); assert ('spacy_stopwordness' in sys.modules) != {}"
    )
    runs = [[wall_seconds("-c", script.format(hide, hide)) for hide in (False, True)] for _ in range(10)]
    with_us, without = map(min, zip(*runs, strict=True))
    print(f"import spacy; spacy.blank: {with_us:.3f} s with us, {without:.3f} s without, {with_us / without - 1:+.1%}")


def large():
    fit_races("100 MB", {}, rounds=2)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "large.jsonl")
        path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts("100 MB")), "utf-8")
        for command in (["learn"], ["keyphrases", "--format", "jsonl"]):
            one, two = (wall_seconds("-m", "spacy_stopwordness", *command, str(path), "--processes", n) for n in "12")
            print(f"{command[0]} on 100 MB: {one:.1f} s in 1 process, {two:.1f} s in 2, {one / two:.2f}x")


if __name__ == "__main__":
    print("| Interface | Input | Words/s | Peer | Words/s | Ratio |\n|---|---|--:|---|--:|--:|")
    for part in (fit, extract, tagged, abstract, marking, start, large):
        if part.__name__ in sys.argv[2:] or not sys.argv[2:]:
            part()
