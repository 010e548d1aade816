"""The components among others: sourced, doubled, disabled, reconfigured, saved and trained."""

import subprocess
import sys

import pytest
import spacy
from conftest import LETTERS, ROOT
from spacy.language import Language
from spacy.training import Example
from spacy.training.loop import create_evaluation_callback

import spacy_stopwordness
from spacy_stopwordness import saving
from spacy_stopwordness.algorithms.phrases.settings import Settings
from spacy_stopwordness.components import phrase_component, presets

pytestmark = pytest.mark.filterwarnings("ignore:.*learns nothing")
TEXT = "The kiln, the glaze, the clay."
ALL = {"top": None, "ranker": "rules"}


def found(records):
    return {record.text for record in records}


def pipeline(*components, lang="en"):
    nlp = spacy.blank(lang)
    for number, (kind, config) in enumerate(components):
        nlp.add_pipe(kind, f"{kind}{number}" if kind in nlp.pipe_names else kind, config=config)
    return nlp


def reloaded(nlp, folder, **overrides):
    nlp.to_disk(folder)
    return spacy.load(folder, config={"components": overrides} if overrides else {})


def sourced(source):
    nlp = spacy.blank("en")
    for name in source.pipe_names:
        nlp.add_pipe(name, source=source)
    return nlp


@Language.component("glaze_is_a_verb")
def glaze_is_a_verb(doc):
    for token in doc:
        token.pos_ = {"glaze": "VERB", "kiln": "NOUN", "clay": "NOUN"}.get(token.text, "DET")
    return doc


def test_a_bound_component_reads_with_its_new_pipeline():
    nlp = sourced(pipeline(("keyphrases", ALL)))
    nlp.add_pipe("glaze_is_a_verb", first=True)
    phrases = nlp.get_pipe("keyphrases")
    assert found(nlp(TEXT)._.keyphrases) == {"kiln", "clay"}
    assert phrases.bind(nlp).extract(TEXT) == [nlp(TEXT)._.keyphrases]
    with pytest.raises(ValueError, match="not in this pipeline"):
        phrases.bind(spacy.blank("en"))


def test_a_sourced_stop_list_needs_no_binding(texts, tmp_path):
    source = pipeline(("learned_stopwords", {"set_is_stop": True, "add": ["kiln"]}))
    stops = source.get_pipe("learned_stopwords").fit(texts[:20])
    nlp = sourced(source)
    nlp.add_pipe("keyphrases", config=ALL)
    doc = nlp(TEXT)
    assert doc[1].is_stop and doc[1:2].as_doc()[0]._.is_learned_stop and "kiln" not in found(doc._.keyphrases)
    stops.recut(-0.05).add_words(["clay"])
    assert nlp("clay")[0].is_stop
    loaded = reloaded(nlp, tmp_path)
    assert loaded.get_pipe("learned_stopwords").stop_words == stops.stop_words
    assert loaded.config["components"]["learned_stopwords"]["slope"] == -0.05
    assert reloaded(nlp, tmp_path, learned_stopwords={"slope": -2.0}).get_pipe(stops.name).settings["slope"] == -2


def test_sourced_keyphrases_follow_the_stop_list_of_their_new_pipeline():
    source = pipeline(("learned_stopwords", {"add": ["kiln"]}), ("keyphrases", ALL))
    nlp = spacy.blank("en")
    nlp.add_pipe("keyphrases", "renamed", source=source)
    assert found(nlp(TEXT)._.keyphrases) == {"kiln", "glaze", "clay"}
    nlp.add_pipe("learned_stopwords", config={"add": ["clay"]}, first=True)
    assert found(nlp(TEXT)._.keyphrases) == {"kiln", "glaze"}
    assert found(source(TEXT)._.keyphrases) == {"glaze", "clay"}


def test_keyphrases_follow_the_list_that_marked_the_doc():
    lists = [("learned_stopwords", {"add": [word]}) for word in ("kiln", "clay")]
    nlp = pipeline(*lists, ("keyphrases", ALL))
    doc = nlp(TEXT)
    assert [token.text for token in doc if token._.is_learned_stop] == ["The", "the", "the", "clay"]
    assert found(doc._.keyphrases) == found(nlp.get_pipe("keyphrases").extract(TEXT)[0]) == {"kiln", "glaze"}
    assert found(nlp(TEXT, disable=["learned_stopwords1"])._.keyphrases) == {"glaze", "clay"}
    (bare,) = nlp.pipe([TEXT], disable=["learned_stopwords", "learned_stopwords1"])
    assert found(bare._.keyphrases) == {"kiln", "glaze", "clay"}
    with nlp.select_pipes(enable="keyphrases"):
        assert nlp.get_pipe("keyphrases").extract(TEXT) == [bare._.keyphrases]


def test_a_stop_list_applies_from_after_keyphrases_too():
    nlp = pipeline(("keyphrases", ALL), ("learned_stopwords", {"add": ["kiln"]}))
    assert found(nlp(TEXT)._.keyphrases) == {"glaze", "clay"}


