"""The measures against plain versions of the formulas, and the paper's results."""

import math
import random
import re
import statistics
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
import spacy
from conftest import LETTERS
from hypothesis import given
from hypothesis import strategies as st

from spacy_stopwordness.algorithms.keywords.boxes import fractality
from spacy_stopwordness.words.arrays import offsets_of

NLP = spacy.blank("en", config=LETTERS)
some_words = st.lists(st.sampled_from(["kiln", "clay", "ash", "slip", "the"]), min_size=1, max_size=70)


def pipe(**settings):
    return NLP.create_pipe("fractal_keywords", config=settings)


def filled_boxes(positions, length, size):
    """The mean over every start of a grid on the ring. The box that the seam cuts short counts by its share."""
    boxes = [any((position - start) % length < size for position in positions) for start in range(length)]
    return sum(boxes) / size


def plain_fractality(positions, length):
    count, sizes = len(positions), [2**power for power in range(40) if 2**power < length]
    shuffled = [count / (1 + (count - 1) * (size - 1) / (length - 1)) for size in sizes]
    return sum(math.log(s / filled_boxes(positions, length, size)) for s, size in zip(shuffled, sizes, strict=True))


def plain_combined(positions, length):
    return plain_fractality(positions, length) * math.log(len(positions))


def plain_c_value(positions, length):
    count = len(positions)
    if count in (1, length):
        return 0
    gaps = [after - before for before, after in pairwise([*positions, positions[0] + length])]
    sigma = statistics.pstdev(gaps) / statistics.mean(gaps) / math.sqrt(1 - count / length)
    return (sigma - (2 * count - 1) / (2 * count + 2)) * math.sqrt(count) * (1 + 2.8 * count**-0.865)


def plain_entropy(positions, length, parts=5):
    shares = [n / len(positions) for n in Counter(position * parts // length for position in positions).values()]
    entropy = -sum(share * math.log(share) for share in shares) / math.log(parts)
    return len(positions) * (1 - entropy) / ((parts - 1) / (2 * math.log(parts)))


@pytest.mark.parametrize("plain", [plain_fractality, plain_combined, plain_c_value, plain_entropy])
@given(words=some_words)
def test_measure_is_its_formula(plain, words):
    ranking = pipe(measure=plain.__name__.removeprefix("plain_"), parts=5).ranking(" ".join(words))
    assert {entry.word: entry.count for entry in ranking} == Counter(words)
    for entry in ranking:
        positions = [position for position, word in enumerate(words) if word == entry.word]
        assert entry.score == pytest.approx(plain(positions, len(words)), abs=1e-6)
        assert entry.rank == 1 + sum(other.score > entry.score for other in ranking)


@given(st.lists(st.tuples(st.sets(st.integers(0, 500)), st.integers(501, 10**9)), max_size=12))
def test_fractality_of_a_group_is_exactly_the_same_in_any_batch(groups):
    def degrees(groups):
        positions = np.array([position for found, _ in groups for position in sorted(found)], np.int32)
        offsets = offsets_of(np.array([len(found) for found, _ in groups], int))
        return fractality(positions, offsets, np.array([length for _, length in groups], np.int32)).tolist()

    assert degrees(groups) == [degrees([group])[0] for group in groups]


@given(some_words)
def test_profile_holds_the_box_counts_behind_the_score(words):
    profile = pipe().profile(", ".join(words), words[0].upper())
    positions = [position for position, word in enumerate(words) if word == words[0]]
    assert (profile.word, profile.positions.tolist(), profile.length) == (words[0], positions, len(words))
    assert profile.observed == pytest.approx([filled_boxes(positions, len(words), size) for size in profile.sizes])
    assert profile.fractality == pytest.approx(np.log(profile.shuffled / profile.observed).sum())


def test_dimension_of_the_cantor_set():
    cantor = "x"
    for _ in range(9):
        cantor += "o" * len(cantor) + cantor
    profile = pipe().profile(" ".join(cantor), "x")
    assert profile.dimension(4, 4096) == pytest.approx(math.log(2, 3), abs=0.02)
    with pytest.raises(ValueError, match="two box sizes"):
        profile.dimension(5, 9)


@pytest.mark.parametrize("count", [2, 5, 50])
def test_c_value_is_standard_in_shuffled_text(count):
    words = [f"w{number}" for number in range(1500)] * count
    random.Random(0).shuffle(words)
    ranking = spacy.blank("xx").create_pipe("fractal_keywords", config={"measure": "c_value"}).ranking(" ".join(words))
    assert statistics.mean(entry.score for entry in ranking) == pytest.approx(0, abs=0.15)  # rare words: +0.1
    assert statistics.stdev(entry.score for entry in ranking) == pytest.approx(1, abs=0.1)


def test_glossary_scores_by_hand():
    # The ranking is ash, clay, then four single words that tie.
    text, glossary = "ash ash ash clay clay kiln slip wheel glaze", ["Ash glaze", "absent"]
    scores = pipe().evaluate(text, glossary, cutoffs=[1, 2, 4], percents=[50, 100])
    assert scores["by_frequency"] == [
        {"min_count": 1, "words": 6, "glossary": 2, "found": 1, "recall": 0.5, "precision": 2 / 6},
        {"min_count": 2, "words": 2, "glossary": 1, "found": 1, "recall": 1, "precision": 1},
    ]
    assert scores["by_share"] == [
        {"percent": 50, "words": 3, "glossary": 2, "found": 1.25, "recall": 0.625, "precision": 1.25 / 3},
        {"percent": 100, "words": 6, "glossary": 2, "found": 2, "recall": 1, "precision": 2 / 6},
    ]
    with pytest.raises(ValueError, match="None of the glossary's"):
        pipe().evaluate(text, ["absent"])


@pytest.fixture(scope="module")
def origin(data):
    return (data / "origin/text.txt").read_text("utf-8")


def test_origin_has_the_papers_keywords(origin):
    def top(measure):
        return {keyword.text.lower() for keyword in pipe(measure=measure, top=20).extract(origin)[0]}

    assert top("fractality") >= {"illegitimate", "slaves", "saliva", "pedicellariae"}
    assert top("combined") >= {"slaves", "wax", "hybrids", "instincts"}
    scores = {entry.word: entry.score for entry in pipe(measure="fractality").ranking(origin)}
    assert min(scores["cell"], scores["hybrid"]) > 5 + max(scores["actually"], scores["rarely"])


def test_shuffling_the_origin_collapses_the_scores(origin):
    words = re.findall(r"\w+", origin)
    random.Random(0).shuffle(words)
    assert pipe().ranking(" ".join(words))[0].score < pipe().ranking(origin)[0].score / 5


def test_combined_measure_beats_the_baselines_on_the_glossary(origin, data):
    glossary = (data / "origin/glossary.txt").read_text("utf-8").split()

    def found(**settings):
        return [row["found"] for row in pipe(**settings).evaluate(origin, glossary, percents=[10, 20])["by_share"]]

    baselines = [found(measure="c_value"), *(found(measure="entropy", parts=parts) for parts in (5, 15, 50))]
    assert (found() > np.max(baselines, axis=0)).all()
