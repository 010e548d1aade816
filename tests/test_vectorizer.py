import pickle

import pandas as pd
import pytest
import spacy
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline

from spacy_stopwordness import KeyphraseVectorizer

TEXTS = ["An ash glaze is in the kiln.", "The kiln has ash glazes and an ash glaze.", "A tea bowl is in the kiln."]


def test_features_count_every_inflection_under_the_commonest():
    vectorizer = KeyphraseVectorizer()
    assert vectorizer.fit_transform(iter(TEXTS)).toarray().tolist() == [[1, 1, 0], [2, 1, 0], [0, 1, 1]]
    assert vectorizer.get_feature_names_out().tolist() == ["ash glaze", "kiln", "tea bowl"]
    new = pd.Series(["Tea-bowls, kilns and a flue.", None])
    for fitted in vectorizer, pickle.loads(pickle.dumps(vectorizer)):
        assert fitted.transform(new).toarray().tolist() == [[0, 1, 1], [0, 0, 0]]
    assert vectorizer.transform([]).shape == (0, 3)


def test_transform_equals_fit_transform(texts):
    vectorizer = KeyphraseVectorizer(min_df=2)
    assert (vectorizer.fit_transform(texts) != vectorizer.transform(texts)).nnz == 0


@pytest.mark.parametrize(
    ("limits", "names"),
    [
        ({"min_df": 2}, ["ash glaze", "kiln"]),
        ({"min_df": 0.5, "max_df": 2}, ["ash glaze"]),
        ({"max_df": 0.9, "max_features": 1}, ["ash glaze"]),
    ],
)
def test_limits(limits, names):
    assert list(KeyphraseVectorizer(**limits).fit(TEXTS).vocabulary_) == names


def test_a_pipeline_is_used_and_left_as_it_is():
    nlp = spacy.blank("en")
    nlp.add_pipe("learned_stopwords", config={"add": ["kiln"]})
    vectorizer = clone(KeyphraseVectorizer(nlp=nlp)).fit(TEXTS)
    assert list(KeyphraseVectorizer(nlp=nlp).fit(TEXTS).vocabulary_) == ["ash glaze", "tea bowl"]
    assert pickle.loads(pickle.dumps(vectorizer)).transform(TEXTS).sum() == 4
    assert nlp.pipe_names == ["learned_stopwords"]
    nlp.add_pipe("keyphrases", config={"exclude": ["tea bowl"]})
    assert "tea bowl" not in KeyphraseVectorizer(nlp=nlp).fit(TEXTS).vocabulary_


def test_a_trained_pipeline(english_tagger):
    assert "ash glaze" in KeyphraseVectorizer(nlp=english_tagger).fit(TEXTS).vocabulary_


def test_grid_search():
    model = make_pipeline(KeyphraseVectorizer(lang="en"), LogisticRegression())
    search = GridSearchCV(model, {"keyphrasevectorizer__min_df": [1, 2]}, cv=2).fit(TEXTS[1:] * 4, [0, 1] * 4)
    assert search.predict(["Two tea bowls.", "Ash glaze."]).tolist() == [1, 0]


@pytest.mark.parametrize(
    ("settings", "texts", "message"),
    [
        ({}, ["and of the"], "no phrases"),
        ({}, "A kiln.", "not one string"),
        ({"min_df": 4}, TEXTS, "lower min_df"),
        ({"max_df": 1.5}, TEXTS, "max_df must"),
        ({"max_features": 0}, TEXTS, "max_features must"),
        ({"lang": "de", "nlp": spacy.blank("en")}, TEXTS, "Give one"),
    ],
)
def test_refusals(settings, texts, message):
    vectorizer = KeyphraseVectorizer(**settings)
    with pytest.raises(ValueError, match=message):
        vectorizer.fit(texts)
    with pytest.raises(NotFittedError):
        vectorizer.transform(TEXTS)
