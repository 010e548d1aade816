"""Tokens from Docs."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

import numpy as np
from spacy.attrs import IDX, ORTH
from spacy.tokens import Doc

from .arrays import Array, offsets_of, shifted
from .lexicon import Lexicon
from .pieces import LINE_BREAK
from .tokens import Layout, Tokens

_NOT_SPACE = -1


def tokens_from_docs(lexicon: Lexicon, pieces: Iterable[tuple[Doc, int]], layout: bool) -> Tokens:
    """Each piece is a Doc and the character at which it starts; one that starts at 0 opens a document."""
    attributes: list[Any] = [ORTH, IDX] if layout else [ORTH]
    tables, sizes = [], []
    # Docs of one Vocab are looked up together. Only arrays are kept, so each Doc can be freed at once.
    for strings, run in groupby(pieces, lambda piece: piece[0].vocab.strings):
        hashed = []
        for doc, start in run:
            rows: Array = doc.to_array(attributes).reshape(len(doc), len(attributes))
            if not start:
                sizes.append(0)
            elif layout:
                rows[:, 1] += start
            sizes[-1] += len(doc)
            hashed.append(rows)
        hashes = (np.concatenate(hashed) if len(hashed) > 1 else hashed[0]).T
        table = hashes.astype(np.int32, order="C")
        table[0] = lexicon.ids_of_hashes(hashes[0], strings)
        tables.append(table)
    table = np.concatenate(tables, axis=1) if len(tables) > 1 else tables[0]
    breaks = lexicon.column("line_breaks", _count_line_breaks, np.int32).take(table[0])
    kept = (breaks == _NOT_SPACE).nonzero()[0]
    columns = table.take(kept, axis=1)
    tokens = Tokens(lexicon, columns[0], kept.searchsorted(offsets_of(sizes)))
    if layout:
        passed = np.maximum(breaks, 0).cumsum()[kept]
        tokens.layout = Layout(columns[1], np.minimum(passed - shifted(passed, 1, 0), 2).astype(np.uint8))
    return tokens


def _count_line_breaks(forms: list[str]) -> list[int]:
    return [len(LINE_BREAK.findall(form)) if form.isspace() else _NOT_SPACE for form in forms]
