"""What is done for many words at once equals the plain rule for one."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_stopwordness.algorithms.phrases.keys import group
from spacy_stopwordness.languages.endings import Endings, with_endings_replaced
from spacy_stopwordness.languages.spelling import shape_of
from spacy_stopwordness.words.lexicon import normalize, normalize_all
from spacy_stopwordness.words.numbering import Numbering
from spacy_stopwordness.words.outlines import by_outline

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


@given(st.lists(st.sampled_from([0, 1, 2, 1 << 40, (1 << 40) + 1, (1 << 64) - 1])), st.sampled_from([1, 300]))
def test_numbers_go_by_first_appearance_even_where_hashes_differ_only_at_the_end(keys, times):
    keys = keys * times
    distinct, numbering = list(dict.fromkeys(keys)), Numbering()
    numbers, firsts = group(np.array(keys, np.uint64))
    assert numbers.tolist() == numbering.numbers(keys).tolist() == list(map(distinct.index, keys))
    assert [keys[first] for first in firsts] == numbering.items_seen == distinct
    assert firsts.tolist() == list(map(keys.index, distinct))
