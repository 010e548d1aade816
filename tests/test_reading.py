"""Raw text and Docs must end in the same arrays."""

import gc
import random
import re
import weakref
from functools import cache

import pytest
import spacy
from conftest import LETTERS
from hypothesis import given
from hypothesis import strategies as st

from spacy_stopwordness.words import chunks, reader
from spacy_stopwordness.words.tokenizer_rules import PLAIN_LANGUAGES

WORDS = "the The THE kiln don't DON’T l'eau aujourd'hui wood-fired COVID-19 3.5km U.S. Mr. EE. UU. (a) café cafe\u0301"
OTHERS = "茶的产地 पानी İz I J\u030c 🔥 https://example.org/a-b a@b.org ... -- , . « 's"
SPACES = [*" " * 12, "  ", "\n", "\r\n", "\r", "\n \n", "\t", "\xa0", "\u3000", "\x1c", "\u2028"]
PARTS = [*WORDS.split(), *OTHERS.split(), *SPACES, "EE. UU."]
corpora = st.lists(st.lists(st.sampled_from(PARTS), max_size=30).map("".join), min_size=1, max_size=4)


@cache
def pipeline(name):
    if name.endswith("letters"):
        return spacy.blank("tr" if "Turkish" in name else "en", config=LETTERS)
    return spacy.blank(name)


def spelled_out(nlp, corpus):
    tokens = reader.read_batch(nlp, corpus, layout=True)
    rows = zip(tokens.forms, tokens.layout.starts, tokens.layout.line_breaks, strict=True)
    return tokens.offsets.tolist(), [(tokens.lexicon.forms[form], start, breaks) for form, start, breaks in rows]


@pytest.mark.parametrize("name", ["en", "es", "fr", "zh", "letters", "Turkish letters"])
@given(corpora)
def test_both_roads_give_the_same_tokens(name, corpus):
    nlp = pipeline(name)
    docs = [nlp.make_doc(text) for text in corpus]
    offsets, rows = spelled_out(nlp, corpus)
    assert (offsets, rows) == spelled_out(nlp, docs)
    assert [row[:2] for row in rows] == [(t.text, t.idx) for doc in docs for t in doc if not t.is_space]
    count = nlp.create_pipe("learned_stopwords").count
    from_texts, from_docs = count(corpus), count(docs)
    assert from_texts.words == from_docs.words
    assert from_texts["frequency"].tolist() == from_docs["frequency"].tolist()


@given(st.text())
def test_letters_tokenizer_loses_no_text(text):
    assert pipeline("letters").make_doc(text).text == text


def test_a_text_longer_than_max_length_is_read_in_pieces():
    nlp = spacy.blank("es")
    text = "Los EE. UU. tienen hornos.\n\nEl horno se calienta. " * 40
    whole = spelled_out(nlp, [nlp(text)])
    nlp.max_length = 200
    assert spelled_out(nlp, [text]) == whole


@pytest.mark.parametrize(
    ("lang", "text"), [("es", "Los EE. UU., (EE. UU.) y xEE. UU.x"), ("ru", "Это было до н. э., и т. д. Он т. е. я")]
)
def test_special_cases_with_a_space_are_counted_as_in_a_doc(lang, text):
    nlp = spacy.blank(lang)
    count = nlp.add_pipe("learned_stopwords").count
    from_text, from_doc = count([text]), count([nlp.make_doc(text)])
    assert (from_text.words, from_text["frequency"].tolist()) == (from_doc.words, from_doc["frequency"].tolist())


def test_editing_the_tokenizer_takes_effect():
    nlp = spacy.blank("en")
    stops = nlp.add_pipe("learned_stopwords")
    assert stops.count("gimme").words == ["gimme"]
    nlp.tokenizer.add_special_case("gimme", [{"ORTH": "gim"}, {"ORTH": "me"}])
    assert stops.count("gimme").words == ["gim", "me"]


@pytest.mark.parametrize("case", ["f(x)", "(x)", "f(x)."])
def test_a_special_case_keeps_its_outer_signs(case):
    nlp = spacy.blank("en")
    nlp.tokenizer.add_special_case(case, [{"ORTH": case}])
    assert nlp.add_pipe("learned_stopwords").count(f"({case}, (kiln).").words == [case, "kiln"]


