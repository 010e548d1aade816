import json
import warnings
from collections import Counter

import pytest
import spacy
from conftest import LETTERS

from spacy_stopwordness.exports import export
from spacy_stopwordness.words.lexicon import normalize

CountVectorizer = pytest.importorskip("sklearn.feature_extraction.text").CountVectorizer
TEXTS = [f"We don't fire kiln{n}, we don’t glaze pot{n}, and it's clay{n}." for n in range(100)]
WORDS = ["the", "do", "n't", "it", "'s", "peut-être", "u.s."]


def features(stop_words, texts):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        return set(CountVectorizer(stop_words=stop_words).fit(texts).get_feature_names_out())


@pytest.mark.parametrize("config", [{}, LETTERS])
def test_sklearn_keeps_no_piece_of_a_stop_word(config):
    stops = spacy.blank("en", config=config).add_pipe("learned_stopwords", config={"base": "language"}).fit(TEXTS)
    left = features(stops.export("sklearn"), TEXTS)
    assert "kiln7" in left
    assert not left & {"we", "don", "it", "and"}


@pytest.mark.parametrize("lang", ["en", "fr", "it", "de", "tr", "hi", "el", "ar", "zh"])
def test_sklearn_finds_every_languages_list_consistent(lang):
    stops = spacy.blank(lang).add_pipe("learned_stopwords", config={"base": "language"})
    assert features(stops.export("sklearn"), ["kiln " + " ".join(sorted(stops.stop_words))]) == {"kiln"}


def test_a_piece_that_is_a_word_of_its_own_stays():
    words = ["wo", "n't"]
    assert export(words, "sklearn", frequency=Counter({"wo": 50, "n't": 90, "won": 2}).__getitem__) == ["wo", "won"]
    assert export(words, "sklearn", frequency=Counter({"wo": 2, "n't": 90, "won": 50}).__getitem__) == ["wo"]
    assert export(words, "sklearn", kept={"won"}) == ["wo"]


def test_stop_files_hold_each_tools_own_tokens():
    lucene = export(WORDS, "lucene")
    assert lucene == export(WORDS, "solr") == export(WORDS, "elasticsearch")
    assert {"the", "don't", "don’t", "it's", "peut", "u.s"} <= set(lucene.splitlines())
    assert "don" not in lucene.splitlines()
    postgresql = export(WORDS, "postgresql")
    assert {"the", "don", "t", "s", "peut-être", "peut"} <= set(postgresql.splitlines())
    assert "'" not in postgresql


def test_plain_formats_keep_the_order():
    assert export(WORDS, "text").splitlines() == json.loads(export(WORDS, "json")) == WORDS
    with pytest.raises(ValueError, match=r"'excel'.*sklearn"):
        export(WORDS, "excel")


# What Lucene 8.7's StandardAnalyzer and PostgreSQL 15's parser make of each word, as a text may have it.
@pytest.mark.parametrize(
    ("lang", "word", "lucene", "postgresql"),
    [
        ("zh", "我们", "我 们", "我们"),
        ("ja", "として", "と し て", "として"),
        ("th", "ที่", "ที่", "ที่"),
        ("el", "της", "της τησ", "της τησ"),
        ("el", "αυτός", "αυτός αυτοσ", "αυτός αυτοσ"),
        ("tr", "ışık", "ışık işık işik", "ışık işık işik"),
        ("tr", "İçin", "için", "için"),
        ("uk", "пʼять", "пʼять п'ять п’ять", "пʼять п ять"),
        ("ca", "col·lecció", "col·lecció", "col lecció"),
        ("sv", "s:t", "s:t", "s t"),
        ("he", 'ע"י', 'ע"י ע״י', "ע י"),
        ("fa", "این", "این اين", "این اين"),
        ("fa", "می\u200cشود", "می\u200cشود", "می شود"),
    ],
)
def test_each_spelling_as_the_tool_cuts_and_lowers_it(lang, word, lucene, postgresql):
    words = [normalize(word, lang)]
    assert set(lucene.split()) <= set(export(words, "lucene", lang=lang).split())
    assert set(postgresql.split()) <= set(export(words, "postgresql", lang=lang).split())
    assert export(words, "text", lang=lang).split() == words


def test_the_corpus_own_spellings_are_exported():
    stops = spacy.blank("ar").add_pipe("learned_stopwords", config={"add": ["في"]}).fit("فِي كِتَاب " * 50)
    assert {"في", "فِي"} <= set(stops.export("lucene").split()) and stops.export("text") == "في\n"
    assert "كِتَاب" not in stops.export("lucene")


def test_a_spelling_that_is_another_word_stays_searchable():
    assert export(["sık"], "lucene", lang="tr", frequency=Counter({"sık": 5, "sik": 9}).__getitem__).split() == ["sık"]
