"""Each step of Keyphrase Digger, and the presets."""

import math
import re
from collections import Counter

import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_stopwordness.algorithms.phrases import frequencies

PLAIN = {
    "ranker": "rules",
    "top": None,
    "nested_deduction": 0.0,
    "length_preference": 0.0,
    "position_boost": 0.0,
    "pattern_boosts": [],
    "unmatched_boost": 1.0,
    "fragment_boost": 1.0,
}
NLP = spacy.blank("en")
TEXT = "Clay body. Red clay body. Red clay body. Kiln. Kilns."


def component(**config):
    return NLP.create_pipe("keyphrases", config=PLAIN | config)


def tagged(text):
    doc = NLP.make_doc(text)
    for token in doc:
        token.pos_ = "PUNCT" if token.is_punct else "ADJ" if token.lower_ == "red" else "NOUN"
    return doc


def scores(phrases, text=TEXT):
    text = tagged(text) if isinstance(text, str) else text
    return {phrase.text.lower(): phrase.score for phrase in phrases.extract([text])[0]}


def test_with_every_step_off_the_score_is_the_count():
    expected = {"clay": 3, "body": 3, "clay body": 3, "red clay": 2, "red clay body": 2, "kiln": 2}
    assert scores(component()) == expected


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ({"nested_deduction": 1.0}, {"clay body": 1, "red clay body": 2, "clay": 0}),
        ({"length_preference": 1.0}, {"clay body": 6, "clay": 3}),
        ({"length_preference": -1.0}, {"clay body": 1.5, "clay": 3}),
        ({"position_boost": 1.0}, {"clay": 6, "kiln": 2 + 2 / 1.011**2}),
        ({"pattern_boosts": [["NOUN NOUN", 2]]}, {"clay body": 6, "red clay body": 2}),
        ({"suffix_boosts": {"-dy": 5}}, {"clay body": 15, "clay": 3}),
        ({"specificity": 0.5}, {"clay body": 4.5, "clay": 3, "red clay": 3}),
        ({"group_by": "form"}, {"kiln": 1, "kilns": 1}),
        ({"min_count": 3}, {"clay": 3, "kiln": None}),
        ({"max_length": 2}, {"clay body": 3, "red clay body": None}),
        ({"synonyms": [["kiln", "Red Clay bodies"]]}, {"red clay body": 4, "kiln": None}),
        ({"exclude": ["KILNS", "clay-body"]}, {"kiln": None, "clay body": None, "clay": 3}),
        ({"exclude": ["kiln"], "synonyms": [["body", "kiln"]]}, {"kiln": None, "body": None}),
        ({"length_preference": 1.0, "fragment_boost": 0.5}, {"clay": 1.5, "kiln": 2, "clay body": 6}),
    ],
)
def test_each_step(config, expected):
    found = scores(component(**config))
    assert {phrase: found.get(phrase) for phrase in expected} == pytest.approx(expected)


def test_acronym_boost():
    assert scores(component(acronym_boost=3.0), "CSCW, kiln") == {"cscw": 3, "kiln": 1}


@pytest.mark.parametrize(
    ("idf", "clay", "kiln"),
    [("plain", math.log(5 / 3), math.log(5)), ("lucene", 1 + math.log(5 / 4), 1 + math.log(5 / 2)), ("none", 1, 1)],
)
def test_idf(idf, clay, kiln):
    phrases = component(idf=idf).fit(["clay, clay", "Clay", "red clay", "kiln"])
    assert scores(phrases, "clay, kiln") == pytest.approx({"clay": clay, "kiln": kiln})
    with pytest.raises(ValueError, match="corpus is empty"):
        phrases.fit(["", "the"])
    assert phrases.frequencies.n_documents == 4


def test_idf_stays_bounded_whatever_the_order(texts, monkeypatch):
    monkeypatch.setattr(frequencies, "MAX_PHRASES", 1 << 10)
    monkeypatch.setattr(frequencies, "_FOLDED_SHIFT", np.uint64(54))
    one, other = (component().fit(corpus).frequencies for corpus in (texts, texts[::-1]))
    assert one.folded and len(one.keys) <= 1 << 10
    assert (one.keys.tolist(), one.counts.tolist()) == (other.keys.tolist(), other.counts.tolist())


