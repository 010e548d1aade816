"""The `domain` measure takes a corpus's empty words and leaves its subjects."""

import csv
import random
import re

import pytest
import spacy
from conftest import read_jsonl

SUBJECTS = ["glazing", "furnace", "porcelain", "pigment", "moulding", "enamel"]
FILLER = [f"{a}{b}{c}ment" for a in "bcdfghjklm" for b in "aeiou" for c in "lnrst"]


def learn(corpus, **config):
    return spacy.blank("en").add_pipe("learned_stopwords", config={"measure": "domain", **config}).fit(corpus)


def reports(n):
    """Each has one subject, which is in its title and repeated. All have "findings", and thank one person."""
    rng = random.Random(0)
    for _ in range(n):
        subject = rng.choice(SUBJECTS)
        body = [subject] * 5 + ["findings", "Ada"] + rng.choices(FILLER, k=30)
        yield f"On {subject}\n\n" + " ".join(f"the {word}," for word in rng.sample(body, len(body)))


def test_an_empty_word_goes_and_subjects_and_names_stay():
    found = learn(reports(200)).stop_words
    assert {"the", "findings"} <= found and not found & {*SUBJECTS, "ada"}


def test_few_documents_give_only_function_words(texts):
    stops = learn(sorted(texts, key=len)[-5:])
    assert stops.stop_words == stops.function_words > {"the", "of"}


@pytest.mark.parametrize("pieces", [r"\A.+", r"[^.]+"], ids=["titles", "sentences"])
def test_very_short_documents_keep_their_subjects(data, pieces):
    documents = read_jsonl(data / "keyphrases/inspec-train.jsonl")
    stops = learn(piece for document in documents for piece in re.findall(pieces, document["text"]))
    assert stops.stop_words > {"the", "of", "using"}
    assert not stops.stop_words & {"control", "system", "systems", "information", "design"}


@pytest.mark.parametrize(
    ("name", "empty", "subjects"),
    [
        ("inspec-dev", "paper based proposed presented results", "control network model algorithm rate accuracy"),
        ("kpcrowd-news", "said told according", "police government health"),
        ("citeulike180", "results shown figure", "gene network protein evolution"),
    ],
)
def test_real_collections(data, name, empty, subjects):
    documents = read_jsonl(data / f"keyphrases/{name}.jsonl")
    found = learn(document["text"] for document in documents).stop_words
    assert found >= {"the", "with", *empty.split()} and not found & set(subjects.split())
    if name == "citeulike180":
        tags = [forms[0] for document in documents for forms in document["keyphrases"]]
        assert sum(tag in found for tag in tags) < 0.05 * len(tags)


def test_a_general_word_stays_where_it_is_the_subject():
    corpus = [report.replace("glazing", "paper") for report in reports(200)]
    assert "paper" not in learn(corpus).stop_words
    assert "paper" in learn(report.replace("findings", "paper") for report in reports(200)).stop_words


def test_a_language_without_a_tagger():
    stops = spacy.blank("xx").add_pipe("learned_stopwords", config={"measure": "domain"})
    found = stops.fit(reports(200)).stop_words
    assert {"the", "findings"} <= found and not found & {*SUBJECTS, "ada"}


def test_tickets_lose_their_asking_and_keep_what_is_asked(data):
    with open(data / "tickets/banking77.csv", encoding="utf-8", newline="") as file:
        found = learn(row["text"] for row in csv.DictReader(file)).stop_words
    assert found >= {"please", "need", "want", "know", "tell"}
    assert not found & {"card", "account", "top", "verify", "declined", "activate", "pending", "cancel", "rate"}


@pytest.mark.parametrize(
    ("lang", "empty", "subjects"),
    [("en", "great good recommend", "battery food course staff"), ("fr", "vraiment bon", "cours batterie service")],
)
def test_reviews_lose_their_praise(data, lang, empty, subjects):
    stops = spacy.blank(lang).add_pipe("learned_stopwords", config={"measure": "domain"})
    found = stops.fit(review["text"] for review in read_jsonl(data / f"reviews/{lang}.jsonl")).stop_words
    assert found >= set(empty.split()) and not found & set(subjects.split())


def test_legal_pages_keep_the_law(data):
    text = " ".join(document["text"] for document in read_jsonl(data / "terms/corp-en.jsonl"))
    found = learn(re.findall(r"(?s).{1,2500}\S*", text)).stop_words
    assert "including" in found and not found & {"law", "laws", "court", "courts", "rights", "legal", "corruption"}
