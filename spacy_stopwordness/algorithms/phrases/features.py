"""What the learned ranker sees of a candidate: numbers about how it is used, never which words it has."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from ...words.arrays import Array, offsets_of, shifted
from ..keywords.boxes import fractality
from . import forms as f
from .candidates import Candidates
from .forms import KIND, KINDS, TAG
from .frequencies import DocumentFrequencies
from .keys import group, within
from .units import NOUNS, Units

Block = tuple[tuple[str, ...], Array]  # names, and a row of values for each
MIN_DOCUMENTS = 10  # IDF from fewer says nothing
_LARGEST_CORPUS = 1_000  # IDF, and a document's length, are capped at what training sets reach
_LONGEST = 12_000
_CLUSTERS_FROM = 1_000
_HEAD = 150  # units: about a title and an abstract

_TAGS = ("NOUN", "PROPN", "ADJ", "VERB", "NUM")
_TAG_INDICES = np.array([TAG[tag] for tag in _TAGS])[:, None]
_ENDING_KINDS = np.arange(1, f.MAX_ENDING_KINDS + 1)[:, None]
_ENDINGS = tuple(map(str, _ENDING_KINDS.ravel()))
# In a language that training has not seen, one stop word is like another, and there are no tags.
_NEUTRAL_KINDS = np.array([KIND["stop_word"] if KIND["article"] <= k < KIND["verb"] else k for k in range(len(KINDS))])
_NEUTRAL_KINDS[KIND["verb"]] = KIND["content"]


@cache
def _named(prefix: str, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"{prefix} {name}" for name in names)


_BORDERS = _named("after", KINDS), _named("before", KINDS)
_FLAGS = {"capitals": f.UPPER, "inner capital": f.INNER_CAPITAL, "digit": f.DIGIT, "hyphen": f.COMPOUND, "stop": f.STOP}
_FLAG_BITS = np.array(list(_FLAGS.values()))[:, None]
_WORD_FACTS = ("count", "position", "in title", "opens run", "closes run", "after article", "capital", "length")
_SUMMARIES = ("first word", "last word", "least word", "most word")
_WORD_NAMES = tuple(name for summary in _SUMMARIES for name in _named(summary, _WORD_FACTS))


def table(blocks: list[Block]) -> tuple[list[str], Array]:
    return [name for names, _ in blocks for name in names], np.concatenate([rows for _, rows in blocks], dtype="f4")


class Features:
    """The blocks of features of one batch's candidates."""

    def __init__(self, candidates: Candidates, neutral: bool) -> None:
        self.candidates, self.neutral = candidates, neutral
        units, first = candidates.units, candidates.first
        self.units = units
        self.kinds = _NEUTRAL_KINDS[units.kinds] if neutral else units.kinds
        self.before = np.where(units.opens, KIND["edge"], shifted(self.kinds, 1, 0))
        self.after = shifted(np.where(units.opens, KIND["edge"], self.kinds), -1, KIND["edge"])
        self.positions = np.arange(len(units)) - units.offsets[units.documents]
        self.in_title = _in_title(units, self.positions)
        self.sizes = first.ends - first.starts
        # A row for each place in a phrase. Shorter phrases repeat their last word, and stop words the first.
        members = np.minimum(first.starts + np.arange(self.sizes.max())[:, None], first.ends - 1)
        self.flags = np.bitwise_or.reduce(units.flags[members])
        self.members = np.where(units.content[members], members, first.starts)
        self.unit_keys = units.span_keys.of(units.bounds[:-1], units.bounds[1:])
        self.log_counts = np.log(candidates.counts)

    def of_text(self) -> list[Block]:
        return [*self._use(), *self._borders(), *self._form(), *self._words(), self._document()]

    def of_corpus(self, frequencies: DocumentFrequencies | None) -> Block:
        names = ("fitted", "corpus size", "idf", "count times idf", "only here", *_named("idf", _SUMMARIES))
        if frequencies is None or frequencies.n_documents < MIN_DOCUMENTS:
            return names, np.zeros((len(names), len(self.candidates)), "f4")
        size, cap = np.log(frequencies.n_documents + 1), np.log(_LARGEST_CORPUS)
        holders = frequencies[self.candidates.first.keys]
        idf = np.minimum(size - np.log(holders), cap)
        words = np.minimum(size - np.log(frequencies[self.unit_keys]), cap)[self.members]
        ones = np.ones(len(idf))
        rows = [ones, ones * min(size, cap), idf, np.log1p(idf * self.candidates.counts), holders == 1]
        return names, np.array([*rows, words[0], words[-1], words.min(0), words.max(0)], "f4")

    def _use(self) -> Iterator[Block]:
        candidates, spans, counts = self.candidates, self.candidates.spans, self.candidates.counts
        lengths = self.units.lengths[candidates.documents]
        places = self.positions[spans.starts]
        runs = offsets_of(counts)
        ordered = candidates.owners << 32 | places
        ordered.sort()
        ordered &= 0xFFFFFFFF
        first, last = candidates.positions, ordered[runs[1:] - 1]
        stands_alone = (self.before[spans.starts] != KIND["content"]) & (self.after[spans.ends - 1] != KIND["content"])
        alone = candidates.total(stands_alone)
        phrases = self.sizes > 1
        peak = np.where(
            phrases,
            candidates.largest_in_document(self.log_counts * phrases),
            candidates.largest_in_document(self.log_counts),
        )
        outer, inner = self._nesting()
        new_line = (self.units.layout.line_breaks[self.units.bounds[:-1]] > 0) | (self.positions == 0)
        capital = self.units.has(f.CAPITAL)[spans.starts]
        early = (0.2 * counts + alone) * (1 + 3 * phrases) / (1 + first / 1000) ** 2
        yield _block(
            {
                "count": self.log_counts,
                "once": counts == 1,
                "count beside the highest": self.log_counts - peak,
                "first position": np.log1p(np.minimum(first, _LONGEST)),
                "first position share": first / lengths,
                "last position share": last / lengths,
                "mean position share": candidates.total(places) / counts / lengths,
                "in title": candidates.total(self.in_title[spans.starts]) > 0,
                "count in head": np.log1p(candidates.total(places < _HEAD)),
                "count in long head": np.log1p(candidates.total(places < 6 * _HEAD)),
                "count in tail": np.log1p(candidates.total(places > 0.9 * lengths[candidates.owners])),
                "count ending a line": np.log1p(
                    candidates.total(shifted(new_line, -1, True)[spans.ends - 1] & capital)
                ),
                "early count beside the highest": np.log(early / candidates.largest_in_document(early)),
                "fractality": _fractality(ordered, runs, lengths),
                "count alone": np.log1p(alone),
                "share alone": alone / counts,
                "share in one longer phrase": np.minimum(outer / counts, 1),
                "share of a shorter phrase": counts / np.maximum(inner, counts),
                "has acronym": candidates.total(spans.is_acronym) > 0,
            }
        )

    def _nesting(self) -> tuple[Array, Array]:
        """The count of the most frequent phrase that is a word longer, and of the rarest that is a word shorter."""
        candidates, spans = self.candidates, self.candidates.spans
        counts = candidates.by_place(candidates.counts.astype(np.int32))
        longer = spans.ends - spans.starts + 1
        outer = np.zeros(len(candidates), np.int32)
        np.maximum.at(
            outer, candidates.owners, np.maximum(counts[longer, spans.starts], counts[longer, spans.starts - 1])
        )
        starts = candidates.first.starts
        return outer, np.minimum(counts[self.sizes - 1, starts], counts[self.sizes - 1, starts + 1])

    def _borders(self) -> Iterator[Block]:
        candidates, spans = self.candidates, self.candidates.spans
        n, shares = len(candidates), 1 / candidates.counts.astype("f4")
        for names, kinds in zip(_BORDERS, (self.before[spans.starts], self.after[spans.ends - 1]), strict=True):
            cells = np.bincount(kinds * np.int64(n) + candidates.owners, minlength=len(KINDS) * n)
            yield names, cells.reshape(len(KINDS), n).astype("f4") * shares

    def _form(self) -> Iterator[Block]:
        candidates, units, spans, first = self.candidates, self.units, self.candidates.spans, self.candidates.first
        capital = units.has(f.CAPITAL)
        inside = ~units.starts_sentence[spans.starts]
        all_capital = capital[spans.starts] & capital[spans.ends - 1]
        yield ("one word", "two words", "three words"), self.sizes == np.arange(1, 4)[:, None]
        yield tuple(_FLAGS), self.flags & _FLAG_BITS > 0
        yield _block(
            {
                "share capitalised": candidates.total(all_capital & (inside | (spans.ends - spans.starts > 1)))
                / candidates.counts,
                "share opening with a capital": candidates.total(capital[spans.starts]) / candidates.counts,
                "after a capital": candidates.total(units.follows(capital)[spans.starts]) / candidates.counts,
                "before a capital": candidates.total(units.precedes(capital)[spans.ends - 1]) / candidates.counts,
            }
        )
        if not self.neutral:
            tags = units.tags[self.members]
            yield _named("first tag", _TAGS), tags[0] == _TAG_INDICES
            endings = units.grammar.shapes(units.tokens.lexicon)["ending"][units.tokens.forms[units.bounds[1:] - 1]]
            yield _named("first ending", _ENDINGS), endings[first.starts] == _ENDING_KINDS
            yield _named("last ending", _ENDINGS), endings[first.ends - 1] == _ENDING_KINDS
            yield _named("last tag", _TAGS), units.tags[first.ends - 1] == _TAG_INDICES
            yield _block(
                {
                    "has a verb": (tags == TAG["VERB"]).any(0),
                    "has an adverb": (tags == TAG["ADV"]).any(0),
                    "share ending in a noun": candidates.total(NOUNS[units.tags[spans.ends - 1]]) / candidates.counts,
                    "share plural": candidates.total(units.has(f.PLURAL)[spans.ends - 1]) / candidates.counts,
                    "plural inside": units.has(f.PLURAL)[first.starts] & (self.sizes > 1),
                    "generic first word": units.has(f.GENERIC)[first.starts],
                    "generic last word": units.has(f.GENERIC)[first.ends - 1],
                    "before a generic word": units.precedes(units.has(f.GENERIC))[first.ends - 1],
                    "common first word": units.has(f.OPENER)[first.starts],
                    "before an adjective": units.precedes(units.tags == TAG["ADJ"])[first.ends - 1],
                    "after an adjective": units.follows(units.tags == TAG["ADJ"])[first.starts],
                    "after a common word": units.follows(units.has(f.OPENER) & units.content)[first.starts],
                }
            )

    def _words(self) -> Iterator[Block]:
        """How the phrase's words are used in the whole document."""
        units = self.units
        places = units.content.nonzero()[0]
        words, firsts = group(within(units.documents[places], self.unit_keys[places]))
        counts, firsts = np.bincount(words), places[firsts]
        before, token_starts = self.before[places], offsets_of(units.tokens.lexicon.lengths[units.tokens.forms])
        facts = [
            np.log(counts),
            np.log1p(np.minimum(self.positions[firsts], _LONGEST)),
            self.in_title[firsts],
            np.bincount(words, before != KIND["content"]) / counts,
            np.bincount(words, self.after[places] != KIND["content"]) / counts,
            np.bincount(words, before == KIND["stop_word" if self.neutral else "article"]) / counts,
            np.bincount(words, units.has(f.CAPITAL)[places]) / counts,
            np.log(token_starts[units.bounds[firsts + 1]] - token_starts[units.bounds[firsts]]),
        ]
        word_at = np.zeros(len(units), np.int64)
        word_at[places] = words
        values = np.array(facts, "f4").take(word_at[self.members], axis=1)
        least, most = values.min(1), values.max(1)
        yield _WORD_NAMES, np.concatenate([values[:, 0], values[:, -1], least, most])
        yield _block(
            {
                "count beside rarest word": self.log_counts - least[0],
                "word count beside the highest": most[0] - self.candidates.largest_in_document(most[0]),
            }
        )

    def _document(self) -> Block:
        units = self.units
        sizes = np.maximum(units.lengths, 1)
        shares = [
            np.bincount(units.documents, marked, len(sizes)) / sizes
            for marked in (
                units.has(f.CAPITAL) & ~units.starts_sentence,
                units.has(f.DIGIT),
                self.kinds == KIND["quote"],
            )
        ]
        rows = np.array(
            [np.log(np.minimum(np.maximum(sizes, 20), _LONGEST)), *np.sqrt(np.minimum(shares, 0.3)) * 4], "f4"
        )
        return _named("document", ("length", "capitals", "digits", "quotes")), rows.take(self.candidates.documents, 1)


def _block(rows: dict[str, Array]) -> Block:
    return tuple(rows), np.array(list(rows.values()), "f4")


def _fractality(positions: Array, offsets: Array, lengths: Array) -> Array:
    """Zero in short documents, where clusters mean nothing."""
    is_long = lengths >= _CLUSTERS_FROM
    return fractality(positions, offsets, lengths).clip(-3, 12) * is_long if is_long.any() else np.zeros(len(lengths))


def _in_title(units: Units, positions: Array) -> Array:
    """The first sentence, up to 25 units."""
    sentences = units.starts_sentence.cumsum()
    return (sentences == sentences[units.offsets[units.documents]]) & (positions < 25)
