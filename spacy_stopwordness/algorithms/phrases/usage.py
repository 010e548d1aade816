"""What the features of a batch share: facts of each unit, word and document, worked out once."""

from functools import cached_property

import numpy as np

from ...languages import shapes as s
from ...languages.shapes import KIND
from ...words.arrays import Array, count_in_runs, shifted
from ...words.hashes import group
from ...words.tokens import TAG
from .candidates import Candidates
from .frequencies import DocumentFrequencies
from .keys import hash_texts, within
from .tagging import NEGATOR, SURE

LONGEST = 12_000  # units; a position or a length is capped at what training sets reach
_TITLE = 25  # units at most
WORD_FACTS = (
    "count",
    "position",
    "in title",
    "opens run",
    "closes run",
    "after article",
    "capital",
    "length",
    "noun",
    "kin",
)
DOCUMENT_TAGS = ("NOUN", "PROPN", "ADJ", "VERB", "ADV", "PRON", "ADP", "DET", "AUX")
DOCUMENT_FACTS = (
    "length",
    "capitals",
    "digits",
    "quotes",
    "untagged",
    "adjectives after nouns",
    *DOCUMENT_TAGS,
)
_DOCUMENT_TAG_ROWS = [TAG[tag] for tag in DOCUMENT_TAGS]


def _hash_beginnings(words: list[str]) -> Array:
    """Words that begin alike are mostly related: "Russia" and "Russian"."""
    return hash_texts(words, 5)["hash"]


class Usage:
    """How the words of a batch are used. `candidates` are all of the batch's."""

    def __init__(self, candidates: Candidates, frequencies: DocumentFrequencies | None) -> None:
        self.candidates, self.frequencies = candidates, frequencies
        self.units = units = candidates.units
        self.before = shifted(units.kinds, 1, 0) * units.goes_on  # the kind "edge" is 0
        self.after = shifted(units.kinds * units.goes_on, -1, 0)
        self.positions = np.arange(len(units)) - units.offsets.take(units.documents)

    @cached_property
    def in_title(self) -> Array:
        """The title is the start of the first sentence."""
        sentences = self.units.starts_sentence.cumsum()
        return (sentences == sentences.take(np.arange(len(sentences)) - self.positions)) & (self.positions < _TITLE)

    @cached_property
    def word_facts(self) -> tuple[Array, Array]:
        """A row of WORD_FACTS for each content word of each document, and each unit's row."""
        units = self.units
        places = units.content.nonzero()[0]
        words, firsts = group(within(units.documents.take(places), units.keys(places, places + 1)))
        facts = np.ones((len(WORD_FACTS), len(firsts) + 1), "f4")
        counts, firsts = np.bincount(words), places.take(firsts)
        before = self.before.take(places)
        beginnings = units.language.column(units.tokens.lexicon, "beginning", _hash_beginnings, np.uint64)
        kin, _ = group(within(units.documents.take(firsts), beginnings.take(units.tokens.forms.take(firsts))))
        facts[:, -1] = 0  # for the stop words at the edges of a vocabulary's entry
        of_word = dict(zip(WORD_FACTS, facts[:, :-1], strict=True))
        of_word["count"][:] = np.log(counts)
        of_word["position"][:] = np.log1p(np.minimum(self.positions.take(firsts), LONGEST))
        of_word["in title"][:] = self.in_title.take(firsts)
        of_word["length"][:] = np.log(units.tokens.lexicon.lengths.take(units.tokens.forms.take(firsts)))
        of_word["kin"][:] = np.log(np.bincount(kin, counts).take(kin))
        at_each_place = {
            "opens run": before != KIND["content"],
            "closes run": self.after.take(places) != KIND["content"],
            "after article": before == KIND["article"],
            "capital": units.has(s.CAPITAL).take(places),
            "noun": units.noun_probabilities.take(places) / SURE,
        }
        for name, values in at_each_place.items():
            of_word[name][:] = np.bincount(words, values) / counts
        rows = np.full(len(units), -1)
        rows[places] = words
        return facts.T.copy(), rows

    @cached_property
    def document_facts(self) -> Array:
        """A column of DOCUMENT_FACTS for each document. The shares of tags tell its kind and its language's ways."""
        units = self.units
        lengths = np.maximum(units.lengths, 1)
        is_adjective = units.tags == TAG["ADJ"]
        marks = [
            units.has(s.CAPITAL) & ~units.starts_sentence,
            units.has(s.DIGIT),
            units.kinds == KIND["quote"],
            units.untagged,
            is_adjective & units.follows(units.tags == TAG["NOUN"]),
        ]
        marked = count_in_runs(np.concatenate(marks), units.offsets + len(units) * np.arange(len(marks))[:, None])
        tags = np.bincount(units.documents * (NEGATOR + 1) + units.tags, minlength=len(lengths) * (NEGATOR + 1))
        tags = tags.reshape(len(lengths), -1).T.take(_DOCUMENT_TAG_ROWS, axis=0)
        facts = np.empty((len(DOCUMENT_FACTS), len(lengths)), "f4")
        facts[0] = np.log(np.minimum(np.maximum(lengths, 20), LONGEST))
        facts[1:4] = np.sqrt(np.minimum(marked[:3] / lengths, 0.3)) * 4
        facts[4] = marked[3] > 0
        facts[5] = marked[4] / (tags[DOCUMENT_TAGS.index("ADJ")] + 2)
        facts[6:] = np.sqrt(tags / lengths) * 4 * (1 - facts[4])
        return facts

    @cached_property
    def alone(self) -> Array:
        """For each candidate, how often no content word stands beside it."""
        spans, content = self.candidates.spans, KIND["content"]
        return self.candidates.total(
            (self.before.take(spans.starts) != content) & (self.after.take(spans.ends - 1) != content)
        )

    @cached_property
    def rivalry(self) -> dict[str, Array]:
        """Each candidate beside the others of its document."""
        candidates = self.candidates
        counts, is_phrase = candidates.counts, candidates.sizes > 1
        log_counts = np.log(counts)
        largest = candidates.largest_in_document
        early = (0.2 * counts + self.alone) * (1 + 3 * is_phrase) / (1 + candidates.positions / 1000) ** 2
        facts, rows = self.word_facts
        commonest_word = np.maximum.reduce(facts[:, 0].take(rows.take(candidates.members)))
        outer, inner = self._nesting()
        return {
            "count beside the highest": log_counts
            - np.where(is_phrase, largest(log_counts * is_phrase), largest(log_counts)),
            "early count beside the highest": np.log(early / largest(early)),
            "word count beside the highest": commonest_word - largest(commonest_word),
            "count alone": np.log1p(self.alone),
            "share alone": self.alone / counts,
            "share in one longer phrase": np.minimum(outer / counts, 1),
            "share of a shorter phrase": counts / np.maximum(inner, counts),
        }

    def _nesting(self) -> tuple[Array, Array]:
        """The count of the most frequent phrase that is a word longer, and of the rarest that is a word shorter."""
        candidates, spans = self.candidates, self.candidates.spans
        counts = candidates.by_place(candidates.counts.astype(np.int32))
        width = counts.shape[1]
        longer = (spans.ends - spans.starts + 1) * width + spans.starts
        outer = np.zeros(len(candidates), np.int32)
        np.maximum.at(outer, candidates.owners, np.maximum(counts.take(longer), counts.take(longer - 1)))
        shorter = (candidates.sizes - 1) * width + candidates.first.starts
        return outer, np.minimum(counts.take(shorter), counts.take(shorter + 1))
