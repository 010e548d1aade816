"""The figures of docs/keyphrase-accuracy.md: F1@15 in percent.

usage: python benchmarks/keyphrases.py DATA WORK [rules] [steps] [learned] [stop_words] [signal]

Needs en_core_web_sm and the "train" extra. Tagged copies of the sets are kept in the folder WORK.
"""

import json
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import spacy
from spacy.tokens import DocBin

from spacy_stopwordness.evaluation import score_keyphrases
from spacy_stopwordness.training.ranker import Labelled, collect_examples, fit_ranker

DATA, WORK = map(Path, sys.argv[1:3])
PAPERS, ABSTRACTS, NEWS, FRENCH = "semeval2010-train", "inspec-dev", "kpcrowd-news", "wikinews-fr"
TAGS, MORE_ABSTRACTS = "citeulike180", "inspec-train"
PRESETS = {PAPERS: "scientific", ABSTRACTS: "scientific", NEWS: "news"}
TRAINING_SETS = {
    "scientific": (PAPERS, MORE_ABSTRACTS),
    "news": (NEWS,),
    "general": (PAPERS, MORE_ABSTRACTS, NEWS, TAGS),
}
FOLDS = 5
STEPS = {
    "every step": {},
    "no grouping by stem": {"group_by": "form"},
    "grouping by lemma": {"group_by": "lemma"},
    "no minimum count": {"min_count_long": 1},
    "maximum length 6": {"max_length": 6},
    "no nested deduction": {"nested_deduction": 0.0},
    "no IDF": {"idf": "none"},
    "plain IDF": {"idf": "plain"},
    "no length preference": {"length_preference": 0.0},
    "no first position": {"position_boost": 0.0},
    "no pattern boosts": {"pattern_boosts": [], "unmatched_boost": 1.0},
    "no acronym boost": {"acronym_boost": 1.0},
    "acronyms not joined": {"join_acronyms": False},
    "fragments not demoted": {"fragment_boost": 1.0},
    "with suffix boosts (-ion, -ity, -ism: 1.5)": {"suffix_boosts": dict.fromkeys(["ion", "ity", "ism"], 1.5)},
    "with specificity 0.3": {"specificity": 0.3},
}


@cache
def labelled(name):
    return [json.loads(line) for line in (DATA / f"keyphrases/{name}.jsonl").read_bytes().splitlines()]


@cache
def corpus(name, tagged):
    texts, path = [document["text"] for document in labelled(name)], WORK / f"{name}.spacy"
    if not tagged:
        return texts
    if not path.exists():
        DocBin(docs=spacy.load("en_core_web_sm", exclude=["ner"]).pipe(texts, batch_size=4)).to_disk(path)
    return list(DocBin().from_disk(path).get_docs(spacy.blank("en").vocab))


@cache
def blank(lang):
    return spacy.blank(lang)


def predict(name, tagged, fit, rows=slice(None), nlp=None, **config):
    nlp = nlp or blank(labelled(name)[0]["lang"])
    phrases = nlp.create_pipe("keyphrases", config={"top": 15} | config)
    if fit:
        phrases.fit(corpus(name, tagged))
    return [[phrase.text for phrase in found] for found in phrases.extract(corpus(name, tagged)[rows])]


def f1(name, predicted, rows=slice(None), digits=1):
    documents = labelled(name)[rows]
    gold = [document["keyphrases"] for document in documents]
    return round(score_keyphrases(predicted[rows], gold, documents[0]["lang"], documents[0]["stemmed"])[15][2], digits)


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def rules():
    row("set", "tagger", "all", "even documents", "odd documents", "all, no fit")
    for name, preset in PRESETS.items():
        for tagged in (True, False):
            fitted, unfitted = (predict(name, tagged, fit, preset=preset, ranker="rules") for fit in (True, False))
            halves = (f1(name, fitted, slice(first, None, 2)) for first in (0, 1))
            row(name, tagged, f1(name, fitted), *halves, f1(name, unfitted))


