"""Texts or Docs become the whole words that phrases are made of, with what earlier components said of each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import regex
from spacy.attrs import ENT_TYPE, IDX, LEMMA, LENGTH, ORTH, POS, SENT_START, SPACY
from spacy.parts_of_speech import IDS as POS_IDS
from spacy.tokens import Doc

from . import markup, segmentation
from .arrays import Array, code_points, lengths_of, offsets_of, owners, shifted
from .chunks import ChunkReader, plain_ways
from .lexicon import Lexicon
from .tokens import UNIVERSAL_TAGS, Annotation, Layout, Tokens

# In these languages a tokenizer, and not white space, says where words end.
UNSPACED_LANGUAGES = ("zh", "ja", "ko", "th")
_UNSPACED_BLOCKS = np.array([0x0E00, 0x0E80, 0x3005, 0xD7B0, 0xF900, 0xFB00, 0xFF66, 0xFFA0, 0x20000, 0x32000])
_ATTRIBUTES: list[Any] = [IDX, LENGTH, POS, SENT_START, ENT_TYPE, LEMMA, ORTH, SPACY]
_START, _LENGTH, _TAG, _SENTENCE, _ENTITY, _LEMMA, _FORM, _SPACE = range(len(_ATTRIBUTES))
_TAG_INDEX = np.zeros(max(POS_IDS.values()) + 1, np.uint8)
_TAG_INDEX[[POS_IDS[tag] for tag in UNIVERSAL_TAGS]] = range(len(UNIVERSAL_TAGS))
_SPACE_IN_TOKEN = regex.compile(r"(?<=\w)\s+(?=\w)")
_INVISIBLE = regex.compile(r"\p{Cf}+")

Segmenter = Callable[[str], list[str]]


@dataclass
class Analysed:
    """A text, and a row of spaCy's attributes for each of its tokens."""

    text: str
    rows: Array
    strings: Any

    @classmethod
    def of(cls, doc: Doc) -> "Analysed":
        rows, strings = doc.to_array(_ATTRIBUTES).reshape(len(doc), len(_ATTRIBUTES)), doc.vocab.strings
        # `doc.text` makes a Token of each token, which takes three times as long.
        forms: Any = map(strings.__getitem__, rows[:, _FORM].tolist())
        return cls("".join(map(str.ljust, forms, (rows[:, _LENGTH] + rows[:, _SPACE]).tolist())), rows, strings)

    @classmethod
    def joined(cls, pieces: list["Analysed"]) -> "Analysed":
        for piece, start in zip(pieces, offsets_of([len(piece.text) for piece in pieces]).tolist(), strict=False):
            piece.rows[:, _START] += start
        rows = np.concatenate([piece.rows for piece in pieces])
        return cls("".join(piece.text for piece in pieces), rows, pieces[0].strings)


def _chunk_reader(lang: str) -> ChunkReader:
    lexicon = Lexicon(lang)

    def split(chunks: list[str]) -> Array:
        return lexicon.form_ids.numbers(segmentation.split_chunks(chunks, lang))

    is_one_word = segmentation.is_one_word(lang)

    def is_word_and_sign(chunk: str) -> bool:
        return chunk[-1] in ",.;!?)" and is_one_word(chunk[:-1])

    return ChunkReader([*plain_ways(lexicon, is_one_word, is_word_and_sign), (bool, split)], lexicon)


class ProseReader:
    """`segmenter` cuts text that has no spaces, where no tokenizer has."""

    def __init__(self, lang: str, segmenter: Segmenter | None = None) -> None:
        self.lang, self.segmenter = lang, segmenter
        self._chunks: ChunkReader | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return ProseReader, (self.lang, self.segmenter)

    def read(self, batch: Sequence[str] | Sequence[Analysed], lemmas: bool = False) -> Tokens:
        chunks = self._chunks
        if chunks is None or chunks.is_full:
            chunks = self._chunks = _chunk_reader(self.lang)
        analysed = [item for item in batch if isinstance(item, Analysed)]
        texts = [markup.plain(item if isinstance(item, str) else _with_merged_tokens_whole(item)) for item in batch]
        if self.lang in UNSPACED_LANGUAGES:
            tokens = _read_with_cuts(chunks, texts, list(map(self._token_starts, texts, batch)))
        else:
            tokens = chunks.read(texts)
        tokens = _without_invisible(tokens)
        if analysed:
            tokens.annotation = _align(tokens, analysed, lemmas)
        return tokens

    def _token_starts(self, text: str, given: str | Analysed) -> Array:
        if isinstance(given, Analysed):
            is_single_characters = not given.rows[:, _TAG].any() and all(
                given.text[start].isspace() for start in given.rows[given.rows[:, _LENGTH] > 1, _START].tolist()
            )
            if not (self.segmenter and is_single_characters):
                return given.rows[:, _START].astype(np.int64)
        return offsets_of(lengths_of(self.segmenter(text) if self.segmenter else [text]))[:-1]