def test_two_keyphrases_components_keep_their_own_results():
    nlp = pipeline(("keyphrases", ALL), ("keyphrases", ALL | {"exclude": ["kiln"], "spans_key": "few"}))
    doc = nlp(TEXT)
    assert found(doc._.keyphrases) == found(doc.spans["keyphrases"]) == {"kiln", "glaze", "clay"}
    assert found(doc._.keyphrases_by_key["few"]) == found(doc.spans["few"]) == {"glaze", "clay"}
    assert found(nlp(TEXT, disable=["keyphrases"])._.keyphrases) == {"glaze", "clay"}
    example = Example.from_dict(nlp.make_doc(TEXT), {})
    example.reference._.keyphrases = ["kiln"]
    scores = nlp.evaluate([example])
    assert (scores["keyphrases_r@5"], scores["keyphrases_few_r@5"]) == (1, 0)
    with pytest.warns(UserWarning, match="spans_key of its own"):
        pipeline(("keyphrases", {}), ("keyphrases", {}))(TEXT)


@pytest.mark.parametrize("word", ["${price}", "${paths.train}", "us$", "$$", "${"])
def test_dollar_signs_outlast_saving(word, tmp_path):
    nlp = pipeline(("learned_stopwords", {"add": [word]}), ("keyphrases", {"synonyms": [[word, "kiln"]]}))
    nlp.get_pipe("learned_stopwords").keep_words([word + "s"])
    twice = reloaded(reloaded(nlp, tmp_path / "once"), tmp_path / "twice")
    for copy in twice, sourced(twice), spacy.util.load_model_from_config(twice.config):
        stops = copy.get_pipe("learned_stopwords")
        assert (stops.added_words, stops.kept_words) == ({word}, {word + "s"})


def test_a_configs_variables_stay_variables():
    components = {"learned_stopwords": {"factory": "learned_stopwords", "add": ["${paths.word}"]}}
    config = spacy.blank("en").config.merge({"paths": {"word": "kiln"}, "components": components})
    config["nlp"]["pipeline"], config.is_interpolated = ["learned_stopwords"], False
    nlp = spacy.util.load_model_from_config(config)
    assert nlp.get_pipe("learned_stopwords").stop_words == {"kiln"}
    assert nlp.config["components"]["learned_stopwords"]["add"] == ["${paths.word}"]


def test_an_override_removes_words(tmp_path):
    nlp = pipeline(("learned_stopwords", {"add": ["kiln"]}))
    nlp.get_pipe("learned_stopwords").keep_words(["not"])
    stops = reloaded(nlp, tmp_path, learned_stopwords={"add": ["clay"], "keep": []}).get_pipe("learned_stopwords")
    assert (stops.added_words, stops.kept_words) == ({"clay"}, set())


def test_reconfiguring_equals_making_anew(texts, tmp_path):
    settings = {"cutoff": {"@stopword_cutoffs": "spacy_stopwordness.slope.v1", "slope": -0.05}, "add": ["kiln"]}
    nlp = pipeline(("learned_stopwords", {"add": ["clay"], "set_is_stop": True}))
    stops = nlp.get_pipe("learned_stopwords").fit(texts[:20]).reconfigure(set_is_stop=False, **settings)
    anew = pipeline(("learned_stopwords", settings)).get_pipe("learned_stopwords").fit(texts[:20])
    assert stops.stop_words == anew.stop_words == reloaded(nlp, tmp_path).get_pipe(stops.name).stop_words
    assert [token.is_stop for token in nlp("the clay kiln")] == [True, False, False]


@pytest.mark.parametrize(
    "settings", [{"measure": "domain"}, {"slope": 1.0}, {"add": "kiln"}, {"slop": -1}, {"add": ["a"], "base": "x"}]
)
def test_a_refused_setting_changes_nothing(texts, settings):
    nlp = pipeline(("learned_stopwords", {}))
    stops = nlp.get_pipe("learned_stopwords").fit(texts[:5])
    before = stops.to_bytes(), nlp.config.to_str()
    with pytest.raises(ValueError):
        stops.reconfigure(**settings)
    assert (stops.to_bytes(), nlp.config.to_str()) == before


def test_what_cannot_serve_new_settings_is_forgotten(texts):
    nlp = pipeline(("learned_stopwords", {}), ("keyphrases", {}))
    stops, phrases = (pipe.fit(texts[:5]) for _, pipe in nlp.pipeline)
    assert not stops.reconfigure(measure="domain", allow_reset=True).is_fitted
    assert phrases.reconfigure(top=1).frequencies and not phrases.reconfigure(group_by="form").frequencies


def test_the_command_line_changes_a_setting_without_the_rankers_file(tmp_path):
    ranker = tmp_path / "ranker.msgpack"
    presets.write_ranker(presets.read_ranker("news"), ranker)
    pipeline(("keyphrases", {"ranker": str(ranker)})).to_disk(tmp_path / "saved")
    ranker.unlink()
    (tmp_path / "text.txt").write_text(TEXT)
    command = ["keyphrases", tmp_path / "text.txt", "--model", tmp_path / "saved", "--top", "2"]
    output = subprocess.check_output([sys.executable, "-m", "spacy_stopwordness", *command], text=True)
    assert sum(word in output for word in ("kiln", "glaze", "clay")) == 2


