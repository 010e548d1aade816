"""The figures of docs/measurements/keyphrases.md, and the shipped rankers.

usage: python benchmarks/keyphrases.py DATA WORK [general presets rules unseen noun_phrases tickets] [rebuild]

Needs the "train" and "ja" extras, yake-rust, and the reference scorers in DATA/../scoring. spaCy's tags are measured
for the languages whose pipeline is installed. WORK keeps tagged texts and the rankers of each fold: empty it after a
change to the code. `rebuild` replaces the package's rankers, and runs only when it is named.
"""

import csv
import gzip
import runpy
import sys
from functools import cache
from pathlib import Path
from statistics import mean

import numpy as np
import spacy
import srsly
from peers import peer
from spacy.tokens import DocBin
from tagger import SPACY_MODELS, held_out_tagger

from spacy_stopwordness.evaluation import score_keyphrases
from spacy_stopwordness.languages.detection import blank_pipeline
from spacy_stopwordness.languages.files import DATA as SHIPPED
from spacy_stopwordness.languages.tagger import builtin_languages
from spacy_stopwordness.training.ranker import Labelled, collect_examples, fit_ranker

DATA, WORK = map(Path, sys.argv[1:3])
PAPERS, ABSTRACTS = "semeval2010-train", "inspec-dev"
NEWS = ["duc2001-dev", "news-ru", "wikinews-fr"]
SCIENCE = [PAPERS, "semeval2010-es", "inspec-train", "csl-zh-dev"]
SCORED_SCIENCE = [PAPERS, "semeval2010-es", ABSTRACTS, "csl-zh-dev"]
TAGS = "citeulike180"  # papers with one-word tags
# For each preset, its own sets and its background sets. One that is named twice counts twice.
TRAINING = {
    "general": ([*SCIENCE, *NEWS, "reviews"], [TAGS, TAGS]),
    "scientific": (SCIENCE, NEWS),
    "news": (NEWS, SCIENCE),
}
REVIEW_LANGUAGES = ["en", "de", "es", "fr", "nl", "pt", "ru", "sv", "tr", "id", "ar", "hi", "zh"]
UNSEEN_LANGUAGES = ["da", "hr", "ja"]  # their reviews are in no training set
GROUPS = ["restaurant", "laptop", "coursera"]
FOLDS = range(2 * len(GROUPS))


@cache
def labelled(name):
    if name == "reviews":
        return [document for lang in REVIEW_LANGUAGES for document in labelled(f"reviews/{lang}")]
    return list(srsly.read_jsonl(DATA / f"{name if '/' in name else f'keyphrases/{name}'}.jsonl"))


@cache
def folds(name):
    """A group of reviews is one fold in every language, and a paper is in the fold of its translation."""
    if name.startswith("reviews"):
        return np.array([GROUPS.index(document["group"]) for document in labelled(name)])
    ids = {one: place for place, one in enumerate(sorted(document["id"] for document in labelled(name)))}
    return np.array([ids[document["id"]] % len(FOLDS) for document in labelled(name)])


@cache
def examples(name):
    documents = [Labelled(d["text"], d["keyphrases"], d["stemmed"], d["lang"]) for d in labelled(name)]
    return collect_examples(spacy.blank("en").add_pipe("keyphrases"), documents, seed=0)


def train(preset, fold=None):
    def without_fold(name):
        held_out = fold % len(GROUPS) if name == "reviews" and fold is not None else fold
        return examples(name)[folds(name)[examples(name).documents] != held_out]

    own, background = (list(map(without_fold, names)) for names in TRAINING[preset])
    return fit_ranker(own, 0, background)


def ranker_without(preset, fold):
    path = WORK / f"{preset}-{fold}.msgpack"
    if not path.exists():
        train(preset, fold).to_disk(path)
    return str(path)


def lang_of(name):
    return labelled(name)[0]["lang"]


@cache
def corpus(name, tagged=False):
    texts, path = [document["text"] for document in labelled(name)], WORK / f"{name.replace('/', '-')}.spacy"
    if not tagged:
        return texts
    if not path.exists():
        nlp = spacy.load(SPACY_MODELS[lang_of(name)], exclude=["ner", "lemmatizer"])
        DocBin(docs=nlp.pipe(texts, batch_size=4)).to_disk(path)
    return list(DocBin().from_disk(path).get_docs(spacy.blank(lang_of(name)).vocab))


def cut_of(name):
    return 5 if name.startswith("reviews") else 15 if name in (PAPERS, TAGS) else 10


def predict(name, preset="general", tagged=False, fit=False, lang=None, ranker=None, cut=None):
    """By the shipped ranker if it has not seen the set or its translation, and else fold by fold."""
    nlp, texts = blank_pipeline(lang or lang_of(name)), corpus(name, tagged)
    if lang == "xx":
        nlp.add_pipe("learned_stopwords").fit(texts)
    phrases = nlp.add_pipe("keyphrases", config={"preset": preset, "top": cut or cut_of(name), "ranker": ranker})
    if fit:
        phrases.fit(texts)
    if ranker or name == ABSTRACTS:
        return [[phrase.text for phrase in found] for found in phrases.extract(texts)]
    predicted = [[]] * len(texts)
    for fold in FOLDS:
        rows = np.flatnonzero(folds(name) == fold)
        found = phrases.reconfigure(ranker=ranker_without(preset, fold)).extract(texts[row] for row in rows)
        for row, records in zip(rows, found, strict=True):
            predicted[row] = [phrase.text for phrase in records]
    return predicted


