import json
import os
from pathlib import Path

import pytest
import spacy
from hypothesis import settings

from spacy_stopwordness import embedded

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent
LETTERS = {"nlp": {"tokenizer": {"@tokenizers": "spacy_stopwordness.letters.v1"}}}


def unavailable(reason):
    """Users may lack data and models. CI may not."""
    (pytest.fail if os.environ.get("STOPWORDNESS_REQUIRE_ALL") else pytest.skip)(reason)


def read_jsonl(path):
    with open(path, encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def load_model(name):
    if not spacy.util.is_package(name):
        unavailable(f"needs a trained pipeline: python -m spacy download {name}")
    return spacy.load(name, exclude=["ner"])


@pytest.fixture(scope="session")
def data():
    """The folder of research data sets, which is not distributed. See docs/measurements/speed.md."""
    folder = Path(os.environ.get("STOPWORDNESS_DATA", "no data folder"))
    if not folder.is_dir():
        unavailable("needs the research data sets: set STOPWORDNESS_DATA to their folder")
    return folder


@pytest.fixture(scope="session")
def texts():
    """About 60,000 words of English that come with Python."""
    return embedded.texts()


@pytest.fixture
def english_tagger():
    return load_model("en_core_web_sm")


@pytest.fixture
def italian_tagger():
    return load_model("it_core_news_md")
