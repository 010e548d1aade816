"""`learned_stopwords` as users call it."""

import random
import unicodedata

import pytest
import spacy
from spacy.matcher import Matcher
from spacy.tokens import Doc


def pipeline(lang="en", **config):
    nlp = spacy.blank(lang)
    return nlp, nlp.add_pipe("learned_stopwords", config=config)


def marked(doc):
    return [token.text for token in doc if token._.is_learned_stop]


def varied(common, rare, n=300):
    """Texts that all hold the common words, and a few of the rare ones."""
    rng = random.Random(0)
    weights = [1 / (rank + 20) for rank in range(len(rare))]
    return [" ".join([*common, *rng.choices(rare, weights, k=6)]) for _ in range(n)]


FILLER = [a + b + "x" for a in "bcdfghjklm" for b in "aeiouy"]


def test_case_does_not_matter(texts):
    nlp, stops = pipeline()
    stops.fit(texts)
    assert {"The", "THE", "the"} <= set(marked(nlp("The kiln cools. THE glaze sets on the rim.")))


def test_apostrophes_and_composition_do_not_matter():
    nlp, stops = pipeline()
    decomposed = unicodedata.normalize("NFD", "café")
    stops.fit(varied(["It isn't dry and it isn’t cold.", "café", decomposed], FILLER))
    assert dict(stops.ranking)["n't"] == dict(stops.ranking)["café"] == 600 * 300
    first, second = [token for token in nlp("It isn't dry and it isn’t cold.") if token.norm_ == "not"]
    assert first._.is_learned_stop and second._.is_learned_stop
    assert first._.stopwordness == second._.stopwordness > 0


def test_turkish_capitals():
    _, stops = pipeline("tr")
    assert stops.count("İçin için ILIK ılık").words == ["için", "ılık"]


def test_numbers_punctuation_and_spaces_are_not_words():
    _, stops = pipeline("fr")
    assert stops.count("l'eau , 3,5 \n\n 1999 ! 🔥").words == ["eau", "l'"]


def test_hindi_words_keep_their_vowel_signs():
    _, stops = pipeline("hi")
    sentence = "किसान खेत में पानी देता है"
    assert stops.count(sentence).words == sorted(sentence.split())
    assert {"में", "है"} <= stops.fit([sentence, *varied(["में", "है"], FILLER)]).stop_words


def test_spanish_needs_no_list():
    _, stops = pipeline("es")
    stops.fit(["El horno de la casa se calienta.", *varied(["el", "de", "la"], FILLER)])
    assert {"el", "de", "la"} <= stops.stop_words and "horno" not in stops.stop_words


def test_words_of_every_text_outrank_a_word_frequent_in_few():
    _, stops = pipeline()
    scores = dict(stops.fit(varied(["stir", "minutes"], FILLER) + ["saffron " * 50] * 10).ranking)
    assert min(scores["stir"], scores["minutes"]) > scores["saffron"]


def test_stopwordness_is_the_share_of_tokens_that_score_no_higher():
    nlp, stops = pipeline()
    stops.fit("a " * 50 + "b c " * 20 + "d " * 10)
    doc = nlp("A b c d unseen .")
    assert [token._.stopwordness for token in doc] == doc._.stopwordness_array.tolist() == [1, 0.5, 0.5, 0.1, 0, 0]
    assert doc._.learned_stop_array.tolist() == [True] + [False] * 5


def test_added_and_kept_words_outlast_fit(texts):
    nlp, stops = pipeline(base="language", keep=["Not"], add=["not"])
    stops.fit(texts)
    assert marked(nlp("Kiln log")) == []
    stops.add_words(["kiln"])
    assert marked(nlp("Kiln log")) == ["Kiln"]
    stops.fit(texts[:20])
    assert marked(nlp("The kiln is not airtight.")) == ["The", "kiln", "is"]


def test_base_joins_the_languages_list(texts):
    alone, joined = pipeline()[1].fit(texts), pipeline(base="language")[1].fit(texts)
    assert "we" not in alone.stop_words and joined.stop_words >= alone.stop_words | {"we"}
    summary = joined.summary()
    assert "object" in summary["not_in_language_list"] and "the" not in summary["not_in_language_list"]
    assert summary["size"] == len(joined.stop_words) and alone.summary()["coverage"] < summary["coverage"] < 1


