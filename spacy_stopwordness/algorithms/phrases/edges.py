"""The beginning and end rules of Venkatsubramanyan and Perez-Carballo (2004)."""

import numpy as np

from ...languages import shapes as s
from ...languages.shapes import KIND
from ...words.arrays import Array, offsets_of, ranges
from .tagging import tag_table
from .units import Units

_OPENING_TAGS = tag_table("ADP", "AUX", "SCONJ")


def may_open(units: Units) -> Array:
    """The beginning rule: content words, and the stop words that add meaning, as "after", "cannot" and "how" do."""
    in_a_class = units.language.shapes(units.tokens.lexicon)["flags"].take(units.tokens.forms) & s.STOP > 0
    by_tag = _OPENING_TAGS.take(units.tags) & ~units.untagged & ~in_a_class
    return units.content | ((units.has(s.OPENER) | by_tag) & (units.kinds != KIND["of"]))


def may_close(units: Units) -> Array:
    """The end rule: content words, adverbs, numbers in digits, and closing brackets."""
    return units.content | units.has(s.CLOSER | s.NUMBER) | (units.kinds == KIND["closing"])


def trim(units: Units, starts: Array, ends: Array) -> tuple[Array, Array]:
    """Each span without its unacceptable edges and unpaired brackets. Where nothing is left, start >= end."""
    next_start, previous_end = _next_start(may_open(units)), _previous_end(may_close(units))
    partners = _bracket_partners(units)
    starts, ends = starts.copy(), ends.copy()
    unsettled = np.arange(len(starts))
    # The paper's step 4: drop unacceptable first and last words, and repeat until both ends are acceptable.
    while len(unsettled):
        starts[unsettled], ends[unsettled] = next_start[starts[unsettled]], previous_end[ends[unsettled]]
        unsettled = unsettled[starts[unsettled] < ends[unsettled]]
        if not len(unsettled):
            break
        start, end = starts[unsettled], ends[unsettled]
        starts[unsettled], ends[unsettled] = _without_unpaired_brackets(partners, start, end)
        unsettled = unsettled[(starts[unsettled] != start) | (ends[unsettled] != end)]
    content_before = offsets_of(units.content)
    has_content = content_before[ends] > content_before[starts]
    return starts, np.where(has_content, ends, starts)


def _next_start(acceptable: Array) -> Array:
    """For each place, the first acceptable one at or after it."""
    places = np.append(np.where(acceptable, np.arange(len(acceptable)), len(acceptable)), len(acceptable))
    return np.minimum.accumulate(places[::-1])[::-1]


def _previous_end(acceptable: Array) -> Array:
    """For each end of a span, the last one at or before it that follows an acceptable unit."""
    return np.maximum.accumulate(np.append(0, np.where(acceptable, np.arange(1, len(acceptable) + 1), 0)))


def _without_unpaired_brackets(partners: Array, starts: Array, ends: Array) -> tuple[Array, Array]:
    """Cuts before the first bracket that stays open, and after the last that was never opened, unless it is the end."""
    lengths = ends - starts
    inside, runs = ranges(starts, lengths), offsets_of(lengths)[:-1]
    first, last = starts.repeat(lengths), ends.repeat(lengths) - 1
    unopened, unclosed, is_last = partners[inside] < first, partners[inside] > last, inside == last
    new_starts = np.maximum.reduceat(np.where(unopened & ~is_last, inside + 1, first), runs)
    new_ends = np.minimum.reduceat(np.where(unclosed | (unopened & is_last), inside, last + 1), runs)
    return new_starts, new_ends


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
