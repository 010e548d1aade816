"""Every entry of `add` and `keep` takes effect, or is refused by name."""

import re

import pytest
import spacy
from conftest import LETTERS
from spacy.tokens import Doc, DocBin

from spacy_stopwordness import saving

pytestmark = pytest.mark.filterwarnings("ignore:.*learns nothing")


def pipeline(lang="en", settings=None, **config):
    nlp = spacy.blank(lang, config=settings or {})
    return nlp, nlp.add_pipe("learned_stopwords", config=config)


def marked(doc):
    assert doc._.learned_stop_array.tolist() == [token._.is_learned_stop for token in doc]
    return [token.text for token in doc if token._.is_learned_stop]


@pytest.mark.parametrize("by_method", [False, True])
@pytest.mark.parametrize(
    ("lang", "entry", "text", "expected"),
    [
        ("en", "e-mail", "E-mail mail, post-mail e - mail", ["E", "-", "mail"]),
        ("en", "gonna", "Gonna gon", ["Gon", "na"]),
        ("en", "2011", "2011 2012", ["2011"]),
        ("en", "...", "kiln... glaze.", ["..."]),
        ("en", "#ad", "#ad ad #clay", ["#", "ad"]),
        ("fr", "l'argile", "argile L’argile", ["L’", "argile"]),
        ("el", "προϊόν", "ΠΡΟΪΟΝ προϊόν προϊόντα", ["ΠΡΟΪΟΝ", "προϊόν"]),
    ],
)
def test_an_added_entry_counts_where_it_stands_whole(lang, entry, text, expected, by_method):
    nlp, stops = pipeline(lang, add=[] if by_method else [entry])
    stops.add_words([entry] * by_method)
    stops.fit("zz " * 100)
    assert marked(nlp(text)) == expected


@pytest.mark.parametrize("settings", [None, LETTERS])
def test_a_kept_contraction_spares_its_pieces_only_there(settings):
    nlp, _ = pipeline("en", settings, base="language", keep=["isn't"], add=["t"])
    assert marked(nlp("It isn’t dry, it is wet")) == ["It", "it", "is"]


def test_keep_wins_over_a_longer_added_entry():
    nlp, stops = pipeline(add=["don't"], keep=["n't"])
    stops.fit("zz " * 100)
    assert marked(nlp("Don't do it")) == ["Do"]


def test_pieces_keep_their_marks_wherever_the_doc_goes(tmp_path):
    nlp, _ = pipeline(add=["e-mail"])
    nlp.to_disk(tmp_path)
    nlp = spacy.load(tmp_path)
    doc = nlp("Send mail, e-mail")
    stored = DocBin(store_user_data=True, docs=[doc]).to_bytes()
    copies = [
        doc[1:].as_doc(),
        Doc.from_docs([nlp("Clay"), doc]),
        next(DocBin().from_bytes(stored).get_docs(spacy.blank("en").vocab)),
        Doc(spacy.blank("en").vocab).from_json(doc.to_json(underscore=["stop_marks"])),
    ]
    assert [marked(copy) for copy in copies] == [["e", "-", "mail"]] * 4


@pytest.mark.parametrize("setting", ["add", "keep"])
def test_an_entry_that_cannot_match_is_refused_by_name(setting):
    with pytest.raises(ValueError, match=f"'New York' of `{setting}`"):
        pipeline(**{setting: ["New York"]})
    _, stops = pipeline()
    with pytest.raises(ValueError, match="'New York'"):
        stops.reconfigure(**{setting: ["New York"]})
    for entry in "New York", "ki\ud83dln":
        with pytest.raises(ValueError, match=re.escape(repr(entry))):
            getattr(stops, f"{setting}_words")(["clay", entry])
    assert stops.settings[setting] == [] and not stops.added_words | stops.kept_words


def test_two_words_may_be_one_merged_token():
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "GPE", "pattern": "New York"}])
    nlp.add_pipe("merge_entities")
    nlp.add_pipe("learned_stopwords", config={"add": ["New York"]})
    assert marked(nlp("New York clay")) == ["New York"]


def test_a_pipeline_that_was_saved_with_two_words_opens(tmp_path):
    pipeline(add=["newyork"])[0].to_disk(tmp_path)
    config, state = tmp_path / "config.cfg", tmp_path / "learned_stopwords/state.msgpack"
    config.write_text(config.read_text().replace("newyork", "New York"))
    content = saving.read("learned_stopwords", state)
    content["settings"]["add"] = ["new york"]
    saving.write("learned_stopwords", state, content)
    nlp = spacy.load(tmp_path)
    nlp.get_pipe("learned_stopwords").reconfigure(add=["new york", "clay"])
    assert marked(nlp("New York clay, new glaze")) == ["New", "York", "clay"]
