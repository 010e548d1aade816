import numpy as np
import pytest
import spacy

from spacy_stopwordness.words.pieces import batched

pd = pytest.importorskip("pandas")
KILN = "The ash glaze runs. Thick ash glaze runs more."


@pytest.mark.parametrize("missing", [None, float("nan"), np.float32("nan"), pd.NA, pd.NaT])
def test_a_missing_cell_is_an_empty_document(missing):
    assert list(batched([KILN, missing])) == [[KILN, ""]]


@pytest.mark.parametrize("dtype", [None, object, "string", "category"])
def test_a_series_gives_what_a_list_does(dtype, texts):
    nlp = spacy.blank("en")
    phrases, stops = nlp.add_pipe("keyphrases"), spacy.blank("en").add_pipe("learned_stopwords")
    series = pd.Series([texts[0], None, texts[1]], index=[7, 3, 5], dtype=dtype)
    plain = [texts[0], "", texts[1]]
    assert phrases.extract(series) == phrases.extract(plain)
    assert stops.count(series).to_dict()["words"] == stops.count(plain).words


def test_numpy_strings_become_plain_ones():
    assert [type(text) for text in next(batched(np.array([KILN])))] == [str]


@pytest.mark.parametrize("table", [pd.DataFrame({"text": [KILN]}), {"text": [KILN]}, np.array([[KILN]])])
@pytest.mark.parametrize("processes", [1, 2])
def test_a_whole_table_is_refused(table, processes):
    with pytest.raises(TypeError, match=r'\["text"\]'):
        spacy.blank("en").add_pipe("learned_stopwords").fit(table, processes=processes)
