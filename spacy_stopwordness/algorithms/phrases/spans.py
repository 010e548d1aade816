"""Every stretch of a batch that could be a phrase, or an occurrence of one."""

from dataclasses import dataclass

import numpy as np

from ...languages import shapes as s
from ...languages.shapes import KIND
from ...words.arrays import Array, find, offsets_of, shifted
from ...words.tokens import TAG
from . import acronyms, edges
from .keys import within
from .negation import lacks_its_negator
from .patterns import Patterns
from .repeats import maximal_repeats
from .settings import Settings
from .tagging import NEGATOR
from .units import Units

_WORD_LIST = 60  # content words in a row, from which on they are a list and no sentence
# How well a span fits the patterns. One of its occurrences must be at least PLAUSIBLE for a phrase to be a candidate.
UNFIT, IF_REPEATED, PLAUSIBLE, MATCHED = range(4)


@dataclass
class Spans:
    """By start and then by end, unless a `Candidates` has grouped them."""

    starts: Array
    ends: Array
    keys: Array
    states: Array  # in the Patterns
    fits: Array
    is_acronym: Array  # stands for a long form that the document defines

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, chosen: Array | slice) -> "Spans":
        return Spans(*(column[chosen] for column in vars(self).values()))

    def nested_in(self, outer: Array) -> Array:
        """For each span, whether it lies inside a longer one of those marked in `outer`."""
        reach = np.zeros(self.ends.max(initial=0) + 1, np.int64)
        np.maximum.at(reach, self.starts[outer] + 1, self.ends[outer])
        return (reach[self.starts + 1] > self.ends) | (np.maximum.accumulate(reach)[self.starts] >= self.ends)


@dataclass
class Renaming:
    """Keys to be replaced by others. `old` is sorted."""

    old: Array
    new: Array

    @classmethod
    def of(cls, old: Array, new: Array) -> "Renaming":
        """Where a key is given twice, the first wins."""
        old, firsts = np.unique(old, return_index=True)
        return cls(old, new[firsts])

    def apply(self, keys: Array) -> None:
        if len(self.old):
            places, found = find(keys, self.old)
            keys[found] = self.new[places[found]]


@dataclass
class Vocabulary:
    """The keys of the only phrases that are wanted, and the keys of their beginnings. Both are sorted."""

    keys: Array
    beginnings: Array


def find_spans(units: Units, settings: Settings, patterns: Patterns) -> Spans:
    """The spans that pass the beginning and end rules."""
    if settings.candidates == "repeats":
        return _repeats(units, settings, patterns)
    content, is_word = units.content, units.has(s.WORD)
    edge = content | (units.tags == NEGATOR) if patterns.takes_negators else content
    is_capital = units.has(s.CAPITAL | s.INNER_CAPITAL) & content
    version = units.has(s.NUMBER) & units.follows(is_capital & ~units.has(s.TIME))  # "Windows 3.1"
    sign_in_name = units.signs_in_names
    tags, lenient_tags = (np.where(sign_in_name, TAG["PROPN"], tags) for tags in (units.tags, units.lenient_tags))
    is_second = units.has(s.SECOND_OF_TWO)
    may_open, may_close = edge & ~is_second, (edge | version) & ~shifted(is_second | sign_in_name, -1, False)
    openers, longest, chosen = _all_spans(may_open, may_close, _room(units, is_word | version | sign_in_name), settings)
    starts, ends = _places(openers, longest, chosen)
    states = patterns.states(tags, openers, longest).take(chosen)
    fits = patterns.accepts.take(patterns.states(lenient_tags, openers, longest).take(chosen)) * np.uint8(PLAUSIBLE)
    fits[patterns.accepts.take(states)] = MATCHED
    if units.untagged.any():  # then only repetition vouches for a link
        links = offsets_of(units.untagged & ~content & (units.kinds != KIND["of"]) & ~version)
        fits[(links.take(ends) > links.take(starts)) & (fits > UNFIT)] = IF_REPEATED
    fits[_cross_a_name(units, starts, ends)] = UNFIT
    fits[(ends - starts == 1) & units.has(s.NOT_ALONE | s.STOP).take(starts)] = UNFIT
    return _made(units, starts, ends, states, fits)


def find_vocabulary(units: Units, vocabulary: Vocabulary, patterns: Patterns) -> Spans:
    """The spans that spell an entry. Each grows for as long as it is the beginning of one."""
    found, starts, length = [np.zeros(0, np.int64)], np.arange(len(units)), 1
    while len(starts) and length < 256:
        keys = units.keys(starts, starts + length)
        found.append(starts[find(keys, vocabulary.keys)[1]] << 8 | length)
        starts = starts[find(keys, vocabulary.beginnings)[1] & (starts + length < len(units))]
        starts = starts[units.goes_on[starts + length]]
        length += 1
    codes = np.sort(np.concatenate(found))
    starts, lengths = codes >> 8, codes & 255
    states = patterns.states(units.tags, starts, lengths.max(initial=1))[np.arange(len(starts)), lengths - 1]
    return _made(units, starts, starts + lengths, states, np.full(len(starts), MATCHED, np.uint8))


