"""The report's data, in a form that compresses well. scripts/unpacking.js undoes it."""

import gzip
import json
import re
from typing import Any

import numpy as np

from ..words.numbering import Numbering
from .sample import CorpusSample, Entry

MAX_DATA_BYTES = 6_700_000  # with base64 and a megabyte of scripts, the file stays under 10 MB
_SHORTEST_TEXT = 100  # rather than cut texts to less, leave documents out
_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")  # in UTF-16, by which JavaScript counts
_AS_BEFORE = 0  # in place of a phrase's number plus 2: the phrase that this spelling was the last time


def pack_within_limit(data: dict[str, Any], sample: CorpusSample) -> bytes:
    """The data and the sample's documents. The sample is cut down until they fit."""
    while True:
        packed = _pack(data | _documents(sample))
        if len(packed) <= MAX_DATA_BYTES:
            return packed
        # Some of the data does not shrink with the texts, so they lose more than their share.
        share = max(0.98 - 1.3 * (1 - MAX_DATA_BYTES / len(packed)), 1 / 3)
        characters = int(sample.characters * share)
        if characters >= _SHORTEST_TEXT * len(sample.entries):
            sample.shorten(characters)
        elif len(sample.entries) > 1:
            sample.thin()
        else:
            raise ValueError("The keyphrases alone are too many for a report. Ask for fewer, with --top.")


def _pack(data: Any) -> bytes:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    return gzip.compress(text.encode(errors="replace"), compresslevel=6, mtime=0)


def _documents(sample: CorpusSample) -> dict[str, Any]:
    """A list for each field."""
    entries, last_phrases = sample.entries, dict[str, int]()
    group_numbers = {group.name: number for number, group in enumerate(sample.groups)}
    steps, lengths = zip(*map(_edges, entries), strict=True)
    return {
        "isPartial": sample.is_partial,
        "ids": [entry.id for entry in entries],
        "groupOf": [group_numbers.get(entry.group or "") for entry in entries],
        "dates": [entry.day and entry.day.isoformat() for entry in entries],
        "writtenDates": [entry.written_date for entry in entries],
        "texts": [entry.text for entry in entries],
        "missing": [entry.length - len(entry.text) for entry in entries],
        "placeSteps": steps,
        "placeLengths": lengths,
        "placePhrases": [_phrase_codes(entry, last_phrases) for entry in entries],
        "phrases": [_own_phrases(entry, sample.phrase_numbers) for entry in entries],
        "scores": [[float(f"{phrase.score:.3g}") for phrase in entry.phrases] for entry in entries],
        "counts": [[phrase.count for phrase in entry.phrases] for entry in entries],
    }


def _edges(entry: Entry) -> tuple[list[int], list[int]]:
    """Each place's distance from the start of the one before, and its length."""
    edges = entry.places[:, :2]
    starts, ends = (edges + np.searchsorted([found.start() for found in _TWO_UNITS.finditer(entry.text)], edges)).T
    return np.diff(starts, prepend=0).tolist(), (ends - starts).tolist()


def _phrase_codes(entry: Entry, last_phrases: dict[str, int]) -> list[int]:
    codes, text = [], entry.text.encode(errors="replace").decode()  # as the page will have it
    for start, end, number in entry.places.tolist():
        spelling = text[start:end]
        codes.append(_AS_BEFORE if last_phrases.get(spelling) == number else number + 2)
        last_phrases[spelling] = number
    return codes


def _own_phrases(entry: Entry, numbers: Numbering) -> list[int | tuple[int, str]]:
    """For each, a place that spells it. If the kept text has none, its number and its spelling."""
    places = {(number, entry.text[start:end]): i for i, (start, end, number) in enumerate(entry.places.tolist())}
    named = ((numbers[phrase.key], phrase.text) for phrase in entry.phrases)
    return [places.get(phrase, phrase) for phrase in named]
