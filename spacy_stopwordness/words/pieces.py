"""Cutting long texts, and grouping short ones, so that memory stays bounded."""

import re
from collections.abc import Iterable, Iterator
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


def batched(corpus: Any, characters: int = BATCH_CHARACTERS) -> Iterator[list[Any]]:
    """Lists of about that many characters, each all `str` or all `Doc`. A bare one is one document."""
    if isinstance(corpus, str | Doc):
        corpus = [corpus]
    if not isinstance(corpus, Iterable):
        raise TypeError(f"A corpus is an iterable of str or Doc, not {type(corpus).__name__}.")
    batch: list[Any] = []
    size = 0
    for number, document in enumerate(corpus, 1):
        length = _length(document, number)
        if batch and (size + length > characters or isinstance(document, str) != isinstance(batch[0], str)):
            yield batch
            batch, size = [], 0
        batch.append(document)
        size += length + 10  # empty documents take room too
    if batch:
        yield batch


def _length(document: object, number: int) -> int:
    if isinstance(document, Doc):
        return 6 * len(document)
    if not isinstance(document, str):
        raise TypeError(f"Document {number} is {type(document).__name__}, but a corpus holds str or Doc.")
    if len(document) > MAX_DOCUMENT_CHARACTERS:
        raise ValueError(
            f"Document {number} has {len(document):,} characters, and the limit for one document is "
            f"{MAX_DOCUMENT_CHARACTERS:,}. Split it into several."
        )
    return len(document)
