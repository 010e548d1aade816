"""A word is the same word however it is typed."""

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_stopwordness.words import lexicon
from spacy_stopwordness.words.lexicon import normalize

INVISIBLE = "\xad\u200b\u200c\u200d\u200e\u200f\u202c\u2060\ufeff"


def marked(nlp, text):
    return [token.text for token in nlp(text) if token._.is_learned_stop]


@pytest.mark.parametrize("character", INVISIBLE)
def test_invisible_characters_do_not_count(character):
    stops = spacy.blank("en").add_pipe("learned_stopwords")
    assert stops.count(f"firing {character}firing fir{character}ing Firing{character}").words == ["firing"]


@pytest.mark.parametrize(
    ("lang", "typed", "word"),
    [
        ("en", "ﬁrst", "first"),
        ("en", "Oﬀ", "off"),
        ("en", "ＴＨＥ", "the"),
        ("en", "𝐓𝐡𝐞", "the"),
        ("nl", "zĳn", "zijn"),
        ("ar", "فِي", "في"),
        ("ar", "الَّذِي", "الذي"),
        ("ar", "عـــلى", "على"),
        ("ar", "ﻣﻦ", "من"),
        ("el", "ΕΙΝΑΙ", "είναι"),
        ("el", "ΑΥΤΟΣ", "αυτός"),
        ("el", "ΤΗΣ", "της"),
        ("fa", "اين", "این"),
        ("fa", "كه", "که"),
        ("fa", "مي\u200cشود", "می\u200cشود"),
        ("he", "שֶׁל", "של"),
        ("ro", "şi", "și"),
        ("ru", "бы\u0301ло", "было"),
    ],
)
def test_a_stop_word_in_another_spelling(lang, typed, word):
    nlp = spacy.blank(lang)
    stops = nlp.add_pipe("learned_stopwords", config={"base": "language"}).fit(f"{typed} {word} " * 50)
    assert stops.counts.words == [word]
    assert word in stops.stop_words and marked(nlp, typed) == [typed]


@pytest.mark.parametrize(
    ("lang", "word"),
    [("el", "μονή"), ("el", "η"), ("el", "ή"), ("es", "nº"), ("en", "m²"), ("th", "ทำ"), ("si", "ශ්\u200dරී")],
)
def test_real_differences_stay(lang, word):
    assert normalize(word, lang) == word


@given(
    st.text(INVISIBLE + "\ud83d\u0301\u064e\u0654ﬁİIaéΣΟيىكاـﻻ’`", min_size=1, max_size=6),
    st.sampled_from(["en", "tr", "fa", "ar", "el", "ru"]),
)
def test_a_word_is_never_empty_and_can_be_saved(form, lang):
    word = normalize(form, lang)
    assert word.encode() and normalize(word, lang) == word


@pytest.mark.parametrize("measure", ["tdf", "trs", "domain"])
def test_counts_that_kept_spellings_apart_are_joined(measure, monkeypatch):
    texts = ["The ﬁrst kiln is hot. " * 20, "The first glaze. " * 30, "The clay."]
    config = {"measure": measure, "cutoff": {"@stopword_cutoffs": "spacy_stopwordness.top_n.v1", "n": 5}}
    with monkeypatch.context() as patch:
        patch.setattr(lexicon, "normalize_all", lambda forms, lang: list(map(str.lower, forms)))
        old = spacy.blank("en").add_pipe("learned_stopwords", config=config).fit(texts)
    old.counts.lang = None
    assert {"ﬁrst", "first"} <= set(old.counts.words)
    nlp = spacy.blank("en")
    stops = nlp.add_pipe("learned_stopwords", config=config).from_bytes(old.to_bytes())
    assert stops.stop_words == {word.replace("ﬁ", "fi") for word in old.stop_words}
    assert dict(stops.ranking)["first"] == max(dict(old.ranking)[word] for word in ("ﬁrst", "first"))
    counts = stops.fit_counts(old.counts + stops.count(["ﬁrst"])).counts
    assert counts.words == ["clay", "first", "glaze", "hot", "is", "kiln", "the"] and counts["frequency"][1] == 51
