"""Each interface beside its peer, in one run, on one core, with default settings and cold caches.

usage: python benchmarks/speed.py DATA [extract] [treebanks] [tagged] [abstract] [collections] [fit] [marking] [start]

Needs benchmarks/requirements.txt and en_core_web_sm. Every run builds a new pipeline first, which is not timed. Ours
and the peer take turns, and the best processor time of each counts. A ratio above 1 means that ours is faster. No
variable limits anyone's threads, so leave OMP_NUM_THREADS and OPENBLAS_NUM_THREADS unset.
"""

import gc
import gzip
import json
import re
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

import spacy
from peers import peer, peer_name
from spacy.tokens import Token

from spacy_stopwordness import KeyphraseVectorizer
from spacy_stopwordness.languages.tagger import builtin_languages

DATA = Path(sys.argv[1])
LETTERS = {"nlp": {"tokenizer": {"@tokenizers": "spacy_stopwordness.letters.v1"}}}
SETS = {"papers": "semeval2010-train", "abstracts": "inspec-dev", "news": "duc2001-dev"}
OTHER_SETS = {"semeval2010-es": "es", "wikinews-fr": "fr", "news-ru": "ru", "csl-zh-dev": "zh"}


@cache
def texts(name):
    if name == "books":
        return [(DATA / f"books/en/{book}.txt").read_text("utf-8") for book in ("DJaMH", "F", "TBA")]
    if name.startswith("tagging"):
        lines = (
            line
            for path in sorted(DATA.glob(f"{name}-*.gz"))
            for line in gzip.decompress(path.read_bytes()).splitlines()
        )
    else:
        lines = (
            (DATA / f"{name if '/' in name else f'keyphrases/{SETS.get(name, name)}'}.jsonl").read_bytes().splitlines()
        )
    return [json.loads(line)["text"] for line in lines]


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
    for label, other in zip(peers, others, strict=True):
        print(f"| {interface} | {name} | {words / own:,.0f} | {label} | {words / other:,.0f} | {other / own:.2f} |")


def each(function):
    return lambda corpus: [function(item) for item in corpus]


def pipeline(*components, lang="en", config=None):
    nlp = spacy.blank(lang, config=config or {})
    nlp.max_length = 10**8
    return nlp, *(nlp.add_pipe(component) for component in components)


def extractor(lang="en"):
    return lambda: pipeline("keyphrases", lang=lang)[1].extract


def peer_of(lang):
    return {peer_name(lang): lambda: each(peer(lang))}


def rake():
    from rake_nltk import Rake

    # spaCy's stop list and a plain sentence splitter stand in for NLTK's downloads.
    stop_words, sentences = spacy.blank("en").Defaults.stop_words, re.compile(r"(?<=[.!?])\s+").split
    extractor = Rake(stopwords=stop_words, sentence_tokenizer=sentences)
    return each(lambda text: extractor.extract_keywords_from_text(text) or extractor.get_ranked_phrases()[:15])


def extract():
    for name in ("papers", "books", "abstracts", "news"):
        race("extract", name, extractor(), peer_of("en") | {"rake-nltk": rake}, rounds=2 if name == "papers" else 5)
    reviews = {f"reviews/{path.stem}": path.stem for path in sorted(DATA.glob("reviews/*.jsonl")) if path.stem != "ja"}
    for name, lang in (OTHER_SETS | reviews).items():
        race("extract", name, extractor(lang), peer_of(lang), rounds=1 if name.startswith("sem") else 3)


def treebanks():
    """Small collections of varied text, in which most words are new."""
    for lang in builtin_languages():
        race("extract", f"tagging/{lang}", extractor(lang), peer_of(lang))