def is_unspaced(codes: Array) -> Array:
    """Whether each code point is of a script that puts no spaces between words."""
    return _UNSPACED_BLOCKS.searchsorted(codes, "right") % 2 == 1


def _with_merged_tokens_whole(document: Analysed) -> str:
    """A token such as "New York", which `merge_entities` makes, is one word."""
    text, rows = document.text, document.rows
    if not rows[:, [_TAG, _ENTITY]].any():
        return text
    spaces = offsets_of(np.isin(code_points(text), (ord(" "), ord("\n"))))
    starts, ends = rows[:, _START], rows[:, _START] + rows[:, _LENGTH]
    n_spaces = spaces[ends] - spaces[starts]
    merged = (n_spaces > 0) & (n_spaces < ends - starts)
    pieces: list[str] = []
    done = 0
    for start, end in zip(starts[merged].tolist(), ends[merged].tolist(), strict=True):
        whole = _SPACE_IN_TOKEN.sub(lambda gap: segmentation.INNER_SPACE.ljust(len(gap[0]), "\u2060"), text[start:end])
        pieces += text[done:start], whole
        done = end
    return "".join(pieces) + text[done:]


def _read_with_cuts(chunks: ChunkReader, texts: list[str], token_starts: list[Array]) -> Tokens:
    """Reads the texts with a space wherever a token starts beside a character of an unspaced script."""
    text_offsets = offsets_of(lengths_of(texts))
    codes = code_points("".join(texts))
    unspaced = is_unspaced(codes)
    cuts = np.concatenate([starts[starts > 0] + at for starts, at in zip(token_starts, text_offsets, strict=False)])
    cuts = cuts[unspaced[cuts] | unspaced[cuts - 1]]
    spaced = np.insert(codes, cuts, ord(" ")).tobytes().decode("utf-32-le")
    spaced_offsets = text_offsets + cuts.searchsorted(text_offsets)
    tokens = chunks.read([spaced[start:end] for start, end in pairwise(spaced_offsets.tolist())])
    assert tokens.layout
    documents = owners(tokens.offsets)
    starts = tokens.layout.starts + spaced_offsets[documents]
    starts -= (cuts + np.arange(len(cuts))).searchsorted(starts) + text_offsets[documents]
    tokens.layout.starts = starts.astype(np.int32)
    return tokens


def _without_invisible(tokens: Tokens) -> Tokens:
    def are_invisible(forms: list[str]) -> list[bool]:
        return [not form.isprintable() and bool(_INVISIBLE.fullmatch(form)) for form in forms]

    invisible = tokens.lexicon.column("invisible", are_invisible, bool).take(tokens.forms)
    if not invisible.any():
        return tokens
    assert tokens.layout
    kept = (~invisible).nonzero()[0]
    breaks = tokens.layout.line_breaks.cumsum(dtype=np.int64)[kept]
    layout = Layout(tokens.layout.starts[kept], np.minimum(breaks - shifted(breaks, 1, 0), 2).astype(np.uint8))
    return Tokens(tokens.lexicon, tokens.forms[kept], kept.searchsorted(tokens.offsets), layout)


def _align(words: Tokens, documents: list[Analysed], lemmas: bool) -> Annotation | None:
    """Finds the tokens that each word starts and ends in. None if the Docs say nothing but where their tokens are."""
    rows = np.concatenate([document.rows for document in documents])
    says_something = rows[:, [_TAG, _ENTITY, _LEMMA]].any() or ((rows[:, _SENTENCE] == 1) & (rows[:, _START] > 0)).any()
    if not (says_something and len(words.forms)):
        return None
    assert words.layout
    row_offsets = offsets_of([len(document.rows) for document in documents])
    token_starts = owners(row_offsets).astype(np.int64) << 32 | rows[:, _START].astype(np.int64)
    starts = owners(words.offsets).astype(np.int64) << 32 | words.layout.starts
    lengths = words.lexicon.lengths[words.forms]
    firsts, lasts = (token_starts.searchsorted(places, "right") - 1 for places in (starts, starts + lengths - 1))
    tags = _TAG_INDEX.take(rows[:, _TAG].astype(np.int64))
    tag_sums = offsets_of(tags)[row_offsets]
    sentences = (rows[:, _SENTENCE] == 1).cumsum()
    # A sentence that opens on white space opens at the next word, and none opens inside a word.
    sentence_starts = sentences[firsts] != shifted(sentences[lasts], 1, 0)
    lemma_forms = words.forms.copy()
    if lemmas:
        is_token = (token_starts[firsts] == starts) & (rows[firsts, _LENGTH] == lengths) & (rows[firsts, _LEMMA] > 0)
        for document, start, end in zip(documents, words.offsets, words.offsets[1:], strict=False):
            own = start + is_token[start:end].nonzero()[0]
            lemma_forms[own] = words.lexicon.ids_of_hashes(rows[firsts[own], _LEMMA], document.strings)
    return Annotation(
        tags[firsts], tags[lasts], lemma_forms, sentence_starts, rows[firsts, _ENTITY], tag_sums[1:] > tag_sums[:-1]
    )
