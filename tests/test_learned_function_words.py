"""Which learned words are function words: the rest stay searchable."""

import csv
import subprocess
import sys

import pytest
import spacy
from conftest import read_jsonl

from spacy_stopwordness.exports import SEARCH_ENGINES
from spacy_stopwordness.words.counts import Counts

RARE = [f"{a}{b}{c}x" for a in "bcdfghjklm" for b in "aeiou" for c in "lnr"]
ENGLISH = [f"The card of my account is with the {word}." for word in RARE]
GERMAN = [f"Der Ofen ist mit dem {word.title()}e." for word in RARE]
TOP = {"@stopword_cutoffs": "spacy_stopwordness.top_n.v1", "n": 12}


def learn(corpus, lang="en", **config):
    return spacy.blank(lang).add_pipe("learned_stopwords", config=config).fit(corpus)


@pytest.mark.parametrize("lang", ["en", "de"])
def test_function_words_of_every_language_in_the_corpus(lang):
    stops = learn(ENGLISH + GERMAN, lang, cutoff=TOP, keep=["of"])
    assert stops.learned_function_words == {"the", "my", "is", "with", "der", "ist", "mit", "dem"}
    assert set(stops.searchable_words) == {"card", "account", "ofen"}


def test_parts_and_counts_of_the_first_release_give_the_same():
    whole = learn(ENGLISH + GERMAN, cutoff=TOP)
    parts = learn(GERMAN, cutoff=TOP)
    assert "the" not in parts.learned_function_words
    assert parts.partial_fit(ENGLISH).learned_function_words == whole.learned_function_words
    old = {name: whole.counts.to_dict()[name] for name in ("words", "columns", "n_documents", "sample")}
    assert parts.fit_counts(Counts.from_dict(old)).learned_function_words == whole.learned_function_words


def test_a_language_with_a_list_and_no_tagger():
    stops = learn([f"A kemence és az agyag {word}" for word in RARE], "hu", cutoff=TOP)
    assert stops.learned_function_words == {"a", "az", "és"}


@pytest.mark.parametrize("format", SEARCH_ENGINES)
def test_search_engines_get_no_subject_unless_it_is_added(format):
    stops = learn(ENGLISH, cutoff=TOP)
    assert set(stops.export(format).split()) == stops.learned_function_words == {"the", "of", "my", "is", "with"}
    assert {"card", "account"} <= set(stops.export("sklearn")) & set(stops.export("text").split())
    stops.add_words(["card"])
    assert "card" in stops.export(format).split() and stops.searchable_words == ["account"]


def test_the_command_names_what_it_left_out(tmp_path):
    (tmp_path / "tickets.txt").write_text("\n".join(ENGLISH))
    options = ["--lang", "en", "--split", "line", "--top", "12", "--format", "lucene", "--add", "account"]
    command = [sys.executable, "-m", "spacy_stopwordness", "learn", tmp_path / "tickets.txt", *options]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert set(result.stdout.split()) == {"the", "of", "my", "is", "with", "account"}
    assert "search for them: card. To put one back, give --add" in result.stderr


@pytest.mark.parametrize("measure", ["tdf", "function_words", "domain"])
def test_real_corpora(data, measure):
    with open(data / "tickets/banking77.csv", encoding="utf-8", newline="") as file:
        found = learn((row["text"] for row in csv.DictReader(file)), measure=measure).learned_function_words
    assert found >= {"i", "my", "the", "to"} and not found & {"card", "account", "top", "money"}
    reviews = [review["text"] for lang in ("en", "de") for review in read_jsonl(data / f"reviews/{lang}.jsonl")[::5]]
    found = learn(reviews, measure=measure).learned_function_words
    assert found >= {"the", "der", "ist", "und"} and not found & {"course", "kurs"}


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "The top of the kiln is not hot, but it's full.", "The of the is but it 's"),
        ("de", "Der Ofen ist mit dem Ton in der Werkstatt.", "Der ist mit dem in der"),
        ("hu", "A kemence és az agyag.", "A és az"),
        (
            "xx",
            "The kiln is the heart of a pottery.",
            "The is the of a",
        ),
    ],
)
def test_before_fit_a_short_text_has_its_function_words_marked(lang, text, expected):
    nlp = spacy.blank(lang)
    nlp.add_pipe("learned_stopwords", config={"keep": ["not"]})
    with pytest.warns(UserWarning, match="fit"):
        doc = nlp(text)
    assert [token.text for token in doc if token._.is_learned_stop] == expected.split()
    assert not list(nlp(""))
