"""The `function_words` measure: its counts, its results, its weights and its training."""

import json
import random
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
import spacy
from conftest import LETTERS, read_jsonl
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_stopwordness import function_words, saving
from spacy_stopwordness.components import stopword_component
from spacy_stopwordness.function_words import find_function_words, read_network, shipped_network
from spacy_stopwordness.languages.tagger import builtin_tagger
from spacy_stopwordness.training.function_words import CONTENT_TAGS, FUNCTION_TAGS, train_function_words
from spacy_stopwordness.words.behaviour import BEHAVIOUR, WINDOWS
from spacy_stopwordness.words.counts import WORD_CLASSES
from spacy_stopwordness.words.reader import read_batch
from spacy_stopwordness.words.tokens import UNIVERSAL_TAGS
from spacy_stopwordness.words.word_classes import CLASSES

NLP = spacy.blank("en")
PIECES = ["a", "of", "the", "kiln", "glazes", "Ada", ".", ",", "-", "7", "\n\n"]
corpora = st.lists(st.lists(st.sampled_from(PIECES), max_size=50).map(" ".join), min_size=1, max_size=5)


def pipeline(lang="en", measure="function_words", **config):
    nlp = spacy.blank(lang)
    return nlp, nlp.add_pipe("learned_stopwords", config={"measure": measure, **config})


def with_weights(path):
    return {"@stopword_measures": "spacy_stopwordness.function_words.v1", "weights": str(path)}


def found_in(texts):
    tokens = read_batch(NLP, texts, layout=True)
    marks = find_function_words(tokens, shipped_network())
    return [{tokens.lexicon.forms[form].lower() for form in tokens.forms[a:b][marks[a:b]]} for a, b in spans(tokens)]


def spans(tokens):
    return zip(tokens.offsets, tokens.offsets[1:], strict=False)


@given(corpora)
def test_behaviour_follows_a_plain_count(corpus):
    expected = Counter()
    for text in corpus:
        tokens, seen = ["\n\n", *filter(None, text.split(" ")), "\n\n"], []
        for left, token, right in zip(tokens, tokens[1:], tokens[2:], strict=False):
            if token.isalpha():
                word = token.lower()
                expected[word, "after_end"] += left in (".", "\n\n")
                expected[word, "before_comma"] += right == ","
                expected[word, "before_number"] += right == "7"
                expected[word, "after_short"] += left in ("a", "of")
                for window in WINDOWS:
                    expected[word, f"again_{window}"] += word in seen[-window:]
                    expected[word, f"room_{window}"] += len(seen[-window:])
                seen.append(word)
    counts = NLP.create_pipe("learned_stopwords", config={"measure": "function_words"}).count(corpus)
    assert {key: counts["behaviour"][counts.words.index(key[0]), BEHAVIOUR.index(key[1])] for key in expected} == dict(
        expected
    )


@pytest.mark.parametrize("measure", ["function_words", "domain"])
def test_texts_docs_and_parts_in_any_order_agree(texts, measure):
    nlp, stops = pipeline(measure=measure)
    expected = stops.fit(texts).ranking
    shuffled = random.Random(0).sample(texts, len(texts))
    other = pipeline(measure=measure)[1].fit(map(nlp.make_doc, shuffled[:20]))
    assert other.partial_fit(["", "?"]).partial_fit([]).partial_fit(shuffled[20:]).ranking == expected


@pytest.mark.parametrize("case", [str, str.lower, str.upper, str.title])
def test_finds_more_than_tdf_and_no_subject_in_any_case(texts, case):
    found, known = pipeline()[1].fit(map(case, texts)).stop_words, NLP.Defaults.stop_words
    assert len(found & known) >= 2 * len(pipeline(measure="tdf")[1].fit(texts).stop_words & known)
    assert len(found & known) >= 0.8 * len(found) and not found & {"object", "class", "python"}


def test_a_documents_function_words_do_not_depend_on_its_batch(texts):
    batch = ["", "?!", "kiln", *texts[:30], ""]
    together = found_in(batch)
    assert together == [found_in([text])[0] for text in batch] == found_in(batch[::-1])[::-1]
    assert together[:3] == [set()] * 3 and {"the", "of"} <= set().union(*together)


