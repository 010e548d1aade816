"""The best candidates of each document, with their text and their places."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from ...words.arrays import Array, offsets_of, owners, ranges
from .candidates import Candidates
from .keys import group, within

_MIX = np.uint64(0x9E3779B97F4A7C15)


def fragment_factors(candidates: Candidates, scores: Array, boost: float) -> Array:
    """`boost` for a phrase that occurs only inside better ones, as "Control Protocol" may; 1 for the rest."""
    if boost == 1:
        return np.ones(len(scores))
    spans, rounded = candidates.spans, scores.astype("f4")
    covering = candidates.by_place(rounded)
    for length in range(len(covering) - 3, 0, -1):
        longer, row = covering[length + 1], covering[length]
        np.maximum(row, longer, out=row)
        np.maximum(row[1:], longer[:-1], out=row[1:])
    uncovered = covering[spans.ends - spans.starts, spans.starts] <= rounded[candidates.owners]
    return np.where(candidates.total(uncovered) > 0, 1.0, boost)


def best(candidates: Candidates, scores: Array, top: int | None) -> tuple[Array, Array]:
    """The chosen candidates, best first within each document, and the documents' offsets among them.

    Of equal scores, the phrase that starts first wins, and then the shorter.
    """
    order = np.lexsort((-scores, candidates.documents))
    sizes = np.bincount(candidates.documents, minlength=len(candidates.units.lengths))
    taken = sizes if top is None else np.minimum(sizes, top)
    return order[ranges(offsets_of(sizes)[:-1], taken)], offsets_of(taken)


def describe(candidates: Candidates, chosen: Array) -> Iterator[tuple[str, tuple[tuple[int, int], ...]]]:
    """The text of each chosen candidate, and the characters at which it occurs."""
    if not len(chosen):
        return iter(())
    units, spans = candidates.units, candidates.spans
    ranks = np.full(len(candidates), -1)
    ranks[chosen] = np.arange(len(chosen))
    ranks = ranks[candidates.owners]
    occurrences = (ranks >= 0).nonzero()[0]
    occurrences = occurrences[ranks[occurrences].argsort(kind="stable")]
    firsts, ends = units.bounds[spans.starts[occurrences]], units.bounds[spans.ends[occurrences]]
    token_ends = units.layout.starts[ends - 1] + units.tokens.lexicon.lengths[units.tokens.forms[ends - 1]]
    places = list(zip(units.layout.starts[firsts].tolist(), token_ends.tolist(), strict=True))
    offsets = offsets_of(candidates.counts[chosen])
    shown = _usual_spellings(candidates, occurrences, firsts, ends, offsets)
    texts = _texts(candidates, firsts[shown], ends[shown])
    return zip(texts, [tuple(places[start:end]) for start, end in pairwise(offsets.tolist())], strict=True)


def _usual_spellings(candidates: Candidates, occurrences: Array, firsts: Array, ends: Array, offsets: Array) -> Array:
    """For each phrase, the first occurrence of its most frequent spelling; for an acronym, of its long form."""
    units = candidates.units
    inside, runs, phrases = ranges(firsts, ends - firsts), offsets_of(ends - firsts)[:-1], owners(offsets)
    mixed = (units.tokens.forms[inside] + 1).astype(np.uint64) * _MIX
    spellings, _ = group(within(phrases, np.add.reduceat(mixed ^ mixed >> np.uint64(29), runs)))
    # A capital that only starts a sentence, and a wrapped line, say little about the usual spelling.
    breaks = units.layout.line_breaks
    wrapped = np.add.reduceat(breaks[inside], runs, dtype=int) > breaks[firsts]
    plain = ~units.starts_sentence[candidates.spans.starts[occurrences]] & ~wrapped
    votes = np.bincount(spellings, 1 + plain)[spellings] * ~candidates.spans.is_acronym[occurrences]
    return np.lexsort((wrapped - 2 * votes, phrases))[offsets[:-1]]


def _texts(candidates: Candidates, firsts: Array, ends: Array) -> list[str]:
    """The tokens, with one space wherever the text has white space."""
    tokens, starts = candidates.units.tokens, candidates.units.layout.starts
    inside = ranges(firsts, ends - firsts)
    forms = tokens.forms[inside]
    spaced = starts.take(inside + 1, mode="clip") > starts[inside] + tokens.lexicon.lengths[forms]
    strings = tokens.lexicon.forms
    parts = [strings[form] + " " * space for form, space in zip(forms.tolist(), spaced.tolist(), strict=True)]
    return ["".join(parts[start:end]).rstrip() for start, end in pairwise(offsets_of(ends - firsts).tolist())]