def test_a_language_without_a_list_saves_its_network(monkeypatch, tmp_path):
    nlp = pipeline(("keyphrases", {}), lang="xx")
    nlp.to_disk(tmp_path)
    of_a_later_release = object()
    monkeypatch.setattr(phrase_component, "shipped_network", lambda: of_a_later_release)
    assert spacy.load(tmp_path)(TEXT)._.keyphrases == nlp(TEXT)._.keyphrases != []


def test_parts_can_be_excluded(texts):
    kinds = ("learned_stopwords", {"add": ["kiln"]}), ("keyphrases", {"top": 2})
    stops, phrases = (pipe.fit(texts[:5]) for _, pipe in pipeline(*kinds).pipeline)

    def fresh(kind):
        return spacy.blank("en").add_pipe(kind)

    assert fresh(stops.kind).from_bytes(stops.to_bytes(exclude=["counts"])).stop_words == {"kiln"}
    assert fresh(stops.kind).from_bytes(stops.to_bytes(), exclude=["settings"]).stop_words == set(stops.learned_words)
    copy = fresh(phrases.kind).from_bytes(phrases.to_bytes(exclude=["frequencies"]))
    assert (copy.top, copy.frequencies) == (2, None)
    for pipe in stops, phrases, fresh("fractal_keywords"):
        for part in "settings", *pipe.parts:
            data = pipe.to_bytes(exclude=[part])
            assert part in saving.loads(pipe.kind, pipe.to_bytes()).keys() - saving.loads(pipe.kind, data).keys()
            fresh(pipe.kind).from_bytes(data)
    with pytest.warns(UserWarning, match="It can exclude: settings"):
        phrases.to_bytes(exclude=["idf"])


def test_a_bag_is_read_by_partition(texts):
    dask, bags = pytest.importorskip("dask"), pytest.importorskip("dask.bag")

    class Guarded(bags.Bag):
        def __iter__(self):
            pytest.fail("The whole bag came to this process.")

    plain = bags.from_sequence(texts[:9], npartitions=3)
    bag = Guarded(plain.dask, plain.name, plain.npartitions)
    phrases, expected = (spacy.blank("en").add_pipe("keyphrases") for _ in range(2))
    keywords = spacy.blank("en").add_pipe("fractal_keywords")
    with dask.config.set(scheduler="synchronous"):
        assert phrases.fit(bag).extract(bag) == expected.fit(texts[:9]).extract(texts[:9])
        assert keywords.extract(bag) == keywords.extract(texts[:9])


def test_a_perfect_classifier_scores_1_in_training():
    nlp = pipeline(("textcat", {}), ("keyphrases", {}))
    nlp.evaluate = lambda *_, **__: {"cats_score": 1.0, "keyphrases_f@10": 0.1}
    score, _ = create_evaluation_callback(nlp, lambda _: [], nlp.config["training"]["score_weights"])()
    assert score == 1


def test_a_setting_that_a_saved_pipeline_lacks_takes_its_default():
    state = saving.loads("keyphrases", pipeline(("keyphrases", {"top": 2})).get_pipe("keyphrases").to_bytes())
    del state["settings"]["spans_key"], state["settings"]["max_length"]
    phrases = spacy.blank("en").add_pipe("keyphrases").from_bytes(saving.dumps("keyphrases", state))
    assert (phrases.top, phrases.spans_key) == (2, "keyphrases")
    assert Settings.of(state["preset"] | {"retired": 1}, {}).max_length == phrases.settings["max_length"]


def test_a_whole_pipeline_of_format_1_opens(tmp_path):
    folder = ROOT / "tests/saved/1/pipeline"
    old = spacy.load(folder)
    for nlp in old, reloaded(old, tmp_path):
        stops = nlp.get_pipe("learned_stopwords")
        assert (stops.added_words, stops.kept_words) == ({"kiln", "us$", "oven"}, {"not"})
        assert stops.settings["slope"] == -0.25 and "the" in stops.learned_words
        assert nlp.get_pipe("keyphrases").frequencies and nlp.config["nlp"]["tokenizer"] == LETTERS["nlp"]["tokenizer"]
        doc = nlp("the kiln the glaze the clay the oven")
        assert found(doc._.keyphrases) == {"glaze"} and len(doc._.keywords) == 2
    overridden = spacy.load(folder, config={"components.learned_stopwords.add": []})
    assert not overridden.get_pipe("learned_stopwords").added_words


def test_names_are_exported_lazily():
    subprocess.check_call([sys.executable, "-c", "import sys, spacy_stopwordness; assert 'numpy' not in sys.modules"])
    assert all(getattr(spacy_stopwordness, name) is not None for name in spacy_stopwordness.__all__)
    assert isinstance(spacy.blank("en").add_pipe("keyphrases"), spacy_stopwordness.Keyphrases)
    assert not hasattr(spacy_stopwordness, "Nothing")