def merged(spans: Spans, others: Spans) -> Spans:
    """The spans of both. One that is in both fits as it does in `others`."""
    codes, wanted = _codes(spans.starts, spans.ends), _codes(others.starts, others.ends)
    places, present = find(wanted, codes)
    spans.fits[places[present]] = others.fits[present]
    if present.all():
        return spans
    at, new = codes.searchsorted(wanted[~present]), vars(others[~present]).values()
    return Spans(*(np.insert(old, at, column) for old, column in zip(vars(spans).values(), new, strict=True)))


def join_acronyms(units: Units, spans: Spans) -> Spans:
    """Gives each acronym that a document defines the key of its long form, which becomes a span if it was none."""
    starts, ends = acronyms.definitions(units)
    if not len(starts):
        return spans
    none = np.zeros(len(starts), bool)
    spans = merged(
        spans, Spans(starts, ends, units.keys(starts, ends), none.astype(np.int32), none + np.uint8(MATCHED), none)
    )
    # A synonym list may have renamed it.
    keys = spans.keys[_codes(spans.starts, spans.ends).searchsorted(_codes(starts, ends))]
    renaming = Renaming.of(within(units.documents[starts], units.keys(ends + 1, ends + 2)), keys)
    capitals = ((spans.ends - spans.starts == 1) & units.has(s.UPPER | s.INNER_CAPITAL)[spans.starts]).nonzero()[0]
    short = spans.starts[capitals]
    places, found = find(within(units.documents[short], units.keys(short, short + 1)), renaming.old)
    spans.keys[capitals[found]] = renaming.new[places[found]]
    spans.is_acronym[capitals[found]] = True
    return spans


def _made(units: Units, starts: Array, ends: Array, states: Array, fits: Array) -> Spans:
    negated = lacks_its_negator(units, starts, ends)
    if negated is not None:
        kept = (~negated).nonzero()[0]
        starts, ends, states, fits = (column.take(kept) for column in (starts, ends, states, fits))
    return Spans(starts, ends, units.keys(starts, ends), states, fits, np.zeros(len(starts), bool))


def _repeats(units: Units, settings: Settings, patterns: Patterns) -> Spans:
    """Tseng's maximal repeats, trimmed, and the other places where they stand."""
    brackets = (units.kinds == KIND["opening"]) | (units.kinds == KIND["closing"])
    room = _room(units, units.has(s.WORD | s.NUMBER) | brackets)
    openers, longest, chosen = _all_spans(edges.may_open(units), edges.may_close(units), room, settings)
    starts, ends = _places(openers, longest, chosen)
    trimmed_starts, trimmed_ends = edges.trim(units, starts, ends)
    kept = (trimmed_starts == starts) & (trimmed_ends == ends) & ((ends - starts > 1) | ~units.has(s.NOT_ALONE)[starts])
    starts, ends, states = starts[kept], ends[kept], patterns.states(units.tags, openers, longest).take(chosen[kept])
    repeats = edges.trim(units, *maximal_repeats(units, room, settings.max_length, settings.min_count))
    return _made(units, starts, ends, states, np.isin(_codes(starts, ends), _codes(*repeats)) * np.uint8(MATCHED))


def _codes(starts: Array, ends: Array) -> Array:
    """One number for each span, in the spans' order."""
    return starts << 8 | ends - starts


def _cross_a_name(units: Units, starts: Array, ends: Array) -> Array:
    """Spans with a part of a name and words outside it, as "England raised rates" has of "Bank of England"."""
    names = np.append(~units.in_name, True).cumsum(dtype=np.int32)  # a number for each name or other word
    first, last = names.take(starts), names.take(ends - 1)
    return (first != last) & (units.in_name.take(starts) | (names.take(ends) == last))


def _room(units: Units, passable: Array) -> Array:
    """How many units a phrase that starts at each unit can have."""
    room = _run_ahead(shifted(units.opens | ~passable, -1, True)) * passable
    if room.max(initial=0) >= _WORD_LIST:
        runs = (units.opens | ~units.content | ~shifted(units.content, 1, False)).cumsum()
        room[np.bincount(runs).take(runs) >= _WORD_LIST] = 1
    return room


def _run_ahead(is_last: Array) -> Array:
    """For each item, the length of the rest of its run. The last item ends one."""
    ends = is_last.nonzero()[0] + 1
    return ends.repeat(ends - shifted(ends, 1, 0)) - np.arange(len(is_last))


def _all_spans(may_open: Array, may_close: Array, room: Array, settings: Settings) -> tuple[Array, int, Array]:
    """A table has a row for each opener and a column for each length. Gives its sides, and the cells that are spans."""
    openers = may_open.nonzero()[0]
    room = room.take(openers)
    longest = min(settings.max_length, room.max(initial=1))
    steps = np.arange(longest)[:, None]
    table = (room > steps) & may_close.take(openers + steps, mode="clip")
    return openers, longest, np.flatnonzero(table.T)


def _places(openers: Array, longest: int, cells: Array) -> tuple[Array, Array]:
    rows = cells // longest
    starts = openers.take(rows)
    return starts, starts + (cells - rows * longest) + 1
