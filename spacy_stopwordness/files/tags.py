"""One spelling for each phrase of a whole run."""

import json
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from operator import add, itemgetter
from tempfile import SpooledTemporaryFile

import numpy as np

from ..records import Keyphrase
from ..words.arrays import Array, Growing
from ..words.numbering import Numbering
from ..words.spellings import usual_spellings

_IN_MEMORY = 4_000_000  # bytes
_LINES_AT_ONCE = 5000


def with_tags(lines: Iterable[tuple[str, Keyphrase]], ending_of: Callable[[str, str], str]) -> Iterator[str]:
    """Each line ends in its record's key and that key's usual spelling. Until that is known, lines wait in a file."""
    spellings, votes = Numbering(), Growing(np.int64)
    lines = iter(lines)
    with SpooledTemporaryFile(_IN_MEMORY) as waiting:
        while block := list(islice(lines, _LINES_AT_ONCE)):
            texts, records = zip(*block, strict=True)
            numbers = spellings.numbers(map(itemgetter("key", "text"), records))
            votes.extend([0] * (len(spellings) - len(votes.values)))
            # A capital that opens a text says little of the usual spelling.
            np.add.at(votes.values, numbers, [2 * one.count - (one.offsets[0][0] == 0) for one in records])
            waiting.write(json.dumps([texts, numbers.tolist()]).encode() + b"\n")
        endings = _endings(spellings.items_seen, votes.values, ending_of)
        waiting.seek(0)
        for texts, numbers in map(json.loads, waiting):
            yield from map(add, texts, endings[numbers])


def _endings(spellings: list[tuple[str, str]], votes: Array, ending_of: Callable[[str, str], str]) -> Array:
    """For each key and spelling, the ending of that key."""
    owners = Numbering().numbers(key for key, _ in spellings)
    usual = usual_spellings(owners, np.arange(len(owners)), votes).tolist() if spellings else []
    return np.array([ending_of(*spellings[number]) for number in usual], object)[owners]
