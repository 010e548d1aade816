"""Chooses the road from a corpus to Tokens, and keeps a pipeline's caches."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any
from weakref import WeakKeyDictionary

from spacy.language import Language
from spacy.tokens import Doc

from .from_docs import tokens_from_docs
from .from_text import ChunkReader, rules_of, works_on_chunks
from .lexicon import Lexicon
from .pieces import batched, cut
from .tokens import Tokens

PIECE_CHARACTERS = 100_000  # a tagger takes about 3 kB of memory for each character
_MAX_CACHED = 450_000  # forms, or twice as many chunks


class _Caches:
    def __init__(self, lang: str) -> None:
        self.lexicon = Lexicon(lang)
        self.chunks: ChunkReader | None = None

    @property
    def full(self) -> bool:
        return max(len(self.lexicon.forms), len(self.chunks.chunks) // 2 if self.chunks else 0) > _MAX_CACHED


# Kept beside the pipeline, so that its components share them and they are never saved or pickled.
_caches: WeakKeyDictionary[Language, _Caches] = WeakKeyDictionary()


def read(nlp: Language, corpus: Any, *, layout: bool = False, pipes: Sequence[str] = ()) -> Iterator[Tokens]:
    """The corpus, batch by batch. See `read_batch`."""
    for batch in batched(corpus):
        yield read_batch(nlp, batch, layout=layout, pipes=pipes)


def read_batch(
    nlp: Language,
    batch: list[Any],
    *,
    layout: bool = False,
    lemmas: bool = False,
    pipes: Sequence[str] = (),
    processes: int = 1,
) -> Tokens:
    """Docs are taken as they are. Texts are tokenized, and go through the components named in `pipes`.

    With `layout`, every token is there, with its place and any annotation. Without it, only words are sure to be.
    """
    caches = _caches.get(nlp)
    if caches is None or caches.full:
        caches = _caches[nlp] = _Caches(nlp.lang or "")
    if isinstance(batch[0], Doc):
        return tokens_from_docs(caches.lexicon, ((doc, 0) for doc in batch), layout, lemmas)
    if not pipes and works_on_chunks(nlp.tokenizer):
        if caches.chunks is None or caches.chunks.rules != rules_of(nlp.tokenizer):
            caches.chunks = ChunkReader(nlp.tokenizer, caches.lexicon)
        if caches.chunks.can_read(batch):
            return caches.chunks.read(batch, layout)
    return tokens_from_docs(caches.lexicon, _docs_in_pieces(nlp, batch, pipes, processes), layout, lemmas)


def _docs_in_pieces(nlp: Language, texts: list[str], pipes: Sequence[str], processes: int) -> Iterator[tuple[Doc, int]]:
    pieces: list[str] = []
    starts: list[int] = []
    for text in texts:
        parts = list(cut(text, min(PIECE_CHARACTERS, nlp.max_length)))
        pieces += parts
        starts += accumulate(map(len, parts[:-1]), initial=0)
    docs = nlp.pipe(
        pieces,
        disable=[name for name in nlp.pipe_names if name not in pipes],
        batch_size=max(1, PIECE_CHARACTERS // max(100, *map(len, pieces))),
        n_process=min(processes, len(pieces)),
    )
    return zip(docs, starts, strict=True)