def steps():
    row("setting", *PRESETS)
    for step, config in STEPS.items():
        row(step, *(f1(n, predict(n, True, True, preset=p, ranker="rules", **config)) for n, p in PRESETS.items()))


def stop_words():
    """Here the learned ranker is the shipped one, which was trained on some of these sets: only changes matter."""
    row("set", "ranker", "tagger", "without learned_stopwords", "with, not fitted", "with, fitted")
    cases = [(n, p, labelled(n)[0]["lang"]) for n, p in (*PRESETS.items(), (TAGS, "general"), (FRENCH, "news"))]
    for name, preset, lang in [*cases, (FRENCH, "news", "xx"), (ABSTRACTS, "scientific", "xx")]:
        pipelines = [spacy.blank(lang) for _ in range(3)]
        pipelines[1].add_pipe("learned_stopwords")
        pipelines[2].add_pipe("learned_stopwords").fit(corpus(name, False))
        for ranker in ("rules", "learned"):
            for tagged in (True, False) if lang == "en" else (False,):
                runs = (predict(name, tagged, True, nlp=nlp, preset=preset, ranker=ranker) for nlp in pipelines)
                row(f"{name} as {lang}", ranker, tagged, *(f1(name, found, digits=2) for found in runs))


@cache
def examples(name, preset):
    pairs = zip(corpus(name, True), labelled(name), strict=True)
    documents = [Labelled(doc, document["keyphrases"], document["stemmed"]) for doc, document in pairs]
    return collect_examples(blank("en").create_pipe("keyphrases", config={"preset": preset}), documents, seed=0)


def train_folds(preset, without=None):
    """A ranker for each fold, which has seen no document of that fold in any set."""
    paths = [str(WORK / f"{preset}-{fold}.msgpack") for fold in range(FOLDS)]
    for fold, path in enumerate(paths):
        sets = [dict(examples(name, preset)) for name in TRAINING_SETS[preset]]
        for modes in sets:
            for mode, found in modes.items():
                kept = found.documents % FOLDS != fold
                columns = found.columns[:, kept]
                columns[[name == without for name in found.names]] = 0
                modes[mode] = replace(found, columns=columns, labels=found.labels[kept])
        fit_ranker("en", sets, seed=0).to_disk(path)
    return paths


def cross_validated(name, tagged, fit, preset, paths):
    predicted = [[]] * len(labelled(name))
    for fold, path in enumerate(paths):
        rows = slice(fold, None, FOLDS)
        predicted[rows] = predict(name, tagged, fit, rows, preset=preset, ranker=path)
    return predicted


def learned():
    row("set", "preset", "how", "tagger, fit", "tagger", "fit", "neither", "neither, odd documents")
    tested = {"scientific": (PAPERS, ABSTRACTS), "news": (NEWS, FRENCH), "general": (*PRESETS, FRENCH, TAGS)}
    for preset, names in tested.items():
        paths = train_folds(preset)
        for name in names:
            seen, cells = name in TRAINING_SETS[preset], []
            for tagged, fit in ((True, True), (True, False), (False, True), (False, False)):
                if tagged and name == FRENCH:
                    cells.append("")
                    continue
                found = (
                    cross_validated(name, tagged, fit, preset, paths)
                    if seen
                    else predict(name, tagged, fit, preset=preset)
                )
                cells.append(f1(name, found))
            row(name, preset, "cross-validated" if seen else "shipped", *cells, f1(name, found, slice(1, None, 2)))


def signal():
    paths = train_folds("scientific", without="fractality")
    row(PAPERS, "without fractality", f1(PAPERS, cross_validated(PAPERS, False, True, "scientific", paths)))


if __name__ == "__main__":
    WORK.mkdir(parents=True, exist_ok=True)
    for part in (rules, steps, learned, stop_words, signal):
        if part.__name__ in sys.argv[3:] or not sys.argv[3:]:
            part()
