"""The beginning and end rules of Venkatsubramanyan and Perez-Carballo (2004)."""

import numpy as np

from ...words.arrays import Array, offsets_of, ranges
from . import forms as f
from .forms import KIND
from .units import Units, tag_table

_OPENING_TAGS = tag_table("ADP", "AUX", "ADV", "ADJ", "SCONJ")
_CLOSING_TAGS = tag_table("ADV")


def may_open(units: Units) -> Array:
    """Content words, and the stop words that add meaning at the start: "after", "cannot", "how", "several"."""
    allowed = units.has(f.OPENER) | (_settled_by_tag(units) & _OPENING_TAGS[units.tags])
    return units.content | (allowed & ~units.has(f.NEVER_FIRST))


def may_close(units: Units) -> Array:
    """Content words, adverbs, numbers in digits, and closing brackets."""
    by_tag = _settled_by_tag(units) & _CLOSING_TAGS[units.tags]
    return units.content | units.has(f.CLOSER | f.NUMBER) | by_tag | (units.kinds == KIND["closing"])


def trim(units: Units, starts: Array, ends: Array) -> tuple[Array, Array]:
    """Each span without its unacceptable edges and unpaired brackets. Where nothing is left, start >= end."""
    places = np.arange(len(units))
    next_opener = np.minimum.accumulate(np.append(np.where(may_open(units), places, len(units)), len(units))[::-1])[
        ::-1
    ]
    last_closer = np.maximum.accumulate(np.append(0, np.where(may_close(units), places + 1, 0)))
    partners = _bracket_partners(units)
    starts, ends = starts.copy(), ends.copy()
    active = np.arange(len(starts))
    while len(active):
        starts[active], ends[active] = next_opener[starts[active]], last_closer[ends[active]]
        active = active[starts[active] < ends[active]]
        if not len(active):
            break
        start, end = starts[active], ends[active]
        inside, lengths = ranges(start, end - start), end - start
        runs = offsets_of(lengths)[:-1]
        # Cut before the first bracket that stays open, and after the last that was never opened, unless it is the end.
        first, last = start.repeat(lengths), end.repeat(lengths) - 1
        unopened, unclosed = partners[inside] < first, partners[inside] > last
        is_last = inside == last
        starts[active] = np.maximum.reduceat(np.where(unopened & ~is_last, inside + 1, first), runs)
        ends[active] = np.minimum.reduceat(np.where(unclosed | (unopened & is_last), inside, last + 1), runs)
        active = active[(starts[active] != start) | (ends[active] != end)]
    content = offsets_of(units.content)
    return starts, np.where(content[ends] > content[starts], ends, starts)


def _settled_by_tag(units: Units) -> Array:
    """Words of which the language's lists say nothing."""
    return units.has(f.WORD) & units.tagged & ~(units.has(f.FUNCTION) & units.grammar.has_word_classes)


def _bracket_partners(units: Units) -> Array:
    """For a bracket, its partner's place, or a place outside the batch; for any other unit, its own."""
    partners = np.arange(len(units))
    opening = units.kinds == KIND["opening"]
    open_places: list[int] = []
    for place in (opening | (units.kinds == KIND["closing"])).nonzero()[0].tolist():
        if opening[place]:
            open_places.append(place)
            partners[place] = len(units)
        elif open_places:
            partners[place] = open_places.pop()
            partners[partners[place]] = place
        else:
            partners[place] = -1
    return partners
