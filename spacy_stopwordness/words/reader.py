"""Chooses the road from a corpus to Tokens, and keeps a pipeline's caches."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any
from weakref import WeakKeyDictionary

from spacy.language import Language
from spacy.tokens import Doc

from . import chunks
from .from_docs import tokens_from_docs
from .from_text import TextReader, works_on_chunks
from .lexicon import Lexicon
from .markup import without_surrogates
from .pieces import batched, cut
from .prose import UNSPACED_LANGUAGES, Analysed, ProseReader
from .tokenizer_rules import rules_of
from .tokens import Tokens

PIECE_CHARACTERS = 100_000  # a tagger takes about 3 kB of memory for each character
_JAPANESE_PIECE_CHARACTERS = 12_000  # its tokenizer refuses more than 49,149 bytes


class _Caches:
    def __init__(self, lang: str) -> None:
        self.lexicon = Lexicon(lang)
        self.texts: TextReader | None = None

    @property
    def is_full(self) -> bool:
        return self.texts.chunks.is_full if self.texts else len(self.lexicon.forms) > chunks.MAX_CACHED


# Kept beside the pipeline, so that its components share them and they are never saved or pickled.
_caches: WeakKeyDictionary[Language, _Caches] = WeakKeyDictionary()


def read(nlp: Language, corpus: Any, *, layout: bool = False, pipes: Sequence[str] = ()) -> Iterator[Tokens]:
    """The corpus, batch by batch. See `read_batch`."""
    for batch in batched(corpus):
        yield read_batch(nlp, batch, layout=layout, pipes=pipes)
    if (caches := _caches.get(nlp)) and caches.is_full:  # the next reading would drop them anyway
        _caches.pop(nlp, None)


def read_batch(nlp: Language, batch: list[Any], *, layout: bool = False, pipes: Sequence[str] = ()) -> Tokens:
    """The pipeline's own tokens. Docs are taken as they are, and texts go through the components named in `pipes`.

    With `layout`, every token is there, with its place. Without it, only words are sure to be.
    """
    caches = _caches.get(nlp)
    if caches is None or caches.is_full:
        caches = _caches[nlp] = _Caches(nlp.lang or "")
    if isinstance(batch[0], Doc):
        return tokens_from_docs(caches.lexicon, ((doc, 0) for doc in batch), layout)
    batch = list(map(without_surrogates, batch))
    if not pipes and works_on_chunks(nlp.tokenizer):
        if caches.texts is None or caches.texts.rules != rules_of(nlp.tokenizer):
            caches.texts = TextReader(nlp.tokenizer, caches.lexicon)
        if caches.texts.can_read(batch, layout):
            return caches.texts.read(batch, layout)
    return tokens_from_docs(caches.lexicon, _docs_in_pieces(nlp, batch, pipes), layout)


def read_prose(
    nlp: Language, reader: ProseReader, batch: list[Any], pipes: Sequence[str], lemmas: bool, processes: int = 1
) -> Tokens:
    """Whole words, with what the Docs or the components named in `pipes` say of them."""
    if isinstance(batch[0], Doc):
        return reader.read([Analysed.of(doc) for doc in batch], lemmas)
    finds_words = nlp.lang in UNSPACED_LANGUAGES and getattr(nlp.tokenizer, "segmenter", None) not in ("char", "rjieba")
    if not (pipes or finds_words):
        return reader.read(batch)
    documents: list[list[Analysed]] = []
    for doc, start in _docs_in_pieces(nlp, list(map(without_surrogates, batch)), pipes, processes):
        if not start:
            documents.append([])
        documents[-1].append(Analysed.of(doc))
    return reader.read(list(map(Analysed.joined, documents)), lemmas)


def _docs_in_pieces(
    nlp: Language, texts: list[str], pipes: Sequence[str], processes: int = 1
) -> Iterator[tuple[Doc, int]]:
    pieces: list[str] = []
    starts: list[int] = []
    size = min(_JAPANESE_PIECE_CHARACTERS if nlp.lang == "ja" else PIECE_CHARACTERS, nlp.max_length)
    for text in texts:
        parts = list(cut(text, size))
        pieces += parts
        starts += accumulate(map(len, parts[:-1]), initial=0)
    docs = nlp.pipe(
        pieces,
        disable=[name for name in nlp.pipe_names if name not in pipes],
        batch_size=max(1, PIECE_CHARACTERS // max(100, *map(len, pieces))),
        n_process=min(processes, len(pieces)),
    )
    return zip(docs, starts, strict=True)
