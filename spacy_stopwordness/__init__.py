"""Learned stop words, keyphrases and keywords for spaCy.

spaCy imports this package whenever anyone makes a pipeline, so each name is loaded when it is first used.

>>> from spacy_stopwordness import Corpus, Keyphrase
"""

from importlib import import_module
from typing import Any

_HOMES = {
    "CollectionPhrase": "records",
    "Corpus": "files.corpus",
    "Document": "files.corpus",
    "Explanation": "records",
    "FractalKeywords": "components.keywords",
    "Keyphrase": "records",
    "KeyphraseVectorizer": "vectorizer",
    "Keyphrases": "components.keyphrases",
    "LearnedStopwords": "components.stopwords",
    "Measure": "algorithms.measures",
    "RankedWord": "records",
    "cutoffs": "algorithms.registries",
    "measures": "algorithms.registries",
    "rankers": "algorithms.registries",
}
__all__ = [name for name in _HOMES if name != "KeyphraseVectorizer"]  # `import *` must need no extra


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})
