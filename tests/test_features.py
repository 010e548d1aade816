"""The learned ranker's features and its network, each beside a plain reference."""

import math
from dataclasses import replace

import numpy as np
import pytest
import spacy
from conftest import ROOT
from threadpoolctl import threadpool_info, threadpool_limits

from spacy_stopwordness.algorithms.network import Network
from spacy_stopwordness.algorithms.phrases import features, learned
from spacy_stopwordness.algorithms.phrases.usage import Usage
from spacy_stopwordness.components.presets import read_ranker

TEXT = "Ash glaze, the ash glaze of Japan. We fire a kiln with (ash glaze)."


def features_of(phrase, text=TEXT):
    phrases = spacy.blank("en").add_pipe("keyphrases")
    extractor = phrases.extractor
    candidates = extractor.candidates(extractor.units(phrases.read(["Another text.", text])))
    names, values = features.table(Usage(candidates, None), slice(0, len(candidates)), features.BLOCKS)
    assert np.isfinite(values).all() and len(set(names)) == len(names)
    column = extractor.describe(candidates, np.arange(len(candidates))).keys.index(phrase)
    return dict(zip(names, values[:, column].tolist(), strict=True))


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        (
            "ash glaze",
            {
                "use: count": math.log(3),
                "use: first position": 0,
                "use: last position share": 15 / 19,
                "use: mean position share": (0 + 4 + 15) / 3 / 19,
                "use: in title": 1,
                "borders: after edge": 1 / 3,
                "borders: after article": 1 / 3,
                "borders: before of": 1 / 3,
                "borders: before closing": 1 / 3,
                "shape: two words": 1,
                "context: share opening with a capital": 1 / 3,
                "rivals: share alone": 1,
                "document: length": math.log(20),
                "corpus: fitted": 0,
            },
        ),
        (
            "glaze",
            {"rivals: share alone": 0, "rivals: share in one longer phrase": 1, "words: last word count": math.log(3)},
        ),
        ("ash glaze of japan", {"shape: has of": 1, "shape: stop": 1, "use: once": 1, "words: least word count": 0}),
        ("kiln", {"use: in title": 0, "words: first word length": math.log(4), "words: first word after article": 1}),
    ],
)
def test_features_by_hand(phrase, expected):
    found = features_of(phrase)
    assert {name: found[name] for name in expected} == pytest.approx(expected, abs=1e-6)


def test_tag_features_are_probabilities():
    found = features_of("kiln")
    assert 0.8 < found["tags: last NOUN"] <= 1 and found["tags: has VERB"] < 0.2


@pytest.mark.parametrize("name", ["general", "scientific", "news"])
def test_shipped_rankers_have_every_feature(name):
    assert read_ranker(name).network.features == list(features_of("kiln"))


@pytest.mark.parametrize("name", ["ranker", "inspec-ranker"])
def test_each_feature_of_format_1_but_three_has_a_successor(name):
    old = read_ranker(str(ROOT / f"tests/saved/1/{name}.msgpack")).network.features
    assert set(old) - set(features_of("kiln")) == {"fractality", "tags: first NUM", "tags: last NUM"}


def test_an_unknown_feature_is_held_at_its_mean():
    phrases = spacy.blank("en").add_pipe("keyphrases")
    network = phrases.ranker.network
    row = network.features.index("use: count")
    retired = replace(network, features=[*network.features[:row], "gone: count", *network.features[row + 1 :]])
    (weights, *rest), *layers = network.layers
    deaf = replace(network, layers=[(weights * (np.arange(len(weights)) != row)[:, None], *rest), *layers])
    results = []
    for one in (network, retired, deaf):
        phrases.extractor.ranker = learned.LearnedRanker(one)
        results.append(phrases.extract(TEXT))
    assert results[0] != results[1] == results[2]


def test_scoring_in_pieces_changes_nothing(texts, monkeypatch):
    phrases = spacy.blank("en").add_pipe("keyphrases").fit(texts[:12])
    expected = phrases.extract(texts[:5])
    monkeypatch.setattr(learned, "_AT_ONCE", 37)
    assert phrases.extract(texts[:5]) == expected


@pytest.mark.parametrize("width", [20, 1000])
def test_the_network_is_close_to_floats_and_the_same_in_any_batch(width):
    rng = np.random.default_rng(0)
    means, deviations = rng.normal(size=width), rng.uniform(0.5, 2, width)
    weights, biases = [rng.normal(size=(width, 8)) / width**0.5, rng.normal(size=(8, 1))], [np.ones(8), np.ones(1)]
    network = Network.from_floats(list(map(str, range(width))), means, deviations, weights, biases)
    inputs = (rng.normal(size=(3000, width)) * deviations + means).astype("f4")
    expected = np.maximum((inputs - means) / deviations @ weights[0] + biases[0], 0) @ weights[1] + biases[1]
    logits = Network.from_dict(network.to_dict())(inputs.T)
    assert logits == pytest.approx(expected[:, 0], abs=0.25)
    assert [network(row[:, None])[0] for row in inputs[:50]] == logits[:50].tolist()


def test_blas_has_one_thread_for_us_and_its_own_afterwards():
    def threads():
        return {library["num_threads"] for library in threadpool_info() if "numpy" in library["filepath"]}

    class Watched(np.ndarray):
        def __matmul__(self, other):
            during.append(threads())
            return np.asarray(self) @ other

    during = []
    network = Network(["x"], np.zeros(1), np.ones(1), [(np.ones((1, 1)).view(Watched), np.zeros(1), 1.0)])
    with threadpool_limits(2, "blas"):
        before = threads()
        network(np.ones((1, 5000)))
        assert threads() == before and during and all(seen <= {1} for seen in during)