def f1(name, predicted, cut=None):
    documents = labelled(name)
    gold = [document["keyphrases"] for document in documents]
    return score_keyphrases(predicted, gold, lang_of(name), documents[0]["stemmed"])[cut or cut_of(name)][2]


def best_yake(name):
    """The better of phrases of one word and of up to three. For Chinese, jieba stands in."""
    return max(f1(name, list(map(peer(lang_of(name), longest), corpus(name)))) for longest in (1, 3))


def long_share(predicted):
    return 100 * mean(" " in phrase for phrases in predicted for phrase in phrases)


def row(*cells):
    print("|", " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)


def has_model(name):
    return name != TAGS and spacy.util.is_package(SPACY_MODELS.get(lang_of(name), "none"))


def general():
    row("set", "at", "F1", "two words or more", "spaCy's tags", "YAKE")
    reviews = []
    for name in [*NEWS, *SCORED_SCIENCE, TAGS, *(f"reviews/{lang}" for lang in REVIEW_LANGUAGES)]:
        found = predict(name)
        scores = f1(name, found), best_yake(name)
        row(
            name,
            cut_of(name),
            scores[0],
            long_share(found),
            f1(name, predict(name, tagged=True)) if has_model(name) else "",
            scores[1],
        )
        reviews += [scores] * name.startswith("reviews")
    row("reviews, mean", 5, mean(ours for ours, _ in reviews), "", "", mean(yake for _, yake in reviews))


def presets():
    row("set", "preset", "F1", "with fit")
    for preset, names in {"news": [*NEWS, "kpcrowd-news"], "scientific": SCORED_SCIENCE}.items():
        for name in names:
            row(name, preset, f1(name, predict(name, preset)), f1(name, predict(name, preset, fit=True)))


def rules():
    row("set", "tags", "F1@15", "with fit")
    for name in PAPERS, ABSTRACTS:
        for tagged in False, True:
            runs = (predict(name, "scientific", tagged, fit, ranker="rules", cut=15) for fit in (False, True))
            row(name, "spaCy's" if tagged else "built in", *(f1(name, found, 15) for found in runs))


def unseen():
    row("set", "read as", "F1", "YAKE")
    for name in (f"reviews/{lang}" for lang in UNSEEN_LANGUAGES):
        row(name, lang_of(name), f1(name, predict(name)), best_yake(name))
    for name in ABSTRACTS, "wikinews-fr", "reviews/de":
        row(name, "xx, with learned_stopwords", f1(name, predict(name, lang="xx")), "")


def noun_phrases():
    """On the last fifth of each treebank, with taggers that have not seen it."""
    scorer, results = runpy.run_path(str(DATA.parent / "scoring/noun_phrases.py")), []
    row("language", "noun phrases", "two words or more", "spaCy's tags", "YAKE")
    for lang in builtin_languages():
        passages = []
        for path in sorted(DATA.glob(f"tagging/{lang}-*.gz")):
            lines = gzip.decompress(path.read_bytes()).splitlines()
            (WORK / "fifth.jsonl").write_bytes(b"\n".join(lines[len(lines) * 4 // 5 :]))
            passages += scorer["passages"](WORK / "fifth.jsonl")
        texts = [text for text, _ in passages]
        held_out_tagger(DATA, lang, WORK / "taggers")
        phrases = spacy.blank(lang).add_pipe(
            "keyphrases", config={"tagger": str(WORK / f"taggers/{lang}.msgpack"), "top": 5}
        )

        def share(places, passages=passages):
            return scorer["share"](passages, places)

        found, with_spacy = phrases.extract(texts), ""
        if spacy.util.is_package(SPACY_MODELS.get(lang, "none")):
            tagged = phrases.extract(spacy.load(SPACY_MODELS[lang], exclude=["ner"]).pipe(texts))
            with_spacy = share([[phrase.offsets[0] for phrase in records] for records in tagged])
        pairs = zip(texts, map(peer(lang), texts), strict=True)
        yake = share([[(at := text.lower().find(p.lower()), at + len(p)) for p in own] for text, own in pairs])
        ours = share([[phrase.offsets[0] for phrase in records] for records in found])
        results.append((ours, long_share([[phrase.text for phrase in records] for records in found]), yake))
        row(lang, *results[-1][:2], with_spacy, yake)
    ours, long, yake = map(mean, zip(*results, strict=True))
    row("mean", ours, long, "", yake)


def tickets():
    with open(DATA / "tickets/banking77.csv", encoding="utf-8") as rows:
        questions = [question["text"] for question in csv.DictReader(rows)]
    nlp = spacy.blank("en")
    stops, phrases = nlp.add_pipe("learned_stopwords"), nlp.add_pipe("keyphrases")
    row("questions with no keyphrase", phrases.extract(questions).count([]))
    stops.fit(questions)
    row("after fitting", phrases.extract(questions).count([]))


def rebuild():
    for preset in TRAINING:
        train(preset).to_disk(SHIPPED / f"rankers/{preset}.msgpack")


if __name__ == "__main__":
    WORK.mkdir(parents=True, exist_ok=True)
    for part in rebuild, general, presets, rules, unseen, noun_phrases, tickets:
        if part.__name__ in sys.argv[3:] or (not sys.argv[3:] and part is not rebuild):
            part()
