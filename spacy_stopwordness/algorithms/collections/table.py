"""The table of documents by phrases."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...words.arrays import Array, find, offsets_of, ranges, run_offsets, runs_of
from ...words.hashes import mixed, sort_hashes
from ...words.spellings import usual_spellings
from ..phrases.lists import PhraseLists
from .tally import Tally
from .transcript import BARRED, CONTENT, NEGATED, NEGATOR, OPENS, Stretch, Transcript

_SPLIT_WORDS = 3  # a phrase may stand in so many more units than it was found in: "top up" for "top-up"


@dataclass(eq=False)
class PhraseTable:
    """Phrase `i` is in `documents[offsets[i]:offsets[i + 1]]`, which rise, as many times as `counts` has there.

    It counts every inflection and spelling wherever it stands, whatever its tags there and inside longer phrases too.
    It leaves out only what is another thing: "who" for "WHO", "working" in "not working", and excluded entities.
    """

    keys: Array
    offsets: Array
    documents: Array
    counts: Array
    shown: Array  # the place of each phrase's usual spelling
    transcript: Transcript
    lists: PhraseLists | None

    @classmethod
    def of(cls, transcript: Transcript, keys: Array, lists: PhraseLists | None, longest: int = 0) -> "PhraseTable":
        """Counts the phrases that have these keys. `longest` is their most units, if they are another corpus's."""
        search = _Search(keys, lists, (longest or transcript.longest) + _SPLIT_WORDS)
        cells = []

        def spellings() -> Iterator[Tally]:
            for stretch in transcript:
                phrases, starts, lengths = search(stretch)
                pairs = np.sort(phrases << 32 | stretch.documents.take(starts) + stretch.first_document)
                runs = run_offsets(pairs)
                pairs = pairs.take(runs[:-1])
                cells.append(np.array([pairs >> 32, pairs & 0xFFFFFFFF, np.diff(runs)], np.int32))
                yield _spellings(stretch, phrases, starts, lengths)

        spelled = Tally.total(spellings())
        spelled = spelled[spelled.firsts.argsort()]
        spelled_phrases = (spelled.keys >> np.uint64(32)).astype(np.int64)
        shown = np.zeros(len(keys), np.int64)
        if len(spelled_phrases):
            usual = usual_spellings(spelled_phrases, spelled.keys, spelled.sums)
            shown[spelled_phrases.take(usual)] = spelled.firsts.take(usual)
        return cls(keys, *_by_phrase(cells, len(keys)), shown, transcript, lists)

    @cached_property
    def n_holders(self) -> Array:
        """How many documents have each phrase."""
        return np.diff(self.offsets)

    def cells(self, phrases: Array) -> Array:
        """Where these phrases' entries are in `documents` and `counts`."""
        return ranges(self.offsets.take(phrases), self.n_holders.take(phrases))

    def texts(self, phrases: Array) -> list[str]:
        """The usual spelling of each."""
        return self.transcript.texts_at(self.shown.take(phrases))

    def readable_keys(self, phrases: Array) -> list[str]:
        keys = self.transcript.keys_at(self.shown.take(phrases))
        return list(map(self.lists.names.get, self.keys.take(phrases).tolist(), keys)) if self.lists else keys


@dataclass
class Findings:
    """Parallel lists over phrases, in the order of a record's fields."""

    texts: list[str]
    scores: list[float]
    counts: list[int]
    documents: list[tuple[int, ...]]
    keys: list[str]

    @classmethod
    def of(cls, table: PhraseTable, phrases: Array, scores: Array, cells: Array, sizes: Array) -> "Findings":
        """Each phrase has `sizes` of the `cells` in turn."""
        offsets = offsets_of(sizes)
        counts = np.diff(offsets_of(table.counts.take(cells)).take(offsets))
        documents = list(runs_of(tuple(table.documents.take(cells).tolist()), offsets))
        return cls(table.texts(phrases), scores.tolist(), counts.tolist(), documents, table.readable_keys(phrases))


def nominated_keys(stretch: Stretch, lists: PhraseLists | None) -> Array:
    starts = stretch.nominations.starts
    keys = stretch.keys(starts, starts + stretch.nominations.lengths)
    if lists:
        lists.synonyms.apply(keys)
    return keys


class _Search:
    """Finds given phrases in a stretch: the number, the start and the length of each occurrence."""

    def __init__(self, keys: Array, lists: PhraseLists | None, longest: int) -> None:
        self._lists, self._longest = lists, longest
        self._order, self._sorted = sort_hashes(keys)
        # Looking up a key's first bits rules out most spans at a fraction of the cost of a search.
        bits = max(len(keys).bit_length() + 4, 16)
        self._shift, self._may_be_wanted = np.uint64(64 - bits), np.zeros(1 << bits, bool)
        self._may_be_wanted[(np.append(keys, lists.synonyms.old) if lists else keys) >> self._shift] = True

    def __call__(self, stretch: Stretch) -> tuple[Array, Array, Array]:
        usable = ~stretch.has(BARRED)
        goes_on = np.append(usable & ~stretch.has(OPENS), False)
        starts, found = usable.nonzero()[0], []
        for length in range(1, self._longest + 1):
            ends = starts + length
            keys = stretch.keys(starts, ends)
            likely = self._may_be_wanted.take((keys >> self._shift).view(np.int64)).nonzero()[0]
            found.append((keys.take(likely), starts.take(likely), ends.take(likely)))
            starts = starts[goes_on.take(ends)]
        keys, starts, ends = map(np.concatenate, zip(*found, strict=True))
        if self._lists:
            self._lists.synonyms.apply(keys)
        order, keys = sort_hashes(keys)  # a search in order stays in the processor's cache
        starts, ends = starts.take(order), ends.take(order)
        places, kept = find(keys, self._sorted)

        def holds(mark: int) -> Array:
            before = offsets_of(stretch.has(mark))
            return before.take(ends) > before.take(starts)

        kept &= holds(CONTENT) & (holds(NEGATOR) | ~holds(NEGATED))
        return self._order.take(places[kept]), starts[kept], (ends - starts)[kept]


def _spellings(stretch: Stretch, phrases: Array, starts: Array, lengths: Array) -> Tally:
    """A key is the phrase's number and then a hash of its words."""
    sums = np.append(np.uint64(0), mixed(stretch.words).cumsum())
    keys = phrases.astype(np.uint64) << np.uint64(32) | sums.take(starts + lengths) - sums.take(starts) >> np.uint64(32)
    return Tally(keys, stretch.votes.take(starts).astype(np.int64), stretch.places(starts, lengths))


def _by_phrase(cells: list[Array], n_phrases: int) -> tuple[Array, Array, Array]:
    """Each part has rows of phrases, documents and counts, by phrase. The parts are used up."""
    sizes = np.zeros(n_phrases, np.int64)
    for phrases, _, _ in cells:
        np.add.at(sizes, phrases, 1)
    offsets = offsets_of(sizes)
    documents, counts = np.empty((2, offsets[-1]), np.int32)
    ends = offsets[1:].copy()
    while cells:
        phrases, *columns = cells.pop()
        runs = run_offsets(phrases)
        present, lengths = phrases.take(runs[:-1]), np.diff(runs)
        ends[present] -= lengths
        places = ranges(ends.take(present), lengths)
        documents[places], counts[places] = columns
    return offsets, documents, counts