def test_full_caches_are_freed_without_the_garbage_collector(monkeypatch):
    monkeypatch.setattr(chunks, "MAX_CACHED", 1)
    nlp = spacy.blank("en")
    gc.disable()
    try:
        (lexicon,) = [weakref.ref(tokens.lexicon) for tokens in reader.read(nlp, "A (wood-fired) kiln.")]
        assert lexicon() is None
    finally:
        gc.enable()


def test_full_caches_change_nothing(texts, monkeypatch):
    expected = spacy.blank("en").add_pipe("learned_stopwords").fit(texts * 3).ranking
    monkeypatch.setattr(chunks, "MAX_CACHED", 100)
    assert spacy.blank("en").add_pipe("learned_stopwords").fit(texts * 3).ranking == expected


@pytest.mark.parametrize("pattern", [r"ing$", r"(?<=a)b$", r"[^x]$", r"\w\.?$", r"(?:\.|s)$", r"-?ly$", r"(?i:[ſ])$"])
def test_rules_that_split_letters_are_run_in_full(pattern):
    nlp = spacy.blank("en")
    nlp.tokenizer.suffix_search = re.compile(pattern).search
    nlp.tokenizer.infix_finditer = re.compile(pattern.removesuffix("$")).finditer
    text = "firing slabs, slab only-ly kilns."
    assert spelled_out(nlp, [text]) == spelled_out(nlp, [nlp(text)])


@pytest.mark.parametrize("lang", PLAIN_LANGUAGES)
def test_plain_words_need_no_rules(lang):
    letters = [chr(code) for code in [*range(0x41, 0x7B), *range(0xAA, 0x1000, 23)] if chr(code).isalpha()]
    words = [
        *(f"{letter}x{letter}{letter}" for letter in letters),
        "km",
        "kms",
        "dell'arte",
        "l'eau",
        "wood-fired",
        "etc",
    ]
    nlp, text = pipeline(lang), " ".join(word + sign for word in words for sign in ["", *",;:?!)."])
    assert spelled_out(nlp, [text]) == spelled_out(nlp, [nlp(text)])


@pytest.mark.parametrize("lang", PLAIN_LANGUAGES)
def test_signs_around_a_word_do_not_change_what_is_counted(lang):
    nlp = pipeline(lang)
    cases = [case for case in sorted(nlp.tokenizer.rules) if case[0].isalpha() and " " not in case]
    words = ["kiln", "Kiln", "жар", "5km", "3.5", "wood-fired", "l'eau", "a.org/b", "f(x)", "a,b"]
    cores = words + random.Random(0).sample(cases, 10)
    around = ["{}", "({}", "({}),", "{}).", "«{}».", '"{}"', "[{}];", "{}?!", "“{}”:"]
    text = " ".join([":o)", "(o:", *(signs.format(core) for core in cores for signs in around)])
    count = nlp.create_pipe("learned_stopwords").count
    from_text, from_doc = count([text]), count([nlp(text)])
    assert (from_text.words, from_text["frequency"].tolist()) == (from_doc.words, from_doc["frequency"].tolist())


def test_a_long_run_of_signs_hides_no_word():
    signs = "".join(random.Random(0).choices("([{!?*\"'", k=20_000))
    assert spacy.blank("en").add_pipe("learned_stopwords").count(f"{signs}kiln{signs}").words == ["kiln"]


@pytest.mark.parametrize("lang", ["en", "zh", "xx"])
def test_half_a_surrogate_pair_harms_no_other_text(lang):
    nlp = spacy.blank(lang)
    stops, phrases = nlp.add_pipe("learned_stopwords"), nlp.add_pipe("keyphrases")
    expected = phrases.extract(["ash glaze, kiln"])
    assert phrases.extract(["ash glaze,\ud83d kiln", "ash glaze, kiln"])[1:] == expected != [[]]
    assert stops.count(["kiln \ud83d"]).words == stops.count(["kiln"]).words


@pytest.mark.parametrize("lang", ["en", "de", "fr", "it", "nl", "fi", "hu", "el", "tr", "xx"])
def test_both_roads_agree_on_real_text(lang, texts):
    nlp = spacy.blank(lang)
    assert spelled_out(nlp, texts[:25]) == spelled_out(nlp, list(nlp.pipe(texts[:25])))
