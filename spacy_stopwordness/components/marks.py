"""The token extensions, and how their values travel with a Doc.

A Doc holds one entry: for each of its distinct token texts, by hash, whether it is a stop word and its stopwordness.
Tokens that are not in it (merged ones, or those of `span.as_doc()`) fall back on the pipeline's table in the Vocab.
"""

from collections.abc import Callable, Collection
from typing import Any

import numpy as np
from spacy.attrs import IS_STOP, ORTH
from spacy.tokens import Doc, Token
from spacy.vocab import Vocab

from ..words.arrays import Array
from ..words.lexicon import normalize

KEY = "spacy_stopwordness.marks.v1"
_MAX_CACHED = 500_000
Mark = tuple[bool, float]


class Marker(dict[int, Mark]):
    """Marks Docs by one stop list, and remembers the mark of each token text."""

    def __init__(self, vocab: Vocab, stop_words: Collection[str], stopwordness: dict[str, float]) -> None:
        self.strings, self.lang = vocab.strings, vocab.lang or ""
        self.stop_words, self.stopwordness = stop_words, stopwordness

    def __missing__(self, text_hash: int) -> Mark:
        word = normalize(self.strings[text_hash], self.lang)
        self[text_hash] = mark = (word in self.stop_words, self.stopwordness.get(word, 0.0))
        return mark

    def mark(self, doc: Doc) -> None:
        if len(self) > _MAX_CACHED:
            self.clear()
        self.strings = doc.vocab.strings
        doc.user_data[KEY] = {text_hash: self[text_hash] for text_hash in doc.to_array(ORTH).tolist()}

    def publish(self, vocab: Vocab) -> None:
        """Make this the list that tokens without a mark fall back on."""
        if vocab.lookups.has_table(KEY):
            vocab.lookups.remove_table(KEY)
        stop_words = dict.fromkeys(sorted(self.stop_words))
        vocab.lookups.add_table(KEY, {"stop_words": stop_words, "stopwordness": self.stopwordness})


def _mark_from_vocab(token: Token) -> Mark:
    if not token.vocab.lookups.has_table(KEY):
        return False, 0.0
    table = token.vocab.lookups.get_table(KEY)
    word = normalize(token.text, token.vocab.lang or "")
    return word in table["stop_words"], table["stopwordness"].get(word, 0.0)


def is_learned_stop(token: Token) -> bool:
    try:
        return token.doc.user_data[KEY][token.orth][0]
    except KeyError:
        return _mark_from_vocab(token)[0]


def stopwordness(token: Token) -> float:
    try:
        return token.doc.user_data[KEY][token.orth][1]
    except KeyError:
        return _mark_from_vocab(token)[1]


def _all_tokens(doc: Doc, getter: Callable[[Token], Any], dtype: type) -> Array:
    _, firsts, inverse = np.unique(doc.to_array(ORTH), return_index=True, return_inverse=True)
    return np.array([getter(doc[first]) for first in firsts.tolist()], dtype)[inverse]


def learned_stop_array(doc: Doc) -> Array:
    return _all_tokens(doc, is_learned_stop, bool)


def stopwordness_array(doc: Doc) -> Array:
    return _all_tokens(doc, stopwordness, float)


def register_extensions() -> None:
    Token.set_extension("is_learned_stop", getter=is_learned_stop, force=True)
    Token.set_extension("stopwordness", getter=stopwordness, force=True)
    Doc.set_extension("learned_stop_array", getter=learned_stop_array, force=True)
    Doc.set_extension("stopwordness_array", getter=stopwordness_array, force=True)


class _IsStop:
    """A class, because spaCy pickles a Vocab's getters."""

    def __init__(self, original: Callable[[str], bool], stop_words: Collection[str], kept: Collection[str], lang: str):
        self.original, self.stop_words, self.kept, self.lang = original, stop_words, kept, lang

    def __call__(self, text: str) -> bool:
        word = normalize(text, self.lang)
        return word in self.stop_words or (word not in self.kept and self.original(text))


def set_is_stop(vocab: Vocab, stop_words: Collection[str], kept: Collection[str]) -> None:
    """Changes `is_stop` in this Vocab alone, for the lexemes that it has and those to come."""
    getters = vocab.lex_attr_getters  # type: ignore[attr-defined]
    original = getters[IS_STOP].original if isinstance(getters[IS_STOP], _IsStop) else getters[IS_STOP]
    vocab.add_flag(_IsStop(original, stop_words, kept, vocab.lang or ""), IS_STOP)