def test_a_short_text_keeps_its_subject():
    text = (
        "The kiln is the heart of a pottery. A kiln heats clay until the clay turns to stone, and the glaze on the "
        "clay melts to glass. Ada loads the kiln in the morning, and Ada opens it at the end of the week."
    )
    (found,) = found_in([text])
    assert "the" in found and not found & {"kiln", "clay", "glaze", "ada"}


def test_function_words_come_with_any_measure_if_the_language_has_no_list(texts):
    assert pipeline(measure="tdf")[1].fit(texts).function_words == set()
    assert "behaviour" not in pipeline(measure="tdf")[1].count(texts).collected
    _, stops = pipeline("xx", "tdf", keep=["of"])
    assert stops.function_words == set()
    expected = pipeline("xx")[1].fit(texts).stop_words - {"of"}
    assert stops.fit(texts).function_words == expected != stops.stop_words
    assert pipeline("xx", "tdf")[1].from_bytes(stops.to_bytes()).function_words == expected


@pytest.mark.parametrize("is_fitted", [False, True])
@pytest.mark.parametrize(("lang", "measure"), [("en", "function_words"), ("en", "domain"), ("xx", "tdf")])
def test_new_shipped_weights_never_change_a_saved_pipeline(texts, tmp_path, monkeypatch, lang, measure, is_fitted):
    nlp, stops = pipeline(lang, measure)
    if is_fitted:
        stops.fit(texts[:10])
    nlp.to_disk(tmp_path)
    stops.fit(texts)
    newer = read_network(function_words.SHIPPED)
    newer.means = newer.means + 1
    monkeypatch.setattr(stopword_component, "shipped_network", lambda: newer)
    assert pipeline(lang, measure)[1].fit(texts).function_words != stops.function_words
    loaded = spacy.load(tmp_path).get_pipe("learned_stopwords")
    loaded = loaded.partial_fit(texts[10:]) if is_fitted else loaded.fit(texts)
    assert (loaded.ranking, loaded.function_words) == (stops.ranking, stops.function_words)


