"""Counts of a corpus's words. They add up, so streams, processes and clusters share one code path."""

from bisect import bisect_left
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from itertools import chain, compress, groupby
from typing import Any

import numpy as np

from .arrays import Array
from .lexicon import Lexicon, normalize
from .numbering import Numbering
from .sample import SampledDocument, draw, keep_lowest, respelled
from .statistics import STATISTICS
from .tokens import Tokens
from .word_classes import Tagging, count_classes

SAMPLE = "sample"  # a need that fills Counts.sample instead of a column
WORD_CLASSES = "word_classes"  # a column that only a tagger can fill


@dataclass(eq=False)
class Counts:
    """`counts["frequency"][i]` is how often `words[i]` occurs. Words are in code point order."""

    words: list[str]
    columns: dict[str, Array]
    n_documents: int
    sample: list[SampledDocument] | None = field(default=None, repr=False)
    lang: str | None = None  # by whose rules the words are spelled; None if that is not known
    spellings: list[str] = field(default_factory=list, repr=False)  # forms that are more than a word in capitals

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

    def rows_of(self, words: Iterable[str]) -> Array:
        """The rows of those of the words that were counted, in rising order."""
        places = ((word, bisect_left(self.words, word)) for word in sorted(words))
        return np.array([row for word, row in places if self.words[row : row + 1] == [word]], np.int64)

    def frequency_of(self, word: str) -> int:
        return int(self["frequency"][self.rows_of([word])].sum())

    def in_language(self, lang: str) -> "Counts":
        """These counts with their words spelled as `normalize` spells them, which older counts may not be."""
        if self.lang == lang:
            return self
        words, numbering = [normalize(word, lang) for word in self.words], Numbering()
        if words == self.words:
            return replace(self, lang=lang)
        rows = numbering.numbers(words)
        columns = {}
        for name, old in self.columns.items():
            columns[name] = np.zeros_like(old)
            _combination(name).at(columns[name], rows, old)
        if "documents" in columns:  # one document may have held two spellings
            columns["documents"] = np.minimum(columns["documents"], self.n_documents)
        changed = {old: word for old, word in zip(self.words, words, strict=True) if old != word}
        sample = self.sample and [respelled(document, changed) for document in self.sample]
        total = _Total(self.collected)
        total.add(columns, slice(len(words)), len(words), self.n_documents, sample)
        return _in_order(total.counts(numbering.items_seen, lang, [*self.spellings, *changed]))

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Counts":
        drawn = data["sample"] and [SampledDocument(*document) for document in data["sample"]]
        spelled = data.get("lang"), list(data.get("spellings", ()))
        return cls(list(data["words"]), dict(data["columns"]), data["n_documents"], drawn, *spelled)


def needs_layout(needs: Collection[str]) -> bool:
    return any(STATISTICS[name].needs_layout for name in needs if name != SAMPLE)


def count_part(batches: Iterable[Tokens], needs: Collection[str], tagger: Tagging | None = None) -> Counts:
    """Collects the named statistics, always "frequency", and WORD_CLASSES if there is a tagger.

    The result is for `merge`, which sorts the words.
    """
    needs = {*needs, WORD_CLASSES} if tagger else set(needs) - {WORD_CLASSES}
    runs = groupby(batches, lambda tokens: tokens.lexicon)
    counts = _summed(_count_in_one_lexicon(lexicon, run, needs, tagger) for lexicon, run in runs)
    return counts if counts.n_documents else _Total(needs).counts([])


def merge(parts: Iterable[Counts]) -> Counts:
    """The counts of all the parts' documents, for the statistics that every part has. Reads `parts` once."""
    return _in_order(_summed(parts))


def _in_order(counts: Counts) -> Counts:
    rows = sorted(range(len(counts.words)), key=counts.words.__getitem__)
    order = np.array(rows, np.int64)
    columns = {name: column[order] for name, column in counts.columns.items()}
    return replace(counts, words=list(map(counts.words.__getitem__, rows)), columns=columns)


def _summed(parts: Iterable[Counts]) -> Counts:
    parts = iter(parts)
    first, second = next(parts, None), next(parts, None)
    if first is None or second is None:
        return first or _Total(()).counts([])
    rows, total = Numbering(), _Total(first.collected)
    languages, spellings = set(), set()
    for part in chain([first, second], parts):
        if part.n_documents:
            total.needs &= part.collected
            total.add(part.columns, rows.numbers(part.words), len(rows), part.n_documents, part.sample)
            languages.add(part.lang)
            spellings.update(part.spellings)
    return total.counts(rows.items_seen, languages.pop() if len(languages) == 1 else None, spellings)


def _count_in_one_lexicon(
    lexicon: Lexicon, batches: Iterable[Tokens], needs: Collection[str], tagger: Tagging | None
) -> Counts:
    total = _Total(needs)
    spellings: set[int] = set()
    for tokens in batches:
        with lexicon.lock:
            size = len(tokens.words.vocabulary)
            columns = {name: STATISTICS[name].collect(tokens) for name in total.needs - {SAMPLE, WORD_CLASSES}}
            if tagger:
                columns[WORD_CLASSES] = count_classes(tokens, tagger)
        total.add(columns, slice(size), size, tokens.n_documents, draw(tokens) if SAMPLE in needs else None)
        spellings.update(tokens.forms[lexicon.is_respelled.take(tokens.forms)].tolist())
    return total.counts(lexicon.words, lexicon.lang, map(lexicon.forms.__getitem__, spellings))


def _combination(name: str) -> np.ufunc:
    return np.add if name == WORD_CLASSES else STATISTICS[name].combine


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
            old[rows] = _combination(name)(old[rows], new)
        self._n_documents += n_documents
        if drawn:
            self._sample = keep_lowest(self._sample + drawn)

    def counts(self, words: list[str], lang: str | None = None, spellings: Iterable[str] = ()) -> Counts:
        columns = {name: self._columns.get(name, np.zeros(0, np.int64)) for name in sorted(self.needs - {SAMPLE})}
        present = columns["frequency"] > 0
        return Counts(
            list(compress(words, present.tolist())),
            {name: column[present] for name, column in columns.items()},
            self._n_documents,
            self._sample if SAMPLE in self.needs else None,
            lang,
            sorted(set(spellings)),
        )
