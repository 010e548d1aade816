"""The `fractal_keywords` component."""

import pickle
import subprocess
import sys

import pytest
import spacy
from conftest import read_jsonl
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import DocBin

from spacy_stopwordness.algorithms.keywords.ranking import MEASURES

NOTE = "The Kiln cools. A kiln is hot, and the glaze in the kiln is a copper glaze."
EN = spacy.blank("en")


def pipeline(lang="en", **config):
    nlp = spacy.blank(lang)
    return nlp, nlp.add_pipe("fractal_keywords", config=config)


def words_of(keywords):
    return [keyword.text for keyword in keywords]


def test_in_a_long_text_a_clustered_word_beats_frequent_ones():
    filler = "the potter turns the wheel and waits . " * 2000
    nlp, _ = pipeline(top=1)
    doc = nlp(filler + "glaze on Glaze on glaze " * 5 + filler)
    (keyword,) = doc._.keywords
    assert (keyword.text, keyword.count) == ("glaze", 15)
    assert [span.text for span in keyword.spans_in(doc)] == ["glaze", "Glaze", "glaze"] * 5


def test_a_short_text_is_counted_without_stop_words():
    nlp, _ = pipeline()
    keywords = nlp("🔥 " + NOTE)._.keywords
    assert words_of(keywords) == ["kiln", "glaze", "cools", "copper", "hot"]
    assert [("🔥 " + NOTE)[start:end] for start, end in keywords[0].offsets] == ["Kiln", "kiln", "kiln"]


def test_a_short_text_needs_no_stop_list():
    nlp, _ = pipeline("xx", top=2)
    text = "Mae y crochenydd yn y gweithdy ac y mae y crochenydd yn tanio yr odyn yn y gweithdy."
    assert words_of(nlp(text)._.keywords) == ["crochenydd", "gweithdy"]


def test_addresses_are_not_keywords():
    nlp, _ = pipeline()
    assert words_of(nlp("Charts are at https://example.org/kiln or from desk@example.org.")._.keywords) == ["Charts"]


@pytest.mark.parametrize("with_list", [True, False])
def test_abstracts_get_few_stop_words(data, with_list):
    nlp, pipe = pipeline("en" if with_list else "xx")
    nlp.tokenizer = EN.tokenizer
    tops = pipe.extract(document["text"] for document in read_jsonl(data / "keyphrases/inspec-dev.jsonl"))
    snowball = set((data / "snowball/en.txt").read_text("utf-8").split())
    found = [word.lower() in snowball for top in tops for word in words_of(top)]
    assert all(tops)
    assert sum(found) < 0.05 * len(found)


@pytest.mark.parametrize("measure", MEASURES)
def test_texts_with_few_or_no_words(measure):
    nlp, pipe = pipeline(measure=measure)
    texts = ["", " ", "?!", "and of the", "kiln", ""]
    expected = [[], [], [], [], ["kiln"], []]
    assert [words_of(doc._.keywords) for doc in nlp.pipe(texts)] == expected
    assert list(map(words_of, pipe.extract(texts))) == expected
    assert pipe.extract([]) == pipe.ranking("") == []


@pytest.mark.parametrize("measure", MEASURES)
def test_one_word_100_000_times_does_not_cluster(measure):
    ((keyword,),) = EN.create_pipe("fractal_keywords", config={"measure": measure}).extract("kiln " * 100_000)
    assert keyword.count == 100_000
    assert keyword.score == pytest.approx(0, abs=1e-3)


@given(
    st.lists(st.lists(st.sampled_from(["Kiln", "kiln,", "ash", "the", "isn’t", "\n\n", "7"])).map(" ".join)),
    st.sampled_from(MEASURES),
)
def test_a_batch_of_texts_gives_what_each_doc_gives(texts, measure):
    pipe = EN.create_pipe("fractal_keywords", config={"measure": measure, "top": 3, "min_length": 5})
    assert pipe.extract(texts) == [pipe(EN(text))._.keywords for text in texts]


def test_selection_by_top_threshold_and_count(texts):
    def keywords(**settings):
        return EN.create_pipe("fractal_keywords", config=settings).extract("\n".join(texts))[0]

    everything = keywords(top=None)
    assert [k.score for k in everything] == sorted((k.score for k in everything), reverse=True)
    assert keywords() == everything[:10]
    assert keywords(top=None, threshold=12) == [k for k in everything if k.score >= 12] != []
    assert keywords(min_count=100) == [k for k in everything if k.count >= 100][:10]


def test_max_length_is_no_limit():
    nlp, pipe = pipeline()
    expected = nlp(NOTE * 20)._.keywords
    nlp.max_length = 100
    assert pipe.extract(NOTE * 20) == [expected]


def test_stream_is_lazy():
    texts = iter([NOTE * 1000] * 100)
    assert next(pipeline()[1].stream(texts))[0].text == "kiln"
    assert len(list(texts)) > 80


def test_profiles_of_many_words():
    _, pipe = pipeline()
    profiles = pipe.profiles(NOTE, ["KILN", "glaze", "absent"])
    assert {word: p.positions.tolist() for word, p in profiles.items()} == {"KILN": [1, 4, 12], "glaze": [9, 16]}
    with pytest.raises(ValueError, match="'absent' is not a word"):
        pipe.profile(NOTE, "absent")
    with pytest.raises(TypeError, match="one text"):
        pipe.ranking([NOTE, NOTE])


@pytest.mark.parametrize(
    "config", [{"measure": "tfidf"}, {"top": 0}, {"parts": 1}, {"min_count": 0}, {"threshold": float("nan")}]
)
def test_bad_settings_are_named(config):
    with pytest.raises(ValueError, match=next(iter(config))):
        EN.create_pipe("fractal_keywords", config=config)


def test_saving(tmp_path):
    nlp, pipe = pipeline(measure="entropy", top=2, parts=3)
    expected = nlp(NOTE)._.keywords
    nlp.to_disk(tmp_path)
    assert spacy.load(tmp_path)(NOTE)._.keywords == expected
    assert pipeline()[1].from_bytes(pipe.to_bytes()).extract(NOTE) == [expected]
    overridden = spacy.load(tmp_path, config={"components.fractal_keywords.top": 1})
    assert overridden(NOTE)._.keywords == expected[:1]


def test_keywords_survive_docbin_and_pickle():
    nlp, _ = pipeline()
    doc = nlp(NOTE)
    (back,) = (
        DocBin(store_user_data=True).from_bytes(DocBin(store_user_data=True, docs=[doc]).to_bytes()).get_docs(EN.vocab)
    )
    assert back._.keywords == pickle.loads(pickle.dumps(doc._.keywords)) == doc._.keywords != []


@pytest.mark.parametrize("method", ["spawn"] if sys.platform == "win32" else ["fork", "spawn"])
def test_several_processes(method, tmp_path):
    script = tmp_path / "run.py"
    script.write_text(f"""
import multiprocessing, spacy
if __name__ == "__main__":
    multiprocessing.set_start_method({method!r})
    nlp = spacy.blank("en")
    pipe = nlp.add_pipe("fractal_keywords")
    texts = [{NOTE!r}, "", "Clay shrinks."]
    expected = [nlp(text)._.keywords for text in texts]
    assert expected[0]
    assert [doc._.keywords for doc in nlp.pipe(texts, n_process=2, batch_size=1)] == expected
    assert pipe.extract(texts, processes=2) == expected
""")
    subprocess.run([sys.executable, script], check=True, timeout=300)
