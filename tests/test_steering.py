"""The settings that say which phrases are wanted, and where tags come from."""

import pytest
import spacy

from spacy_stopwordness.languages.tagger import builtin_tagger


def counts(text, nlp=None, **config):
    nlp = nlp or spacy.blank("en")
    phrases = nlp.add_pipe("keyphrases", config={"top": None} | config)
    assert phrases.extract(text) == [nlp(text)._.keyphrases]
    return {phrase.key: phrase.count for phrase in phrases.extract(text)[0]}


def test_vocabulary_finds_its_entries_in_any_form_and_nothing_else():
    vocabulary = ["tea bowl", "state of the art", "data set", "The Who", "C++", "rock & roll", "absent"]
    text = "Tea bowls are state-of-the-art, or state of the art. The Who play rock & roll on datasets, in C++ or clay."
    assert counts(text, vocabulary=vocabulary) == {
        **dict.fromkeys(["tea bowl", "data set", "the who", "c++", "rock & roll"], 1),
        "state of the art": 2,
    }


def test_vocabulary_takes_synonyms_and_rare_entries_of_long_texts():
    text = "The kiln is hot. " * 1000 + "A chawan and some clay."
    config = {"vocabulary": ["kiln", "tea bowl"], "synonyms": [["tea bowl", "chawan"], ["clay", "mud"]]}
    assert counts(text, **config) == {"kiln": 1000, "tea bowl": 1}


def test_vocabulary_in_chinese():
    assert counts("亚马逊雨林位于南美洲。", spacy.blank("zh"), vocabulary=["亚马逊雨林"]) == {"亚马逊雨林": 1}


def test_a_synonym_takes_effect_whatever_its_shape():
    synonyms = [["kiln", "oven for the firing of our pots"]]
    assert counts("A kiln is an oven for the firing of our pots.", synonyms=synonyms) == {"kiln": 2}


def test_an_excluded_phrase_leaves_no_pieces():
    assert counts("The New York Times praised the glaze.", exclude=["The New York Times"]) == {"glaze": 1}


def test_min_length():
    assert counts("The kiln has a gas burner.", min_length=2) == {"gas burner": 1}


def test_exclude_entities():
    nlp = spacy.blank("en")
    patterns = [{"label": "PERSON", "pattern": "Lucie Rie"}, {"label": "GPE", "pattern": "London"}]
    nlp.add_pipe("entity_ruler").add_patterns(patterns)
    assert counts("Lucie Rie had a kiln in London.", nlp, exclude_entities=["PERSON"]) == {"kiln": 1, "london": 1}
    with pytest.raises(ValueError, match="exclude_entities needs"):
        counts("Lucie Rie had a kiln.", exclude_entities=["PERSON"])


def test_a_merged_token_is_one_word():
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "WORK_OF_ART", "pattern": "Gone with the Wind"}])
    nlp.add_pipe("merge_entities")
    assert counts("We read Gone with the Wind.", nlp) == {"gone with the wind": 1}


def test_without_the_tagger_the_stop_list_decides():
    assert "back pain" in counts("He has a back pain.") and "back pain" not in counts(
        "He has a back pain.", tagger=None
    )


def test_a_saved_pipeline_holds_its_own_tagger(tmp_path):
    builtin_tagger("fr").to_disk(tmp_path / "mine.msgpack")
    nlp, text = spacy.blank("xx"), "Le gouvernement présente un projet de loi."
    assert "projet de loi" in counts(text, nlp, tagger=str(tmp_path / "mine.msgpack"))
    nlp.to_disk(tmp_path / "saved")
    (tmp_path / "mine.msgpack").unlink()
    assert spacy.load(tmp_path / "saved")(text)._.keyphrases == nlp(text)._.keyphrases


def test_a_language_file_of_the_first_release_still_loads(tmp_path):
    (tmp_path / "en.yml").write_text("words:\n  verbs: glaze\n  fillers: clay\nendings:\n  ADV: ly\n")
    with pytest.warns(UserWarning, match="Delete endings, verbs"):
        assert counts("The glaze and the clay.", language_file=str(tmp_path / "en.yml")) == {"glaze": 1}


def test_a_symbol_can_be_a_synonym():
    assert counts("It is the dollar, or the $.", synonyms=[["dollar", "$"]]) == {"dollar": 2}
