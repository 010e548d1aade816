"""What the learned ranker sees of a candidate: numbers about how it is used, never which words it has.

Features come in named blocks. A feature's full name is its block's and its own, as in "count: once", and a saved model
lists the names that it needs.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

import numpy as np

from ...languages import shapes as s
from ...languages.shapes import KIND, KINDS
from ...words.arrays import Array, offsets_of, ranges, shifted
from ...words.tokens import TAG
from .candidates import Candidates
from .spans import MATCHED
from .tagging import SURE
from .usage import DOCUMENT_FACTS, LONGEST, WORD_FACTS, Usage

Rows = tuple[tuple[str, ...], Sequence[Array]]  # names, and their values: single rows, or tables of several
Block = Callable[[Usage, Candidates, slice], Rows]  # of the candidates that are this slice of the batch's
BLOCKS: dict[str, Block] = {}

MIN_DOCUMENTS = 10  # IDF from fewer says nothing
_LARGEST_CORPUS = 1_000  # IDF is capped at what training sets reach
_HEAD = 150  # units: about a title and an abstract
_SUMMARIES = ("first word", "last word", "least word", "most word")
_EDGE_TAGS = ("NOUN", "PROPN", "ADJ", "VERB", "ADV", "X")
_NEIGHBOUR_TAGS = _EDGE_TAGS[:4]
_EDGE_TAG_ROWS = [TAG[tag] for tag in _EDGE_TAGS]
_ENDING_KINDS = np.arange(1, s.MAX_ENDING_KINDS + 1)[:, None]
_ANY_WORD_FLAGS = {
    "capitals": s.UPPER,
    "inner capital": s.INNER_CAPITAL,
    "digit": s.DIGIT,
    "hyphen": s.COMPOUND,
    "stop": s.STOP,
}
_EDGE_FLAGS = {
    "generic": s.GENERIC,
    "common": s.OPENER,
    "listed": s.LISTED,
    "time": s.TIME,
    "empty": s.VAGUE | s.TITLE | s.LETTER,
}
_ANY_WORD_BITS, _EDGE_BITS = (np.array(list(flags.values()))[:, None] for flags in (_ANY_WORD_FLAGS, _EDGE_FLAGS))
_SHARE = np.float32(1 / SURE)
_SIZES = np.arange(1, 5)[:, None]


def table(usage: Usage, part: slice, blocks: Iterable[str]) -> tuple[tuple[str, ...], Array]:
    """The full names of the blocks' features, and a row for each, with a column for each candidate in `part`."""
    candidates = usage.candidates
    if part.stop - part.start < len(candidates):
        candidates = candidates.part(part.start, part.stop)
    made = [(block, *BLOCKS[block](usage, candidates, part)) for block in blocks]
    names = _full_names(tuple((block, own) for block, own, _ in made))
    tables = [rows.reshape(-1, len(candidates)) for _, _, own in made for rows in own]
    return names, np.concatenate(tables, dtype="f4", casting="unsafe")


def block_of(feature: str) -> str:
    return feature.partition(": ")[0]


@cache
def _full_names(blocks: tuple[tuple[str, tuple[str, ...]], ...]) -> tuple[str, ...]:
    return tuple(f"{block}: {name}" for block, names in blocks for name in names)


@cache
def _crossed(prefixes: tuple[str, ...], names: tuple[object, ...]) -> tuple[str, ...]:
    return tuple(f"{prefix} {name}" for prefix in prefixes for name in names)


def _block(function: Block) -> Block:
    BLOCKS[function.__name__.lstrip("_")] = function
    return function


def _rows(rows: dict[str, Array]) -> Rows:
    return tuple(rows), list(rows.values())


def _means(candidates: Candidates, values: Array) -> Array:
    """For rows with a value for each occurrence, the mean of each candidate's."""
    means = values.take(candidates.offsets[:-1], axis=1).astype("f4")
    repeated = (candidates.counts > 1).nonzero()[0]  # the others, which are most, need no sum
    if len(repeated):
        counts = candidates.counts.take(repeated)
        own = values.take(ranges(candidates.offsets.take(repeated), counts), axis=1)
        means[:, repeated] = np.add.reduceat(own, offsets_of(counts)[:-1], axis=1, dtype=np.int32) / counts
    return means


