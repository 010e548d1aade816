"""Tokens from Docs."""

from collections.abc import Iterable

import numpy as np
from spacy.attrs import IDX, LEMMA, ORTH, POS, SENT_START
from spacy.parts_of_speech import IDS as POS_IDS
from spacy.tokens import Doc

from .arrays import Array, offsets_of, owners, shifted
from .lexicon import Lexicon
from .pieces import LINE_BREAK
from .tokens import UNIVERSAL_TAGS, Annotation, Layout, Tokens

_TAG_INDEX = np.zeros(max(POS_IDS.values()) + 1, np.uint8)
_TAG_INDEX[[POS_IDS[tag] for tag in UNIVERSAL_TAGS]] = range(len(UNIVERSAL_TAGS))
_NOT_SPACE = -1


def tokens_from_docs(lexicon: Lexicon, pieces: Iterable[tuple[Doc, int]], layout: bool) -> Tokens:
    """Each piece is a Doc and the character at which it starts; one that starts at 0 opens a document."""
    attributes = [ORTH, IDX, POS, SENT_START, LEMMA] if layout else [ORTH]
    tables, sizes = [], []
    for doc, start in pieces:
        table: Array = doc.to_array(attributes).reshape(len(doc), len(attributes))  # type: ignore[arg-type]
        table[:, 0] = lexicon.ids_of_hashes(table[:, 0], doc.vocab.strings)
        if layout:
            lemmas = table[:, 4]
            if lemmas.any():
                lemmas[:] = np.where(lemmas, lexicon.ids_of_hashes(lemmas, doc.vocab.strings), table[:, 0])
            else:
                lemmas[:] = table[:, 0]
            table[:, 1] += start
        tables.append(table.astype(np.int32))
        if not start:
            sizes.append(0)
        sizes[-1] += len(doc)
    table = np.concatenate(tables)
    breaks = lexicon.column("line_breaks", _count_line_breaks, np.int32)[table[:, 0]]
    kept = (breaks == _NOT_SPACE).nonzero()[0]
    columns = table[kept].T
    tokens = Tokens(lexicon, columns[0].copy(), kept.searchsorted(offsets_of(sizes)))
    if layout:
        passed = np.maximum(breaks, 0).cumsum()[kept]
        tokens.layout = Layout(columns[1], np.minimum(passed - shifted(passed, 1, 0), 2).astype(np.uint8))
        tags = _TAG_INDEX[columns[2]]
        tagged = np.bincount(owners(tokens.offsets), tags, len(sizes)) > 0
        # A sentence that opens on white space opens at the next token.
        opened = (table[:, 3] == 1).cumsum()[kept]
        tokens.annotation = Annotation(tags, columns[4], opened != shifted(opened, 1, 0), tagged)
    return tokens


def _count_line_breaks(forms: list[str]) -> list[int]:
    return [len(LINE_BREAK.findall(form)) if form.isspace() else _NOT_SPACE for form in forms]
