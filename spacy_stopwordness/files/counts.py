"""Counts in a file, to merge with those of other runs or to cut again."""

from collections.abc import Iterable
from pathlib import Path

from spacy.language import Language

from .. import saving
from ..words.counts import Counts, merge

_KIND = "counts"


def save_counts(path: str | Path, counts: Counts, nlp: Language) -> None:
    saving.write(_KIND, path, {"made_by": _splitter(nlp), "counts": counts.to_dict()})


def load_counts(paths: Iterable[str | Path], nlp: Language) -> Counts:
    """The sum of the files' counts. They must come from the same language and kind of tokenizer as `nlp` has."""
    return merge(_load(path, nlp) for path in ([paths] if isinstance(paths, str | Path) else paths))


def language_of_counts(path: str | Path) -> str:
    return saving.read(_KIND, path)["made_by"].split("'")[1]


def _load(path: str | Path, nlp: Language) -> Counts:
    saved = saving.read(_KIND, path)
    if saved["made_by"] != _splitter(nlp):
        raise ValueError(
            f"{path} was counted with {saved['made_by']}, but this pipeline has {_splitter(nlp)}. "
            "Use the same language and tokenizer."
        )
    return Counts.from_dict(saved["counts"])


def _splitter(nlp: Language) -> str:
    return f"language {nlp.lang!r} and {type(nlp.tokenizer).__name__}"