def test_a_new_process_finds_the_measures_and_loads_them_late():
    code = """
import sys, spacy
nlp = spacy.blank("en")
assert "spacy_stopwordness.algorithms.network" not in sys.modules
for name in ("function_words", "domain"):
    for measure in (name, {"@stopword_measures": f"spacy_stopwordness.{name}.v1"}):
        assert nlp.create_pipe("learned_stopwords", config={"measure": measure}).fit("a b c " * 50).ranking
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_own_weights_are_seeded_and_travel_with_the_pipeline(texts, tmp_path):
    # Tags that no real treebank has, so that the result can only come from these weights.
    words = [token.text for token in NLP.make_doc(" ".join(texts)[:40_000]) if not token.is_space]
    tags = ["DET" if len(word) > 6 else "NOUN" for word in words]
    (tmp_path / "long.jsonl").write_text(json.dumps({"words": words, "upos": tags}))
    weights = tmp_path / "weights"
    train_function_words(tmp_path, weights)
    train_function_words(tmp_path, tmp_path / "again")
    assert weights.read_bytes() == (tmp_path / "again").read_bytes()
    assert read_network(weights).features == shipped_network().features
    nlp, stops = pipeline(measure=with_weights(weights))
    nlp.to_disk(tmp_path / "pipeline")
    weights.unlink()
    found = spacy.load(tmp_path / "pipeline").get_pipe("learned_stopwords").fit(texts).stop_words
    assert found == stops.fit(texts).stop_words and len(found) > 20 and min(map(len, found)) > 4


def test_bad_weights_are_refused_before_the_corpus_is_read(tmp_path):
    saving.write("keyphrases", tmp_path / "other", {})
    corpus = iter(["Clay shrinks."])
    with pytest.raises(ValueError, match="holds saved keyphrases data"):
        pipeline(measure=with_weights(tmp_path / "other"))[1].fit(corpus)
    with pytest.raises(FileNotFoundError):
        pipeline(measure=with_weights(tmp_path / "missing"))[1].fit(corpus)
    assert list(corpus) == ["Clay shrinks."]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "no .jsonl treebanks"),
        ("", "holds no words"),
        ('{"text": "a"}', 'Document 1 .* needs "words" and "upos"'),
        ('{"words": ["a"], "upos": []}', "not as many"),
        ('{"words": ["a", "a"], "upos": ["DT", "DT"]}', "Universal Dependencies tags"),
    ],
)
def test_bad_treebanks(tmp_path, content, message):
    if content is not None:
        (tmp_path / "bank.jsonl").write_text(content)
    with pytest.raises(ValueError, match=message):
        train_function_words(tmp_path, tmp_path / "weights")
    assert not (tmp_path / "weights").exists()


def test_a_language_that_training_never_saw(data, tmp_path):
    for lang in ("cs", "de", "en", "es", "fi", "sv", "wo", "zh"):
        (tmp_path / f"{lang}.jsonl").symlink_to(data / "treebanks" / f"{lang}.jsonl")
    train_function_words(tmp_path, tmp_path / "weights")
    documents = read_jsonl(data / "treebanks/el.jsonl")[:15]
    tags = {word.lower(): tag for d in documents for word, tag in zip(d["words"], d["upos"], strict=True)}
    hits = {}
    for name, measure in (("tdf", "tdf"), ("trained", with_weights(tmp_path / "weights"))):
        nlp, stops = pipeline("xx", measure, slope=-0.25)
        stops.fit(Doc(nlp.vocab, document["words"]) for document in documents)
        judged = [tags[word] for word in stops.stop_words if tags[word] in FUNCTION_TAGS + CONTENT_TAGS]
        hits[name] = np.isin(judged, FUNCTION_TAGS)
    assert hits["trained"].mean() >= 0.85 and hits["trained"].sum() >= 1.5 * hits["tdf"].sum()


@pytest.mark.parametrize("settings", [{}, LETTERS])
@pytest.mark.parametrize(
    ("book", "names"),
    [("TTM", "artagnan d'artagnan athos porthos aramis milady"), ("TBA", "dick"), ("M-D", "ahab whale stubb")],
)
def test_no_hero_is_a_stop_word(data, settings, book, names):
    stops = spacy.blank("en", config=settings).add_pipe("learned_stopwords", config={"measure": "function_words"})
    stops.fit((data / f"books/en/{book}.txt").read_text(encoding="utf-8"))
    assert {"the", "we", "or", "i"} <= stops.stop_words and not stops.stop_words & set(names.split())


def test_the_tagger_finds_the_function_words_that_are_rare(texts):
    tagged, untagged = (pipeline(lang)[1].fit(texts).stop_words for lang in ("en", "xx"))
    assert {"themselves", "among", "how"} <= tagged - untagged
    assert not tagged & {"call", "name", "top", "object"}


def test_counts_without_tags_are_judged_by_the_network_alone(texts):
    _, stops = pipeline()
    counts = stops.count(texts)
    del counts.columns[WORD_CLASSES]
    assert stops.fit_counts(counts).partial_fit(["The kiln."]).stop_words > {"the", "of"}
    assert "themselves" not in stops.stop_words


def test_word_classes_follow_a_plain_count():
    corpus = ["The old kiln door is hot.\n\nKiln doors, old kilns", "Door the"]
    expected = Counter()
    for paragraph in "\n\n".join(corpus).split("\n\n"):
        tokens = read_batch(NLP, [paragraph], layout=True)
        rows = builtin_tagger("en").probabilities(tokens.lexicon, tokens.forms, np.arange(len(tokens.forms)) == 0)
        words = [tokens.lexicon.forms[form].lower() for form in tokens.forms]
        tags = [dict(zip(UNIVERSAL_TAGS, row, strict=True)) for row in rows.tolist()]
        nominal = [(t["NOUN"] + t["PROPN"] + t["ADJ"]) * w.isalpha() for w, t in zip(words, tags, strict=True)] + [0]
        for place, word in enumerate(words):
            expected[word, "function"] += sum(tags[place][tag] for tag in FUNCTION_TAGS)
            expected[word, "compound"] += nominal[place] * max(nominal[place - 1], nominal[place + 1]) // 255
    counts = pipeline()[1].count(corpus)
    for name in "function", "compound":
        assert counts[WORD_CLASSES][:, CLASSES.index(name)].tolist() == [expected[word, name] for word in counts.words]
