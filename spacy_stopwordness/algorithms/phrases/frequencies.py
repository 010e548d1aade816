"""In how many documents of a corpus each phrase occurs. Phrases of related words count as one here."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ...words.arrays import Array, find, run_offsets
from ...words.hashes import group
from .candidates import Candidates
from .keys import within
from .spans import UNFIT, Spans
from .units import Units

MAX_PHRASES = 1 << 23
_FOLDED_SHIFT = np.uint64(64 - 23)


@dataclass(eq=False)
class DocumentFrequencies:
    """Exact up to MAX_PHRASES distinct phrases. Past that, phrases share that many cells, whatever their order."""

    keys: Array  # sorted
    counts: Array
    n_documents: int
    folded: bool = False

    @classmethod
    def of(cls, units: Units, spans: Spans) -> "DocumentFrequencies":
        """Of a batch's spans, and of its single words, which tell how rare a phrase's parts are."""
        words = units.content.nonzero()[0]
        spans = spans[(spans.fits > UNFIT) & (spans.ends - spans.starts > 1)]
        starts = np.concatenate([spans.starts, words])
        keys = units.families(starts, np.concatenate([spans.ends, words + 1]))
        _, firsts = group(within(units.documents[starts], keys))
        return _summed([cls(keys[firsts], np.ones(len(firsts), np.int32), len(units.lengths))])

    @classmethod
    def merge(cls, parts: Iterable["DocumentFrequencies"]) -> "DocumentFrequencies":
        pending = [cls(np.zeros(0, np.uint64), np.zeros(0, np.int32), 0)]
        for part in parts:
            pending.append(part)
            # Summing only when as much again has come in keeps the total work near linear.
            if sum(len(part.keys) for part in pending[1:]) >= len(pending[0].keys):
                pending = [_summed(pending)]
        return _summed(pending)

    def of_candidates(self, candidates: Candidates) -> Array:
        return self[candidates.units.families(candidates.first.starts, candidates.first.ends)]

    def __getitem__(self, keys: Array) -> Array:
        """At least 1, since the document at hand has the phrase, and at most all the documents."""
        places, found = find(keys >> _FOLDED_SHIFT if self.folded else keys, self.keys)
        counts = np.zeros(len(keys))
        counts[found] = self.counts[places[found]]
        return counts.clip(1, self.n_documents)


def _summed(parts: list[DocumentFrequencies], fold: bool = False) -> DocumentFrequencies:
    fold = fold or any(part.folded for part in parts)
    keys = np.concatenate([part.keys >> _FOLDED_SHIFT if fold and not part.folded else part.keys for part in parts])
    order = keys.argsort()
    runs = run_offsets(keys[order])[:-1]
    counts = np.add.reduceat(np.concatenate([part.counts for part in parts])[order], runs, dtype=np.int32)
    total = DocumentFrequencies(keys[order[runs]], counts, sum(part.n_documents for part in parts), fold)
    return _summed([total], fold=True) if len(runs) > MAX_PHRASES and not fold else total
