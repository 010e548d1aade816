"""Measures and cutoffs, against plain references written from the paper."""

import json
import math
from collections import Counter

import pytest
import spacy
from conftest import LETTERS, read_jsonl
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_stopwordness.algorithms import registries
from spacy_stopwordness.algorithms.measures import Measure

pytestmark = pytest.mark.filterwarnings("ignore:The corpus is too small")
NLP = spacy.blank("en", config=LETTERS)
WORDS = [letter * size for size, letter in enumerate("abcdefghijkl", 1)]
corpora = st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=60).map(" ".join), min_size=1, max_size=8)


def fitted(corpus, **config):
    return NLP.create_pipe("learned_stopwords", config=config).fit(corpus)


def reference_scores(corpus, measure):
    documents = [Counter(text.split()) for text in corpus]
    totals, n = sum(documents, Counter()), len(documents)
    scores = {}
    for word, total in totals.items():
        holders = [document[word] for document in documents if word in document]
        scores[word] = {
            "tdf": total * len(holders),
            "tf": total,
            "ntf": math.log(total / totals.total()),
            "idf": -math.log(n / len(holders)),
            "nidf": -math.log((n - len(holders) + 0.5) / (len(holders) + 0.5)),
            "tf_idf": -total * math.log(n / len(holders)),
            "entropy": -sum(count / total * math.log(count / total) for count in holders),
        }[measure]
    return scores


@pytest.mark.parametrize("measure", ["tdf", "tf", "ntf", "idf", "nidf", "tf_idf", "entropy"])
@given(corpora)
def test_scores_follow_the_formulas(measure, corpus):
    ranking = fitted(corpus, measure=measure).ranking
    assert dict(ranking) == pytest.approx(reference_scores(corpus, measure), abs=1e-4)
    assert [score for _, score in ranking] == sorted(dict(ranking).values(), reverse=True)


@given(corpora, st.sampled_from([-1.0, -0.5, -0.25]))
def test_slope_cuts_above_the_tangent_point(corpus, slope):
    scores = reference_scores(corpus, "tdf")
    distinct = sorted(set(scores.values()), reverse=True)
    places = range(1, len(distinct) // 2 + 1)
    touch = min(places, key=lambda i: distinct[i] * len(distinct) / distinct[0] - slope * i, default=0)
    assert fitted(corpus, slope=slope).stop_words == {word for word in scores if scores[word] > distinct[touch]}


@pytest.mark.parametrize("measure", ["tdf", "entropy", "trs", "function_words", "domain"])
@given(corpora, st.randoms(), st.integers(0, 8))
def test_order_and_grouping_of_documents_do_not_matter(measure, corpus, random, split):
    shuffled = random.sample(corpus, len(corpus))
    in_parts = fitted(shuffled[: split + 1], measure=measure).partial_fit(shuffled[split + 1 :])
    assert in_parts.ranking == fitted(corpus, measure=measure).ranking


def block(name, **arguments):
    return {"@stopword_cutoffs": f"spacy_stopwordness.{name}.v1", **arguments}


@pytest.mark.parametrize(
    ("cutoff", "expected"),
    [("largest_gap", "ab"), ("mean", "ab"), (block("threshold", value=5), "abc"), (block("top_n", n=4), "abcd")],
)
def test_other_cutoffs(cutoff, expected):
    assert fitted("a " * 50 + "b " * 45 + "c " * 5 + "d d d e e f", cutoff=cutoff).stop_words == set(expected)


def test_random_sampling_is_seeded_and_finds_common_words(texts):
    def ranking(seed):
        return fitted(texts, measure={"@stopword_measures": "spacy_stopwordness.trs.v1", "seed": seed}).ranking

    assert ranking(1) == ranking(1) != ranking(2)
    # Against chance, since the sample corpus differs between Python versions.
    listed = [word in NLP.Defaults.stop_words for word, _ in ranking(1)]
    assert sum(listed[:50]) / 50 > 3 * sum(listed) / len(listed)


def test_users_add_measures_and_cutoffs():
    registries.measures.register("shortness", func=lambda: Measure(lambda c: [-len(w) for w in c.words], ()))
    registries.cutoffs.register("two", func=lambda: lambda scores: 2)
    assert fitted("kiln of a kiln " * 50, measure="shortness", cutoff="two").stop_words == {"a", "of"}


def test_comparison_with_a_reference_list():
    stops = fitted("a " * 50 + "b " * 45 + "c c c d d", cutoff="largest_gap")
    figures = stops.compare(["A", "c", "x", "y"], at=[3])
    assert figures == pytest.approx({"P": 0.5, "R": 0.25, "P+R": 0.75, "P@3": 2 / 3, "R@3": 0.5})


def test_list_sizes_are_the_papers(data):
    for row in json.loads((data / "books/expected.json").read_text()):
        stops = fitted((data / "books" / name).read_text(encoding="utf-8") for name in row["files"])
        assert {slope: len(stops.recut(float(slope)).stop_words) for slope in row["sizes"]} == row["sizes"], row["name"]


@pytest.mark.parametrize("size", [300, 1000])
def test_small_corpora_get_a_modest_list(data, size):
    nlp = spacy.blank("xx")
    for path in (data / "treebanks").glob("*.jsonl"):
        docs, left = [], size
        for document in read_jsonl(path):
            if left > 0:
                docs.append(Doc(nlp.vocab, document["words"][:left]))
                left -= len(docs[-1])
        for slope in (-0.5, -0.25):
            stops = nlp.create_pipe("learned_stopwords", config={"slope": slope}).fit(docs)
            assert 0 < len(stops.stop_words) <= (stops.counts["frequency"] > 1).sum() / 2, (path.name, slope)
