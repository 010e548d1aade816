"""The learned ranker, its training, and scoring."""

import random
import runpy

import pytest
import spacy
from conftest import ROOT, read_jsonl, unavailable
from spacy.training import Example

from spacy_stopwordness.evaluation import score_keyphrases
from spacy_stopwordness.training.ranker import Labelled, train_ranker


def pipeline(lang="en", **config):
    nlp = spacy.blank(lang)
    return nlp, nlp.add_pipe("keyphrases", config=config)


def quoted_word_documents(seed, n):
    """The keyphrase is the word in quotes: a taste that the shipped weights do not have."""
    rng = random.Random(seed)
    for _ in range(n):
        words = rng.sample([a + b + "x" for a in "bdfgklmp" for b in "aeiou"], 12)
        key = rng.choice(words)
        yield Labelled(", ".join(f'"{word}"' if word == key else word for word in words), [[key]])


def test_users_train_their_own_ranker(tmp_path):
    for name in "ab":
        train_ranker(pipeline()[0], [list(quoted_word_documents(0, 150))], seed=1).to_disk(tmp_path / name)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    unseen = list(quoted_word_documents(1, 20))
    _, phrases = pipeline(ranker=str(tmp_path / "a"), top=1)
    assert [[[found[0].text]] for found in phrases.extract(d.text for d in unseen)] == [d.keyphrases for d in unseen]
    factors = phrases.explain(unseen[0].text)[0].factors
    assert "quote" in max(factors, key=factors.get)


@pytest.mark.parametrize("documents", [[], [Labelled("Red clay.", [["kiln"]])]])
def test_training_needs_keyphrases_that_occur(documents):
    with pytest.raises(ValueError, match="nothing to learn"):
        train_ranker(pipeline()[0], [documents])


def test_shipped_weights_are_small():
    files = list((ROOT / "spacy_stopwordness/data/rankers").glob("*.msgpack"))
    assert len(files) == 3 and sum(file.stat().st_size for file in files) < 200_000


@pytest.mark.parametrize(
    ("name", "config", "least"),
    [
        ("inspec-dev", {}, 39),
        ("inspec-dev", {"preset": "scientific"}, 39.5),
        ("inspec-dev", {"preset": "scientific", "ranker": "rules"}, 36),
        # Release 0.1.0 trained this one on inspec-train, and scored 41.3 with it.
        ("inspec-dev", {"ranker": str(ROOT / "tests/saved/1/inspec-ranker.msgpack")}, 41.3 - 2),
    ],
)
def test_accuracy_on_sets_not_trained_on(data, name, config, least):
    documents = read_jsonl(data / f"keyphrases/{name}.jsonl")
    lang = documents[0]["lang"]
    found = pipeline(lang, top=15, **config)[1].extract(document["text"] for document in documents)
    predicted = [[phrase.text for phrase in phrases] for phrases in found]
    assert score_keyphrases(predicted, [document["keyphrases"] for document in documents], lang)[15][2] >= least


@pytest.mark.parametrize("name", ["semeval2010-train", "inspec-dev", "kpcrowd-news", "wikinews-fr", "citeulike180"])
def test_scores_agree_with_the_reference_scorer(data, name):
    judge = data.parent / "scoring/keyphrases.py"
    if not judge.exists():
        unavailable("needs the reference scorer beside the data folder")
    documents = read_jsonl(data / f"keyphrases/{name}.jsonl")[:60]
    lang, stemmed = documents[0]["lang"], documents[0]["stemmed"]
    found = pipeline(lang, top=20)[1].extract(document["text"] for document in documents)
    predicted = {d["id"]: [phrase.text for phrase in phrases] for d, phrases in zip(documents, found, strict=True)}
    ours = score_keyphrases(predicted.values(), [d["keyphrases"] for d in documents], lang, stemmed)
    assert ours == runpy.run_path(str(judge))["score"](documents, predicted)


def test_nlp_evaluate():
    nlp, _ = pipeline()
    by_strings = Example.from_dict(nlp.make_doc("Tea bowls."), {})
    by_strings.reference._.keyphrases = ["tea bowl", "pottery"]
    by_spans = Example.from_dict(nlp.make_doc("Red clay."), {"spans": {"keyphrases": [(0, 8, "KEYPHRASE")]}})
    scores = nlp.evaluate([by_strings, by_spans])
    assert [scores[f"keyphrases_{name}@5"] for name in "prf"] == pytest.approx([2 / 10, 2 / 3, 4 / 13])
    assert nlp.evaluate([Example.from_dict(nlp.make_doc("Kiln."), {})])["keyphrases_f@15"] is None
