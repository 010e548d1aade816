"""The `domain` measure takes a corpus's empty words and leaves its subjects."""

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
def test_very_short_documents_give_only_function_words(data, pieces):
    documents = read_jsonl(data / "keyphrases/inspec-train.jsonl")
    stops = learn(piece for document in documents for piece in re.findall(pieces, document["text"]))
    assert stops.stop_words == stops.function_words > {"the", "of"}
    assert not stops.stop_words & {"control", "system", "systems", "information", "design"}


@pytest.mark.parametrize(
    ("name", "empty", "subjects"),
    [
        ("inspec-train", "paper results proposed", "control network model algorithm"),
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
