"""Word counts of single documents, for a bounded sample that does not depend on their order."""

import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from .arrays import offsets_of
from .tokens import Tokens

MAX_DOCUMENTS = 2_000
MAX_ENTRIES = 2_000_000  # (document, word) pairs


class SampledDocument(NamedTuple):
    lot: int  # drawn from the content; the lowest lots are kept
    words: list[str]
    counts: list[int]


def draw(tokens: Tokens) -> list[SampledDocument]:
    documents, words, counts = tokens.words.per_document
    lexicon = tokens.lexicon
    offsets = offsets_of(np.bincount(documents, minlength=tokens.n_documents))
    present, inverse = np.unique(words, return_inverse=True)
    hashes = np.array([zlib.crc32(lexicon.words[word].encode()) for word in present.tolist()], np.int64)[inverse]
    lots = np.diff(offsets_of(hashes * hashes * counts)[offsets]) * 0x1E3779B97F4A7C15
    filled = np.flatnonzero(np.diff(offsets))
    sample = []
    for document in filled[np.argsort(lots[filled])[:MAX_DOCUMENTS]]:
        rows = slice(offsets[document], offsets[document + 1])
        spelled = [lexicon.words[word] for word in words[rows].tolist()]
        pairs = sorted(zip(spelled, counts[rows].tolist(), strict=True))
        sample.append(SampledDocument(int(lots[document]), [word for word, _ in pairs], [n for _, n in pairs]))
    return sample


def respelled(document: SampledDocument, changed: Mapping[str, str]) -> SampledDocument:
    counts: Counter[str] = Counter()
    for word, n in zip(document.words, document.counts, strict=True):
        counts[changed.get(word, word)] += n
    return SampledDocument(document.lot, sorted(counts), [counts[word] for word in sorted(counts)])


def keep_lowest(documents: Iterable[SampledDocument]) -> list[SampledDocument]:
    """The first documents by lot, up to the one that fills the sample."""
    kept: list[SampledDocument] = []
    entries = 0
    for document in sorted(documents):
        if len(kept) == MAX_DOCUMENTS or entries >= MAX_ENTRIES:
            break
        kept.append(document)
        entries += len(document.words)
    return kept
