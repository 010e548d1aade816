import json
import warnings

import pytest
import spacy
from conftest import LETTERS

from spacy_stopwordness.exports import export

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
    assert export(words, "sklearn", frequencies={"wo": 50, "n't": 90, "won": 2}) == ["wo", "won"]
    assert export(words, "sklearn", frequencies={"wo": 2, "n't": 90, "won": 50}) == ["wo"]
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
