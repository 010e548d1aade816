"""Pipelines and Docs on disk, as bytes, and across processes."""

import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import spacy
import srsly
from conftest import ROOT
from spacy.tokens import DocBin
from spacy.vocab import Vocab

from spacy_stopwordness.components import presets
from spacy_stopwordness.files.counts import load_counts

TEXT = "The copper glaze cracked. The kiln is not an Object of class."


@pytest.fixture
def nlp(texts):
    nlp = spacy.blank("en")
    stops = nlp.add_pipe("learned_stopwords", config={"set_is_stop": True, "slope": -0.05}).fit(texts)
    stops.add_words(["kiln"])
    stops.keep_words(["not"])
    nlp.add_pipe("keyphrases", config={"preset": "scientific", "synonyms": [["glaze", "class"]]}).fit(texts)
    return nlp


def results(doc):
    return [(token._.is_learned_stop, token._.stopwordness) for token in doc], doc._.keyphrases


SCRIPT = """
import multiprocessing, sys, spacy
if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[2])
    for doc in spacy.load(sys.argv[1]).pipe([sys.argv[3]] * 2, n_process=2, batch_size=1):
        marks = [(token._.is_learned_stop, token._.stopwordness) for token in doc]
        print((marks, doc._.keyphrases), [token.is_stop for token in doc], len(doc.spans["keyphrases"]))
"""


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_new_interpreter_and_its_workers_give_the_same(nlp, tmp_path, method):
    nlp.to_disk(tmp_path / "saved")
    (tmp_path / "run.py").write_text(SCRIPT)
    output = subprocess.check_output([sys.executable, tmp_path / "run.py", tmp_path / "saved", method, TEXT], text=True)
    doc = nlp(TEXT)
    assert output == f"{results(doc)} {[token.is_stop for token in doc]} {len(doc.spans['keyphrases'])}\n" * 2


def test_bytes_bring_their_settings(nlp, texts):
    other = spacy.blank("en")
    for name, pipe in nlp.pipeline:
        other.add_pipe(name).from_bytes(pipe.to_bytes())
    assert results(other(TEXT)) == results(nlp(TEXT))
    assert other.config["components"]["keyphrases"]["preset"] == "scientific"
    stops = [one.get_pipe("learned_stopwords").partial_fit(texts[:9]) for one in (nlp, other)]
    assert stops[0].ranking == stops[1].ranking and stops[0].stop_words == stops[1].stop_words


def test_a_config_override_applies_on_loading(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    overrides = {"components": {"learned_stopwords": {"slope": -0.5}, "keyphrases": {"top": 1, "preset": "general"}}}
    loaded = spacy.load(tmp_path, config=overrides)
    assert len(loaded(TEXT)._.keyphrases) == 1 and loaded.get_pipe("keyphrases").settings["acronym_boost"] == 1
    assert loaded.get_pipe("learned_stopwords").stop_words < nlp.get_pipe("learned_stopwords").stop_words


def test_a_saved_pipeline_needs_none_of_the_files_that_it_was_made_from(english_tagger, tmp_path):
    (tmp_path / "own").mkdir()
    ranker = shutil.copy(presets.DATA / "rankers/news.msgpack", tmp_path / "own")
    (tmp_path / "own/preset.yml").write_text("max_length: 1")
    english_tagger.add_pipe("keyphrases", config={"ranker": str(ranker), "preset": str(tmp_path / "own/preset.yml")})
    english_tagger.to_disk(tmp_path / "saved")
    shutil.rmtree(tmp_path / "own")
    assert spacy.load(tmp_path / "saved")(TEXT)._.keyphrases == english_tagger(TEXT)._.keyphrases


def test_a_dollar_sign_survives_the_config_file(tmp_path):
    nlp, words = spacy.blank("en"), ["us$", "a$"]
    nlp.add_pipe("learned_stopwords", config={"add": words})
    nlp.add_pipe("keyphrases", config={"exclude": [*words, "kiln"]})
    nlp.to_disk(tmp_path)
    loaded = spacy.load(tmp_path)
    assert loaded.get_pipe("learned_stopwords").stop_words == set(words)
    assert [phrase.text for phrase in loaded.get_pipe("keyphrases").extract("kiln, clay")[0]] == ["clay"]


def test_docs_and_records_travel(nlp):
    doc = nlp(TEXT)
    (copy,) = DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(Vocab())
    assert results(copy) == results(doc) == results(pickle.loads(pickle.dumps(nlp))(TEXT))
    assert pickle.loads(pickle.dumps(doc._.keyphrases)) == doc._.keyphrases
    with pytest.raises(AttributeError):
        doc._.keyphrases[0].text = "other"


def test_threads_share_a_pipeline(nlp, texts):
    expected = pickle.loads(pickle.dumps(nlp)).get_pipe("keyphrases").extract(texts)
    with ThreadPoolExecutor(4) as pool:
        assert [found for (found,) in pool.map(nlp.get_pipe("keyphrases").extract, texts)] == expected


@pytest.mark.parametrize("name", ["learned_stopwords", "keyphrases"])
def test_damage_is_named_and_changes_nothing(nlp, tmp_path, name):
    pipe, before = nlp.get_pipe(name), results(nlp(TEXT))
    good = pipe.to_bytes()
    flipped = good[:500] + bytes([good[500] ^ 1]) + good[501:]
    for damaged in (b"", b"text", good[:-9], flipped, srsly.msgpack_dumps([1])):
        (tmp_path / "state.msgpack").write_bytes(damaged)
        with pytest.raises(ValueError, match=r"state\.msgpack is damaged"):
            pipe.from_disk(tmp_path)
    with pytest.raises(ValueError, match="format version 99"):
        pipe.from_bytes(srsly.msgpack_dumps(srsly.msgpack_loads(good) | {"format_version": 99}))
    assert results(nlp(TEXT)) == before


def test_what_format_1_saved_still_opens():
    """The files in tests/saved/1 are never written again."""
    folder = ROOT / "tests/saved/1"
    nlp = spacy.blank("en")
    for name in ("learned_stopwords", "keyphrases", "fractal_keywords"):
        nlp.add_pipe(name).from_disk(folder / name)
    stops = nlp.get_pipe("learned_stopwords")
    assert stops.ranking == stops.fit_counts(load_counts([folder / "words.counts"], nlp)).ranking
    ranker = presets.read_ranker(str(folder / "ranker.msgpack"))
    assert srsly.msgpack_dumps(ranker.to_dict()) == srsly.msgpack_dumps(nlp.get_pipe("keyphrases").ranker.to_dict())
    (saved,) = DocBin().from_disk(folder / "doc.spacy").get_docs(Vocab())
    doc = nlp(saved.text)
    assert results(doc)[0] == results(saved)[0] and doc._.keywords == saved._.keywords
    assert [(p.text, p.count) for p in saved._.keyphrases] == [("red glaze", 2), ("wood-fired kiln", 1), ("glaze", 2)]
    # Its ranker now has the tagger's tags, so the scores move a little.
    for old in saved._.keyphrases[:2]:
        (new,) = (phrase for phrase in doc._.keyphrases[:2] if (phrase.text, phrase.offsets) == (old.text, old.offsets))
        assert new.score == pytest.approx(old.score, abs=0.2)
