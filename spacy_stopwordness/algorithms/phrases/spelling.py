"""The text, the key and the places of chosen phrases."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ...words.arrays import Array, offsets_of, owners, ranges, runs_of
from ...words.hashes import mixed
from ...words.segmentation import visible
from ...words.spellings import usual_spellings
from .candidates import Candidates
from .tagging import tag_table
from .units import Units

_GOVERNING = tag_table("ADP", "NOUN", "VERB", "NUM", "ADJ")
_GAPS = np.array(["", " "], object)


@dataclass
class Descriptions:
    """Parallel over phrases. Arrays pass between processes much faster than tuples do."""

    texts: list[str]
    keys: list[str]
    places: Array  # two rows: the start and the end character of each occurrence
    offsets: Array  # of each phrase's occurrences

    def occurrences(self) -> Iterator[tuple[tuple[int, int], ...]]:
        return runs_of(tuple(zip(*self.places.tolist(), strict=True)), self.offsets)


def describe(candidates: Candidates, chosen: Array) -> Descriptions:
    if not len(chosen):
        return Descriptions([], [], np.zeros((2, 0), np.int32), offsets_of([]))
    units, counts = candidates.units, candidates.counts.take(chosen)
    occurrences, offsets = ranges(candidates.offsets.take(chosen), counts), offsets_of(counts)
    starts, ends = candidates.spans.starts.take(occurrences), candidates.spans.ends.take(occurrences)
    characters, lasts = units.layout.starts, ends - 1
    last_characters = characters.take(lasts) + units.tokens.lexicon.lengths.take(units.tokens.forms.take(lasts))
    places = np.array([characters.take(starts), last_characters])
    if len(starts) > len(chosen):
        votes = spelling_votes(units, starts) * ~candidates.spans.is_acronym.take(occurrences)
        shown = usual_spellings(owners(offsets), spellings_of(units, starts, ends), votes)
        starts, ends = starts.take(shown), ends.take(shown)
    return Descriptions(texts_of(units, starts, ends), keys_of(units, starts, ends), places, offsets)


def spelling_votes(units: Units, starts: Array) -> Array:
    """How much spans that start here say of their usual spelling. A capital that opens a sentence says little."""
    votes = 2 - units.starts_sentence.take(starts)
    if units.language.data.get("has_cases"):  # after a preposition, noun or verb, it is seldom the dictionary form
        votes = votes * np.where(_GOVERNING.take(units.tags.take(starts - 1)) & units.goes_on.take(starts), 1, 8)
    return votes


def spellings_of(units: Units, starts: Array, ends: Array) -> Array:
    """A number for each span, the same for spans of the same forms."""
    hashes = mixed(units.tokens.forms.take(ranges(starts, ends - starts)))
    return np.add.reduceat(hashes, offsets_of(ends - starts)[:-1])


def texts_of(units: Units, starts: Array, ends: Array) -> list[str]:
    """Each span as it is read, with one space wherever the text has white space."""
    tokens, characters = units.tokens, units.layout.starts
    inside = ranges(starts, ends - starts)
    forms = tokens.forms.take(inside)
    spaced = characters.take(inside + 1, mode="clip") > characters.take(inside) + tokens.lexicon.lengths.take(forms)
    return spelled_out(tokens.lexicon.column("form", list, object).take(forms), spaced, ends - starts)


def keys_of(units: Units, starts: Array, ends: Array) -> list[str]:
    """The readable key of each span."""
    return joined(units.key_parts(ranges(starts, ends - starts)), ends - starts)


def spelled_out(forms: Array, spaced: Array, lengths: Array) -> list[str]:
    """The text of each run of forms, with a space after those that are `spaced`."""
    parts = _GAPS.take(spaced.repeat(2))
    parts[::2] = forms
    return visible(joined(parts, 2 * lengths))


def joined(parts: Array, lengths: Array) -> list[str]:
    return list(map(str.rstrip, map("".join, runs_of(parts.tolist(), offsets_of(lengths)))))