def test_set_is_stop_touches_one_pipeline(texts):
    other, other_stops = pipeline(add=["glaze"])
    other_stops.fit(texts)
    nlp, stops = pipeline(set_is_stop=True, keep=["not"], add=["kiln"])
    nlp.make_doc("Object")
    stops.fit(texts)
    text = "KILN Object not whereas glaze"
    assert [token.is_stop for token in nlp(text)] == [True, True, False, True, False]
    assert [token.is_stop for token in other(text)] == [False, False, True, True, False]
    assert "glaze" in marked(other(text)) and "KILN" not in marked(other(text))
    stops.fit(varied(["the"], FILLER))
    assert not nlp("Object")[0].is_stop


def test_without_fit_a_long_doc_is_its_own_corpus(texts):
    nlp, stops = pipeline(add=["kiln"])
    text = max(texts, key=len)
    assert {word.lower() for word in marked(nlp(text))} == pipeline()[1].fit(text).stop_words
    with pytest.warns(UserWarning, match="fit") as caught:
        assert marked(nlp("the clay clay clay kiln")) == marked(nlp("the kiln")) == ["the", "kiln"]
    assert len(caught) == 1 and stops.stop_words == {"kiln"}


def test_without_fit_is_stop_follows_the_marks_of_a_short_doc():
    nlp, _ = pipeline(set_is_stop=True, add=["kiln"], keep=["the"])
    with pytest.warns(UserWarning, match="fit"):
        doc = nlp("the clay of a kiln")
    assert [token.text for token in doc if token.is_stop] == marked(doc) == ["of", "a", "kiln"]


def test_matcher_and_derived_docs(texts):
    nlp, stops = pipeline()
    stops.fit(texts)
    matcher = Matcher(nlp.vocab)
    matcher.add("after_stop", [[{"_": {"is_learned_stop": True}}, {"_": {"is_learned_stop": False}}]])
    doc = nlp("Fire the kiln")
    assert [span.text for span in matcher(doc, as_spans=True)] == ["the kiln"]
    assert marked(doc[1:].as_doc()) == ["the"]


def test_any_iterable_of_texts_or_docs(texts):
    nlp, stops = pipeline()
    expected = stops.fit(texts).ranking
    assert stops.fit(nlp.make_doc(text) if i % 3 else text for i, text in enumerate(texts)).ranking == expected
    assert stops.fit(Doc(nlp.vocab, ["a"] * 100 + ["b"])).counts.n_documents == 1


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"measure": "tfd"}, "Unknown measure 'tfd'.*tdf"),
        ({"cutoff": "elbow"}, "Unknown cutoff 'elbow'"),
        ({"cutoff": "threshold"}, "takes arguments.*value"),
        ({"slope": 0.0}, "slope must be a negative"),
        ({"slope": 0.5, "cutoff": "mean"}, "slope must be a negative"),
        ({"base": "nltk"}, "Unknown base"),
    ],
)
def test_bad_settings(config, message):
    with pytest.raises(ValueError, match=message):
        pipeline(**config)


@pytest.mark.parametrize(
    ("corpus", "message"),
    [([], "no documents"), (["", "?! 3"], "no words"), (["a", object()], "Document 2"), (3, "int")],
)
def test_a_failed_fit_keeps_the_list(texts, corpus, message):
    _, stops = pipeline()
    before = stops.fit(texts).stop_words
    with pytest.raises((ValueError, TypeError), match=message):
        stops.fit(corpus)
    assert stops.stop_words == before


def test_a_tiny_corpus_warns_and_takes_no_word():
    with pytest.warns(UserWarning, match="too small"):
        assert pipeline(cutoff="top_n")[1].fit(["Clay shrinks as it dries."]).stop_words == set()


def test_fit_leaves_a_tagger_as_it_was(english_tagger, texts):
    before = english_tagger.get_pipe("tagger").to_bytes(exclude=["vocab"])
    english_tagger.add_pipe("learned_stopwords").fit(texts)
    assert english_tagger.get_pipe("tagger").to_bytes(exclude=["vocab"]) == before
    assert [(t.pos_, t._.is_learned_stop) for t in english_tagger("The dog")] == [("DET", True), ("NOUN", False)]