def test_the_score_is_the_product_of_its_explanation(texts):
    phrases = NLP.create_pipe("keyphrases", config={"preset": "historical"}).fit(texts)
    explained = phrases.explain(texts[0])
    assert [(one.text, one.score) for one in explained] == [(p.text, p.score) for p in phrases.extract(texts[0])[0]]
    assert [math.prod(one.factors.values()) for one in explained] == pytest.approx([one.score for one in explained])


@given(st.lists(st.sampled_from(["ADJ", "NOUN", "ADP", "VERB"]), min_size=1, max_size=12))
def test_patterns_match_as_regular_expressions_do(tags):
    words = [f"w{chr(97 + place)}q" for place in range(len(tags))]
    phrases = component(patterns=["ADJ* NOUN+ ADJ?", "VERB ADP|ADJ NOUN"], max_length=5)
    expected = Counter(
        " ".join(words[start:end])
        for start in range(len(tags))
        for end in range(start + 1, min(start + 5, len(tags)) + 1)
        if re.fullmatch("(ADJ)*(NOUN)+(ADJ)?|VERB(ADP|ADJ)NOUN", "".join(tags[start:end]))
    )
    assert scores(phrases, Doc(NLP.vocab, words, pos=tags)) == expected


def test_users_edit_presets_and_language_files(tmp_path):
    (tmp_path / "mine.yml").write_text("ranker: rules\nmax_length: 1\n")
    (tmp_path / "en.yml").write_text("words:\n  fillers: clay\n", encoding="utf-16")
    config = {"preset": str(tmp_path / "mine.yml"), "language_file": str(tmp_path / "en.yml")}
    assert set(scores(NLP.create_pipe("keyphrases", config=config))) == {"body", "kiln"}
    (tmp_path / "mine.yml").write_text("max_lenght: 1\n")
    with pytest.raises(ValueError, match=r"max_lenght.*mine\.yml"):
        NLP.create_pipe("keyphrases", config=config)


def presets_on(nlp, text, ranker):
    doc = nlp(text)
    configs = [{"preset": name, "ranker": ranker} for name in ("general", "scientific", "news", "historical")]
    return [tuple(scores(nlp.create_pipe("keyphrases", config=config), doc)) for config in configs]


@pytest.mark.parametrize("ranker", [None, "rules"])
def test_presets_differ_and_handle_two_sentences(english_tagger, italian_tagger, texts, ranker):
    assert len(set(presets_on(english_tagger, max(texts, key=len)[:20_000], ranker))) == 4
    assert all(presets_on(english_tagger, "The kiln cooled. Its glaze had cracked.", ranker))
    assert all(presets_on(italian_tagger, "Il forno si raffredda. Lo smalto rosso è rotto.", ranker))


def test_historical_on_italian(italian_tagger, data):
    doc = italian_tagger((data / "books/it/PPI1.txt").read_text(encoding="utf-8")[:150_000])

    def ranked(**config):
        phrases = italian_tagger.create_pipe("keyphrases", config={"preset": "historical", "top": None} | config)
        return phrases.extract([doc])[0]

    shapes = {" ".join(token.pos_ for token in phrase.spans_in(doc)[0]) for phrase in ranked()[:200]}
    assert {"NOUN ADJ", "NOUN ADP NOUN"} <= shapes
    lifted, plain = (
        next(rank for rank, phrase in enumerate(found) if phrase.text.endswith("ismo"))
        for found in (ranked(), ranked(suffix_boosts={}))
    )
    assert lifted < plain


def test_lemma_grouping_in_italian(italian_tagger):
    italian_tagger.add_pipe("keyphrases", config={"preset": "historical"})
    best = italian_tagger("Studiamo le lingue straniere. Una lingua straniera è utile.")._.keyphrases[0]
    assert (best.text, best.count) == ("lingue straniere", 2)