@_block
def _use(usage: Usage, candidates: Candidates, part: slice) -> Rows:
    """How often and where the phrase stands."""
    units, spans, counts, total = usage.units, candidates.spans, candidates.counts, candidates.total
    lengths = units.lengths.take(candidates.documents)
    places = usage.positions.take(spans.starts)
    ends_line = shifted((units.layout.line_breaks > 0) | (usage.positions == 0), -1, True)
    is_heading = ends_line.take(spans.ends - 1) & units.has(s.CAPITAL).take(spans.starts)
    return _rows(
        {
            "count": np.log(counts),
            "once": counts == 1,
            "first position": np.log1p(np.minimum(candidates.positions, LONGEST)),
            "first position share": candidates.positions / lengths,
            "last position share": places.take(candidates.offsets[1:] - 1) / lengths,
            "mean position share": total(places) / counts / lengths,
            "in title": usage.in_title.take(candidates.first.starts),
            "count in head": np.log1p(total(places < _HEAD)),
            "count in long head": np.log1p(total(places < 6 * _HEAD)),
            "count in tail": np.log1p(total(places > (0.9 * lengths).repeat(counts))),
            "count ending a line": np.log1p(total(is_heading)),
            "has acronym": total(spans.is_acronym) > 0,
            "share matched": total(spans.fits == MATCHED) / counts,
        }
    )


@_block
def _rivals(usage: Usage, candidates: Candidates, part: slice) -> Rows:
    return _rows({name: values[part] for name, values in usage.rivalry.items()})


@_block
def _borders(usage: Usage, candidates: Candidates, part: slice) -> Rows:
    """The share of occurrences with each kind of neighbour."""
    spans, n = candidates.spans, len(candidates)
    kinds = np.concatenate([usage.before.take(spans.starts), usage.after.take(spans.ends - 1) + len(KINDS)])
    cells = (kinds.astype(np.int64) * n).reshape(2, -1) + candidates.owners
    tallies = np.zeros((2 * len(KINDS), n), "f4")
    np.add.at(tallies.ravel(), cells.ravel(), np.float32(1))
    tallies /= candidates.counts.astype("f4")
    return _crossed(("after", "before"), KINDS), [tallies]


@_block
def _tags(usage: Usage, candidates: Candidates, part: slice) -> Rows:
    """The mean probabilities of the tags at the phrase's edges, and beside them."""
    units, spans = usage.units, candidates.spans
    chances = units.probabilities.take(_EDGE_TAG_ROWS, axis=0)
    near, lasts = chances[: len(_NEIGHBOUR_TAGS)], spans.ends - 1
    values = [
        chances.take(spans.starts, axis=1),
        chances.take(lasts, axis=1),
        near.take(spans.starts - 1, axis=1) * units.goes_on.take(spans.starts),
        near.take(spans.ends, axis=1, mode="clip") * (usage.after.take(lasts) != KIND["edge"]),
    ]
    inner = np.maximum.reduce(chances[2:5].take(candidates.members, axis=1), axis=1)
    names = (
        *_crossed(("first", "last"), _EDGE_TAGS),
        *_crossed(("previous", "next"), _NEIGHBOUR_TAGS),
        *_crossed(("has",), _EDGE_TAGS[2:5]),
        "last NOUN or PROPN",
    )
    means = _means(candidates, np.concatenate(values))
    ends_in_noun = means[len(_EDGE_TAGS)] + means[len(_EDGE_TAGS) + 1]
    means *= _SHARE
    return names, [means, inner * _SHARE, ends_in_noun * _SHARE]


@_block
def _shape(usage: Usage, candidates: Candidates, part: slice) -> Rows:
    """The phrase's length, and the spelling, endings and word classes of its words."""
    units, first = usage.units, candidates.first
    flags = units.flags.take(candidates.members)
    kinds = units.kinds.take(candidates.members)
    rows = [
        candidates.sizes == _SIZES,
        np.bitwise_or.reduce(flags) & _ANY_WORD_BITS,
        flags[0] & _EDGE_BITS,
        flags[-1] & _EDGE_BITS,
        units.endings.take(first.starts) == _ENDING_KINDS,
        units.endings.take(first.ends - 1) == _ENDING_KINDS,
        [np.logical_or.reduce(kinds == KIND[kind]) for kind in ("of", "preposition", "article")],
    ]
    names = (
        *("one word", "two words", "three words", "four words"),
        *_ANY_WORD_FLAGS,
        *_crossed(("first word", "last word"), tuple(_EDGE_FLAGS)),
        *_crossed(("first ending", "last ending"), tuple(range(1, s.MAX_ENDING_KINDS + 1))),
        *("has of", "has preposition", "has article"),
    )
    return names, [np.concatenate(rows, dtype=bool, casting="unsafe")]


