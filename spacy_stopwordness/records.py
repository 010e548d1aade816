"""The results of `keyphrases` and `fractal_keywords`, and how they travel with a Doc."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from spacy.tokens import Doc, Span


@dataclass(frozen=True, slots=True)
class Keyphrase:
    """A phrase or word of one document. `offsets` holds the (start, end) characters of each occurrence."""

    text: str
    score: float
    offsets: tuple[tuple[int, int], ...]

    def __reduce__(self) -> tuple[Any, ...]:
        """Several times quicker than a slotted dataclass's own way, which matters between processes."""
        return Keyphrase, (self.text, self.score, self.offsets)

    @property
    def count(self) -> int:
        return len(self.offsets)

    def spans_in(self, doc: Doc, label: str = "") -> list[Span]:
        """The occurrences, in the Doc that this came from or in another with the same text."""
        spans = (doc.char_span(start, end, label, alignment_mode="expand") for start, end in self.offsets)
        return [span for span in spans if span is not None]


def store(doc: Doc, key: str, records: Iterable[Keyphrase]) -> None:
    """Only plain data survives DocBin and `n_process`."""
    doc.user_data[key] = [(record.text, record.score, record.offsets) for record in records]


def stored(doc: Doc, key: str) -> list[Keyphrase]:
    return [Keyphrase(text, score, tuple(map(tuple, offsets))) for text, score, offsets in doc.user_data.get(key, ())]
