"""A batch of documents as flat arrays."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from .arrays import Array, offsets_of, owners, run_offsets
from .lexicon import NOT_A_WORD, Lexicon

UNIVERSAL_TAGS = (
    *("", "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN"),
    *("NUM", "PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"),
)


@dataclass
class Layout:
    """Where each token stands in its text."""

    starts: Array  # character offset in the document
    line_breaks: Array  # between the previous token and this one, counted up to 2


@dataclass
class Annotation:
    """What earlier components said of each token."""

    tags: Array  # index into UNIVERSAL_TAGS
    lemmas: Array  # form id; the token's own where there is no lemma, or none was asked for
    sentence_starts: Array
    tagged: Array  # for each document, whether it has tags


@dataclass
class Tokens:
    """Document `i` is `forms[offsets[i]:offsets[i + 1]]`. White space is left out."""

    lexicon: Lexicon
    forms: Array
    offsets: Array
    layout: Layout | None = None
    annotation: Annotation | None = None

    @property
    def n_documents(self) -> int:
        return len(self.offsets) - 1

    def part(self, first: int, end: int) -> "Tokens":
        """The documents from `first` up to `end`."""
        rows = slice(self.offsets[first], self.offsets[end])
        layout, notes = self.layout, self.annotation
        return Tokens(
            self.lexicon,
            self.forms[rows],
            self.offsets[first : end + 1] - rows.start,
            layout and Layout(layout.starts[rows], layout.line_breaks[rows]),
            notes
            and Annotation(notes.tags[rows], notes.lemmas[rows], notes.sentence_starts[rows], notes.tagged[first:end]),
        )

    def by_tagging(self) -> list["Tokens"]:
        """Consecutive parts whose documents are all tagged or all untagged."""
        if self.annotation is None or self.n_documents == 1:
            return [self]
        return [self.part(first, end) for first, end in pairwise(run_offsets(self.annotation.tagged))]

    @cached_property
    def words(self) -> "Words":
        ids = self.lexicon.word_of[self.forms]
        is_word = ids != NOT_A_WORD
        if is_word.all():
            return Words(self.lexicon.words, ids, self.offsets, is_word)
        return Words(self.lexicon.words, ids[is_word], offsets_of(is_word)[self.offsets], is_word)


@dataclass
class Words:
    """The words among a batch's tokens, as indices into `vocabulary`."""

    vocabulary: list[str]
    ids: Array
    offsets: Array
    is_word: Array  # for each token

    @cached_property
    def per_document(self) -> tuple[Array, Array, Array]:
        """(document, word, count) for each word of each document, in order of document."""
        if len(self.offsets) == 2:
            counts = np.bincount(self.ids)
            present = counts.nonzero()[0]
            return np.zeros_like(present), present, counts[present]
        pairs = owners(self.offsets).astype(np.int64) << 32 | self.ids
        pairs.sort()
        runs = run_offsets(pairs)
        pairs = pairs[runs[:-1]]
        return pairs >> 32, pairs & 0xFFFFFFFF, np.diff(runs)