@_block
def _context(usage: Usage, candidates: Candidates, part: slice) -> Rows:
    """Capitals and word classes, where they differ between occurrences or lie beside them."""
    units, spans, first = usage.units, candidates.spans, candidates.first
    capital, lasts, counts, total = units.has(s.CAPITAL), spans.ends - 1, candidates.counts, candidates.total
    opens_with_capital = capital.take(spans.starts)
    says_something = ~units.starts_sentence.take(spans.starts) | (lasts > spans.starts)
    return _rows(
        {
            "share capitalised": total(opens_with_capital & capital.take(lasts) & says_something) / counts,
            "share opening with a capital": total(opens_with_capital) / counts,
            "after a capital": total(units.follows(capital).take(spans.starts)) / counts,
            "before a capital": total(units.precedes(capital).take(lasts)) / counts,
            "cuts a name": total(units.in_name.take(spans.starts) | shifted(units.in_name, -1, False).take(lasts))
            / counts,
            "left cohesion": total(units.cohesion.take(spans.starts)) / counts / SURE,
            "right cohesion": total(shifted(units.cohesion, -1, 0).take(lasts)) / counts / SURE,
            "inner cohesion": candidates.cohesion / SURE,
            "share plural": total(units.has(s.PLURAL).take(lasts)) / counts,
            "plural inside": units.has(s.PLURAL).take(first.starts) & (candidates.sizes > 1),
            "before a generic word": units.precedes(units.has(s.GENERIC)).take(first.ends - 1),
            "after a common word": units.follows(units.has(s.OPENER) & units.content).take(first.starts),
        }
    )


def _content_members(candidates: Candidates) -> Array:
    """The phrase's first word stands in for its stop words."""
    members = candidates.members
    return np.where(candidates.units.content.take(members), members, members[0])


def _summaries(facts: Array) -> list[Array]:
    """From places by candidates by facts, the rows of the first word, the last, the least and the most."""
    return [table.T for table in (facts[0], facts[-1], np.minimum.reduce(facts), np.maximum.reduce(facts))]


@_block
def _words(usage: Usage, candidates: Candidates, part: slice) -> Rows:
    """How the phrase's words are used in the whole document."""
    facts, rows = usage.word_facts
    summaries = _summaries(facts.take(rows.take(_content_members(candidates)), axis=0))
    beside_rarest = np.log(candidates.counts, dtype="f4") - summaries[2][0]
    return (*_crossed(_SUMMARIES, WORD_FACTS), "count beside rarest word"), [*summaries, beside_rarest]


@_block
def _document(usage: Usage, candidates: Candidates, part: slice) -> Rows:
    return DOCUMENT_FACTS, [usage.document_facts.take(candidates.documents, axis=1)]


@_block
def _corpus(usage: Usage, candidates: Candidates, part: slice) -> Rows:
    """How rare the phrase and its words are in the corpus of `fit`."""
    names = ("fitted", "corpus size", "idf", "count times idf", "only here", *_crossed(("idf",), _SUMMARIES))
    frequencies, units, first = usage.frequencies, usage.units, candidates.first
    if frequencies is None or frequencies.n_documents < MIN_DOCUMENTS:
        return names, [np.zeros((len(names), len(first)), bool)]
    size, cap = np.log(frequencies.n_documents + 1), np.log(_LARGEST_CORPUS)
    holders = frequencies.of_candidates(candidates)
    idf = np.minimum(size - np.log(holders), cap)
    members, inverse = np.unique(_content_members(candidates), return_inverse=True)
    words = np.minimum(size - np.log(frequencies[units.families(members, members + 1)]), cap)
    ones = np.ones(len(first))
    rows = [ones, ones * min(size, cap), idf, np.log1p(idf * candidates.counts), holders == 1]
    return names, [*rows, *_summaries(words.take(inverse).reshape(-1, len(first), 1))]
