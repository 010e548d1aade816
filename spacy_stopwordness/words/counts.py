"""Counts of a corpus's words. They add up, so streams, processes and clusters share one code path."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import chain, groupby
from typing import Any

import numpy as np

from .arrays import Array
from .lexicon import Numbering
from .sample import SampledDocument, draw, keep_lowest
from .statistics import STATISTICS
from .tokens import Tokens

SAMPLE = "sample"  # a need that fills Counts.sample instead of a column


@dataclass(eq=False)
class Counts:
    """`counts["frequency"][i]` is how often `words[i]` occurs. Words are in code point order."""

    words: list[str]
    columns: dict[str, Array]
    n_documents: int
    sample: list[SampledDocument] | None = field(default=None, repr=False)

    def __getitem__(self, statistic: str) -> Array:
        return self.columns[statistic]

    def __add__(self, other: "Counts") -> "Counts":
        return merge([self, other])

    @property
    def n_tokens(self) -> int:
        return int(self["frequency"].sum())

    @property
    def collected(self) -> set[str]:
        return set(self.columns) | (set() if self.sample is None else {SAMPLE})

    def to_dict(self) -> dict[str, Any]:
        return {"words": self.words, "columns": self.columns, "n_documents": self.n_documents, "sample": self.sample}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Counts":
        drawn = data["sample"] and [SampledDocument(*document) for document in data["sample"]]
        return cls(list(data["words"]), dict(data["columns"]), data["n_documents"], drawn)


def needs_layout(needs: Collection[str]) -> bool:
    return any(STATISTICS[name].needs_layout for name in needs if name != SAMPLE)


def count(batches: Iterable[Tokens], needs: Collection[str]) -> Counts:
    """Collects the named statistics, and always "frequency"."""
    runs = groupby(batches, lambda tokens: tokens.lexicon)
    counts = merge(_count_in_one_lexicon(run, needs) for _, run in runs)
    return counts if counts.n_documents else _Total(needs).counts([])


def merge(parts: Iterable[Counts]) -> Counts:
    """The counts of all the parts' documents, for the statistics that every part has. Reads `parts` once."""
    parts = iter(parts)
    first, second = next(parts, None), next(parts, None)
    if first is None or second is None:
        return first or _Total(()).counts([])
    rows, total = Numbering(), _Total(first.collected)
    for part in chain([first, second], parts):
        if part.n_documents:
            total.needs &= part.collected
            total.add(part.columns, rows.numbers(part.words), len(rows), part.n_documents, part.sample)
    return total.counts(rows.items_seen)


def _count_in_one_lexicon(batches: Iterable[Tokens], needs: Collection[str]) -> Counts:
    total = _Total(needs)
    words: list[str] = []
    for tokens in batches:
        words = tokens.words.vocabulary
        with tokens.lexicon.lock:
            columns = {name: STATISTICS[name].collect(tokens) for name in total.needs - {SAMPLE}}
            size = len(words)
        drawn = draw(tokens) if SAMPLE in needs else None
        total.add(columns, slice(size), size, tokens.n_documents, drawn)
    return total.counts(words)


class _Total:
    """Running sums, in rows that the caller numbers."""

    def __init__(self, needs: Collection[str]) -> None:
        self.needs = {"frequency", *needs}
        self._columns: dict[str, Array] = {}
        self._sample: list[SampledDocument] = []
        self._n_documents = 0

    def add(self, columns: dict[str, Array], rows: Array | slice, size: int, n_documents: int, drawn: Any) -> None:
        for name in self.needs - {SAMPLE}:
            new = columns[name]
            old = self._columns.get(name, new[:0])
            if name not in self._columns or len(old) < size:
                room = np.zeros((size + size // 4 - len(old), *new.shape[1:]), new.dtype)
                old = self._columns[name] = np.concatenate([old, room])
            old[rows] = STATISTICS[name].combine(old[rows], new)
        self._n_documents += n_documents
        if drawn:
            self._sample = keep_lowest(self._sample + drawn)

    def counts(self, words: list[str]) -> Counts:
        columns = {name: self._columns.get(name, np.zeros(0, np.int64)) for name in sorted(self.needs - {SAMPLE})}
        rows = sorted(columns["frequency"].nonzero()[0].tolist(), key=words.__getitem__)
        order = np.array(rows, np.int64)
        return Counts(
            [words[row] for row in rows],
            {name: column[order] for name, column in columns.items()},
            self._n_documents,
            self._sample if SAMPLE in self.needs else None,
        )
