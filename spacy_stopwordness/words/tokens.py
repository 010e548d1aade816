"""A batch of documents as flat arrays."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .arrays import Array, offsets_of, owners, run_offsets
from .lexicon import NOT_A_WORD, Lexicon

UNIVERSAL_TAGS = (
    *("", "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN"),
    *("NUM", "PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"),
)
TAG = {tag: index for index, tag in enumerate(UNIVERSAL_TAGS)}


@dataclass
class Layout:
    """Where each token stands in its text."""

    starts: Array  # character offset in the document
    line_breaks: Array  # between the previous token and this one, counted up to 2


@dataclass
class Annotation:
    """What earlier components said of each word, which may be several of their tokens."""

    tags: Array  # of its first token, as an index into UNIVERSAL_TAGS
    last_tags: Array
    lemmas: Array  # form id; the word's own where there is no lemma, or none was asked for
    sentence_starts: Array
    entities: Array  # the hash of its label, or 0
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
        size = len(self.vocabulary)
        pairs = owners(self.offsets).astype(np.min_scalar_type(len(self.offsets) * size))  # short numbers sort faster
        pairs *= size
        pairs += self.ids.astype(pairs.dtype)
        pairs.sort()
        runs = run_offsets(pairs)
        return *np.divmod(pairs.take(runs[:-1]).astype(np.int64), size), np.diff(runs)
