"""One spelling for each phrase of a whole run."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from tempfile import SpooledTemporaryFile
from typing import Any

import numpy as np

from ..records import Keyphrase
from ..words.numbering import Numbering
from ..words.spellings import usual_spellings

_IN_MEMORY = 4_000_000  # bytes
_ROWS_AT_ONCE = 1000


def with_tags(rows: Iterable[tuple[list[Any], Keyphrase]]) -> Iterator[list[Any]]:
    """Each row with its record's key and that key's usual spelling. Until that is known, rows wait in a file."""
    votes: Counter[tuple[str, str]] = Counter()
    rows = iter(rows)
    with SpooledTemporaryFile(_IN_MEMORY) as waiting:
        while block := list(islice(rows, _ROWS_AT_ONCE)):
            for _, record in block:
                # A capital that opens a text says little of the usual spelling.
                votes[record.key, record.text] += 2 * record.count - (record.offsets[0][0] == 0)
            waiting.write(json.dumps([[*row, record.key] for row, record in block]).encode() + b"\n")
        tags = _usual(votes)
        waiting.seek(0)
        yield from ([*row, tags[row[-1]]] for line in waiting for row in json.loads(line))


def _usual(votes: Counter[tuple[str, str]]) -> dict[str, str]:
    if not votes:
        return {}
    pairs = list(votes)
    owners = Numbering().numbers([key for key, _ in pairs])
    usual = usual_spellings(owners, np.arange(len(pairs)), np.array(list(votes.values())))
    return dict(map(pairs.__getitem__, usual.tolist()))
