"""Cutting long texts, and grouping short ones, so that memory stays bounded."""

import re
from collections.abc import Iterable, Iterator, Mapping
from numbers import Real
from typing import Any

from spacy.tokens import Doc

BATCH_CHARACTERS = 500_000
MAX_DOCUMENT_CHARACTERS = 150_000_000
LINE_BREAK = re.compile("\r\n?|[\n\x0b\x0c\x85\u2028\u2029]")
# Best place first. Each matches up to the last such place; the white space goes to the next piece.
_CUTS = [
    re.compile(rf".*{place}", re.DOTALL)
    for place in (r"\S(?=[^\S\n]*\n[^\S\n]*\n)", r"[.!?](?=\s)", r"\S(?=\s)", r"[。！？，]")
]


def cut(text: str, size: int) -> Iterator[str]:
    """Pieces of at most `size` characters that join up to the text. There is always one."""
    start = 0
    while len(text) - start > size:
        places = (pattern.match(text, start + size // 2, start + size) for pattern in _CUTS)
        end = next((place.end() for place in places if place), start + size)
        yield text[start:end]
        start = end
    yield text[start:]


def documents(corpus: Any) -> Iterator[str | Doc]:
    """A corpus's texts and Docs. A bare one is one document, and a table's missing cell is an empty one."""
    if isinstance(corpus, str | Doc):
        corpus = [corpus]
    kind = type(corpus).__name__
    if isinstance(corpus, Mapping):
        raise TypeError(f'A {kind} is no corpus. Pass its texts, as in texts.values() or data["text"].')
    if len(getattr(corpus, "shape", ())) > 1:
        raise TypeError(f'A whole {kind} is no corpus. Pass the column that holds the texts, as in df["text"].')
    if not isinstance(corpus, Iterable):
        raise TypeError(f"A corpus is an iterable of str or Doc, not {kind}.")
    for number, document in enumerate(corpus, 1):
        if type(document) is not str and not isinstance(document, Doc):
            document = _as_text(document, number)
        if len(document) > MAX_DOCUMENT_CHARACTERS:
            raise ValueError(
                f"Document {number} has {len(document):,} characters, and the limit for one document is "
                f"{MAX_DOCUMENT_CHARACTERS:,}. Split it into several."
            )
        yield document


def batched(corpus: Any, characters: int = BATCH_CHARACTERS) -> Iterator[list[Any]]:
    """The `documents` in lists of about that many characters, each all `str` or all `Doc`."""
    batch: list[Any] = []
    size = 0
    for document in documents(corpus):
        is_text = isinstance(document, str)
        length = len(document) if is_text else 6 * len(document)
        if batch and (size + length > characters or is_text != isinstance(batch[0], str)):
            yield batch
            batch, size = [], 0
        batch.append(document)
        size += length + 10  # empty documents take room too
    if batch:
        yield batch


def is_missing(cell: object) -> bool:
    """pandas' NA and NaT are known by name, so that pandas need not be imported."""
    return cell is None or type(cell).__name__ in ("NAType", "NaTType") or (isinstance(cell, Real) and cell != cell)


def _as_text(cell: object, number: int) -> str:
    if isinstance(cell, str):
        return str(cell)  # spaCy's tokenizer refuses NumPy's kind of string
    if is_missing(cell):
        return ""
    raise TypeError(f"Document {number} is {type(cell).__name__}, but a corpus holds str or Doc.")
