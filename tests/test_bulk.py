"""What is done for many words at once equals the plain rule for one."""

import random
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_stopwordness.languages.endings import Endings, with_endings_replaced
from spacy_stopwordness.languages.spelling import shape_of
from spacy_stopwordness.words.hashes import group, sort_hashes
from spacy_stopwordness.words.lexicon import normalize, normalize_all
from spacy_stopwordness.words.numbering import Numbering
from spacy_stopwordness.words.outlines import by_outline
from spacy_stopwordness.words.spacing import ChunkNumbering

PARTS = [*"aBIİǅßΣάﬁ𝐀ʼªкЖ茶一كא5٣²-.'’`@/!\n\0\xad", "का", "می\u200c", "J\u030c", "е\u0301", "بَ", "\ud83d"]
forms = st.lists(st.lists(st.sampled_from(PARTS), min_size=1, max_size=5).map("".join), max_size=8)


@pytest.mark.parametrize("lang", ["en", "tr", "el", "ru", "fa"])
@given(forms)
def test_normalizing(lang, forms):
    together = [word or form for word, form in zip(normalize_all(forms, lang), forms, strict=True)]
    assert together == [normalize(form, lang) for form in forms]


@given(forms)
def test_an_outline_has_the_shape_of_its_form(forms):
    assert by_outline(shape_of, forms, int).tolist() == list(map(shape_of, forms))


def test_vowel_signs_count_as_letters():
    assert by_outline(str.isalpha, ["कमरों", "ों", "कमरा-1"], bool).tolist() == [True, False, False]


letters = st.text("ab.", max_size=4)


@given(st.lists(st.dictionaries(letters, st.tuples(letters, st.integers(-1, 3))), max_size=2), st.lists(letters))
def test_the_longest_ending_that_leaves_enough_is_replaced(tables, words):
    def replaced(word):
        for rules in tables:
            fitting = [end for end, (_, least) in rules.items() if word.endswith(end) and len(word) - len(end) >= least]
            if fitting:
                ending = max(fitting, key=len)
                word = word.removesuffix(ending) + rules[ending][0]
        return word

    assert with_endings_replaced(words, list(map(Endings, tables))) == list(map(replaced, words))


@pytest.mark.parametrize("size", [0, 1, 5, 2_000, 60_000])  # the larger crowd the hash table
@pytest.mark.parametrize("highest", [2, 1 << 14, 1 << 64])
def test_numbers_go_by_first_appearance(size, highest):
    rng = np.random.default_rng(size)
    keys = rng.choice(rng.integers(0, highest, size + 1, np.uint64), size)
    numbering, first_places = Numbering(), {}
    for place, key in enumerate(keys.tolist()):
        first_places.setdefault(key, place)
    numbers, firsts = group(keys)
    assert firsts.tolist() == list(first_places.values())
    assert keys[firsts][numbers].tolist() == keys.tolist()
    assert numbering.numbers(keys.tolist()).tolist() == numbers.tolist()
    assert numbering.items_seen == list(first_places)


@given(st.lists(st.sampled_from([0, 1, 2, 1 << 40, (1 << 40) + 1, (1 << 64) - 1])), st.sampled_from([1, 300]))
def test_hashes_are_sorted_even_where_they_differ_only_at_the_end(keys, times):
    keys = keys * times
    order, ordered = sort_hashes(np.array(keys, np.uint64))
    assert list(zip(ordered.tolist(), order.tolist(), strict=True)) == sorted(zip(keys, range(len(keys)), strict=True))


def test_a_large_corpus_has_the_chunks_that_split_gives():
    rng, numbering = random.Random(0), ChunkNumbering()
    words = ["".join(rng.choices("ab\0é茶🔥", k=rng.randint(1, 9))) for _ in range(80_000)]
    spaces = [*" " * 9, "\n", "\r\n", "\r", "\xa0 ", "\u3000", "\x1c"]
    long_texts = ["".join(word + rng.choice(spaces) for word in rng.choices(words, k=60_000)) for _ in range(3)]
    for text in *long_texts, "", " ", "a", "a b " * 2_000 + "c" * 70_000 + " a":
        numbers, starts, breaks = numbering.read(text)
        assert [numbering.items_seen[number] for number in numbers] == text.split()
        assert starts.tolist() == [chunk.start() for chunk in re.finditer(r"\S+", text)]
        assert breaks.tolist() == [line_break.end() - 1 for line_break in re.finditer("\r\n?|\n", text)]