def tagged():
    from textacy.extract.keyterms import textrank

    def on_model():
        return spacy.load("en_core_web_sm", exclude=["ner"]).add_pipe("keyphrases").extract

    def on_docs():
        _, phrases = pipeline("keyphrases")
        return lambda docs: list(phrases.pipe(docs))

    race("extract", "news", extractor(), {"extract on en_core_web_sm": on_model}, rounds=1)
    docs = list(spacy.load("en_core_web_sm", exclude=["ner"]).pipe(texts("abstracts")))
    race(
        "pipe, tagged Docs",
        "abstracts",
        on_docs,
        {"textacy TextRank": lambda: each(lambda doc: textrank(doc, topn=15))},
        docs,
    )


def abstract():
    import yake

    def ours():
        nlp, stops, _ = pipeline("learned_stopwords", "keyphrases")
        stops.fit(texts("papers")[:20])
        return each(lambda text: nlp(text)._.keyphrases)

    def piped():
        nlp, _ = pipeline("keyphrases")
        return lambda corpus: [doc._.keyphrases for doc in nlp.pipe(corpus)]

    peers = {"yake": lambda: each(yake.KeywordExtractor(lan="en", n=3, top=15).extract_keywords)}
    race("nlp(text), both components", "abstracts", ours, peers, rounds=2)
    race("nlp.pipe", "abstracts", piped, peers, rounds=1)


def collections():
    def comparing():
        compare = pipeline("keyphrases")[1].compare
        return lambda corpus: compare(corpus, [number % 10 for number in range(len(corpus))])

    for name in "abstracts", "reviews/en", "papers":
        rounds, peers = 2 if name == "papers" else 3, {"extract": extractor()}
        race("collection", name, lambda: pipeline("keyphrases")[1].collection, peers, rounds=rounds)
        race("compare", name, comparing, peers, rounds=rounds)
        race("KeyphraseVectorizer", name, lambda: KeyphraseVectorizer().fit_transform, peers, rounds=rounds)


def fit():
    from sklearn.feature_extraction.text import CountVectorizer

    peers = {"CountVectorizer": lambda: CountVectorizer().fit}
    for name, lang in (
        ("papers", "en"),
        ("semeval2010-es", "es"),
        ("books", "en"),
        ("abstracts", "en"),
        ("news-ru", "ru"),
    ):
        race("fit", name, lambda lang=lang: pipeline("learned_stopwords", lang=lang)[1].fit, peers)
    race("fit, letters", "papers", lambda: pipeline("learned_stopwords", config=LETTERS)[1].fit, peers)


def marking():
    def marked():
        nlp, stops = pipeline("learned_stopwords")
        stops.fit(texts("books"))
        return nlp

    def run(nlp):
        return lambda corpus: sum(1 for _ in nlp.pipe(corpus))

    Token.set_extension("constant", getter=lambda token: True, force=True)
    constant = {"constant getter": lambda: each(lambda doc: [token._.constant for token in doc])}
    for name, rounds in [("abstracts", 5)]:
        race("nlp.pipe, marking", name, lambda: run(marked()), {"blank": lambda: run(pipeline()[0])}, rounds=rounds)
        docs = list(marked().pipe(texts(name)))
        race("is_learned_stop", name, lambda: each(lambda doc: [t._.is_learned_stop for t in doc]), constant, docs)
        race("learned_stop_array", name, lambda: each(lambda doc: doc._.learned_stop_array), constant, docs)


def wall_seconds(*arguments):
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return time.perf_counter() - start


def start():
    """What a short command adds to importing spaCy."""
    command = ["-m", "spacy_stopwordness", "keyphrases", str(Path(__file__).parent.parent / "LICENSE")]
    runs = [[wall_seconds("-c", "import spacy"), wall_seconds(*command)] for _ in range(5)]
    importing, whole = map(min, zip(*runs, strict=True))
    print(f"import spacy: {importing:.2f} s. keyphrases on one page: {whole:.2f} s, {whole - importing:+.2f} s")


if __name__ == "__main__":
    print("| Interface | Input | Words/s | Peer | Words/s | Ratio |\n|---|---|--:|---|--:|--:|")
    for part in (extract, treebanks, tagged, abstract, collections, fit, marking, start):
        if part.__name__ in sys.argv[2:] or not sys.argv[2:]:
            part()
