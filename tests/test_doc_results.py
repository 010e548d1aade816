"""Results on Docs that are cut, joined, retokenized and written out."""

import copy
import dataclasses
import doctest
import json
import pickle
from importlib import import_module

import pytest
import spacy
from conftest import ROOT
from spacy.tokens import Doc, DocBin, Span
from spacy.vocab import Vocab

from spacy_stopwordness import Keyphrase

pytestmark = [pytest.mark.filterwarnings("ignore:.*learns nothing"), pytest.mark.filterwarnings(r"error:\[W10")]
FIRST, SECOND = "The kiln, the ash glaze.", "The clay, the Ash glaze, the oven."


@pytest.fixture
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("learned_stopwords", config={"add": ["oven"]})
    nlp.add_pipe("keyphrases", config={"top": None, "ranker": "rules"})
    nlp.add_pipe("fractal_keywords", config={"top": None})
    return nlp


def places(doc, shift=0):
    """Every occurrence, of phrases and of words."""
    return [
        sorted((start + shift, end + shift) for record in records for start, end in record.offsets)
        for records in (doc._.keyphrases, doc._.keywords)
    ]


def stops(doc):
    assert doc._.learned_stop_array.tolist() == [token._.is_learned_stop for token in doc]
    return [token.text for token in doc if token._.is_learned_stop and token.text.lower() != "the"]


def travelled(doc):
    (again,) = DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(Vocab())
    return again


def test_a_cut_doc_has_the_occurrences_that_lie_in_it(nlp):
    doc = nlp(f"{FIRST} {SECOND}")
    for start in range(len(doc)):
        for end in range(start + 1, len(doc) + 1):
            span = doc[start:end]
            piece = span.as_doc(copy_user_data=True)
            inside = [[(a, b) for a, b in own if span.start_char <= a and b <= span.end_char] for own in places(doc)]
            assert places(piece, span.start_char) == inside
            assert all(record.text in piece.text for record in piece._.keyphrases + piece._.keywords)
    assert stops(travelled(doc[7:].as_doc(copy_user_data=True))) == ["oven"]


def test_a_joined_doc_has_the_results_of_all_its_parts(nlp):
    first = nlp(FIRST + " Oven.")
    nlp.get_pipe("learned_stopwords").reconfigure(add=["clay"])
    second = nlp(SECOND)
    joined = Doc.from_docs([first, nlp(""), second])
    expected = [a + b for a, b in zip(places(first), places(second, len(first.text) + 1), strict=True)]
    for doc in joined, travelled(joined):
        assert places(doc) == expected and stops(doc) == ["Oven", "clay"]
        assert [record.count for record in doc._.keyphrases if record.text.lower() == "ash glaze"] == [2]
        assert [(span.start_char, span.end_char) for span in doc.spans["keyphrases"]] == expected[0]
    assert nlp(joined)._.keyphrases == nlp(joined.text)._.keyphrases and stops(joined) == ["clay"]


def test_joined_pieces_show_nothing_at_the_wrong_words(nlp):
    doc = Doc.from_docs([nlp(SECOND)[:3].as_doc(copy_user_data=True), nlp("and so it is as it was")])
    assert [record.text for record in doc._.keyphrases] == ["clay"]


def test_results_go_through_json(nlp):
    doc = nlp(SECOND)
    data = json.loads(json.dumps(doc.to_json(underscore=["keyphrases", "keywords", "stop_marks"])))
    assert {"text", "score", "count", "offsets", "key"} == data["_"]["keyphrases"][0].keys()
    again = Doc(Vocab()).from_json(data)
    assert (again._.keyphrases, again._.keywords, stops(again)) == (doc._.keyphrases, doc._.keywords, ["oven"])


def test_entities_can_be_merged_afterwards(nlp):
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "ORG", "pattern": "The New York Times"}])
    nlp.add_pipe("merge_entities")
    text = "The New York Times praised the copper glaze."
    doc = nlp(text)
    expected = sorted(span.text for record in doc._.keyphrases for span in record.spans_in(doc))
    assert len(doc) == 6 and "copper glaze" in expected
    for one in travelled(doc), doc, nlp(text).copy(), next(iter(list(nlp.pipe([text] * 2, n_process=2)))):
        assert sorted(span.text for span in one.spans["keyphrases"]) == expected


def test_spans_follow_splits_and_merges_after_they_were_edited(nlp):
    doc = nlp("The kiln, the glaze, the clay.")
    spans = doc.spans["keyphrases"]
    del spans[0]
    spans.append(Span(doc, 0, 1, "MINE"))
    with doc.retokenize() as retokenizer:  # as many tokens as before
        retokenizer.split(doc[1], ["ki", "ln"], heads=[(doc[1], 1), doc[0]])
        retokenizer.merge(doc[5:7])
    spans += [doc[1:2]]
    expected = [("glaze", "KEYPHRASE"), ("clay", "KEYPHRASE"), ("The", "MINE"), ("ki", "")]
    for one in doc, travelled(doc):
        assert [(span.text, span.label_) for span in one.spans["keyphrases"]] == expected


def test_an_occurrence_may_lie_inside_a_token(nlp):
    doc = nlp.make_doc("See kiln/glaze_care now")
    doc._.keyphrases = [Keyphrase("care", 1.0, ((15, 19),))]
    assert doc._.keyphrases[0].spans_in(doc)[0].text.endswith("glaze_care")
    assert doc[1:].as_doc(copy_user_data=True)._.keyphrases[0].offsets == ((11, 15),)


def test_records_of_format_1_get_keys(nlp):
    (doc,) = DocBin().from_disk(ROOT / "tests/saved/1/doc.spacy").get_docs(Vocab())
    records = doc._.keyphrases + doc._.keywords
    assert records and [record.key for record in records] == [record.text.lower() for record in records]


def test_records_are_frozen_rows(nlp):
    (record,) = nlp("Kiln, Kiln, kiln")._.keywords
    row = {"text": "Kiln", "score": record.score, "count": 3, "offsets": ((0, 4), (6, 10), (12, 16)), "key": "kiln"}
    assert pytest.importorskip("pandas").DataFrame([record]).to_dict("records") == [row]
    assert len({record, copy.deepcopy(record), pickle.loads(pickle.dumps(record))}) == 1
    assert dataclasses.replace(record, offsets=()).count == 0
    with pytest.raises(TypeError, match="frozen"):
        record["text"] = "other"


@pytest.mark.parametrize(
    "module", ["records", "components.base", "components.keyphrases", "components.keywords", "components.stopwords"]
)
def test_the_examples_in_docstrings(module):
    failed, attempted = doctest.testmod(import_module(f"spacy_stopwordness.{module}"))
    assert attempted and not failed
