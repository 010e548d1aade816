"""The token extensions, and how their values travel with a Doc.

A Doc holds one entry: its length, the fingerprint of the list, and for each of its distinct token texts, by hash,
whether it is a stop word and its stopwordness. The "mail" of an entry "e-mail" also has its place in that entry.
Tokens that are not in it (merged ones, or those of `span.as_doc()`) fall back on the pipeline's table in the Vocab.
"""

from collections.abc import Callable, Collection
from typing import Any
from weakref import WeakValueDictionary

import numpy as np
from spacy.attrs import IS_STOP, ORTH
from spacy.language import Language
from spacy.tokens import Doc, Token
from spacy.vocab import Vocab

from .. import doc_data
from ..algorithms.phrases.learned_words import LearnedWords
from ..words.arrays import Array
from ..words.lexicon import normalize, without_greek_accents
from .entries import Place, is_stop_in_entry

KEY = "spacy_stopwordness.marks.v1"  # of the Vocab's table, and of the bare marks in Docs of format 1
_NAME = "spacy_stopwordness.marks.v2"
_FIRST = doc_data.key(_NAME)
_MAX_CACHED = 500_000
Mark = tuple[Any, ...]  # whether a stop word, stopwordness, and for a piece of an entry its places
# By fingerprint, so that a later component finds the list that marked a Doc, whichever pipeline either came from.
_lists: WeakValueDictionary[str, LearnedWords] = WeakValueDictionary()


class Marker(dict[int, Mark]):
    """Marks Docs by one stop list, and remembers the mark of each token text."""

    def __init__(
        self,
        nlp: Language,
        stop_words: frozenset[str],
        kept: frozenset[str],
        stopwordness: dict[str, float],
        places: dict[str, list[Place]],
    ) -> None:
        self.strings, self.lang = nlp.vocab.strings, nlp.vocab.lang or ""
        self.kept = _in_capitals_too(kept, nlp)
        self.stop_words = _in_capitals_too(stop_words, nlp) - self.kept
        listed = dict.fromkeys(sorted(self.stop_words))
        self.table = {"stop_words": listed, "stopwordness": stopwordness, "places": places}

    def __missing__(self, text_hash: int) -> Mark:
        self[text_hash] = mark = _look_up(normalize(self.strings[text_hash], self.lang), self.table)
        return mark

    def mark(self, doc: Doc, words: LearnedWords) -> None:
        if len(self) > _MAX_CACHED:
            self.clear()
        self.strings = doc.vocab.strings
        _lists[words.fingerprint] = words
        _store(doc, words.fingerprint, {text_hash: self[text_hash] for text_hash in doc.to_array(ORTH).tolist()})

    def publish(self, vocab: Vocab) -> None:
        """Make this the list that tokens without a mark fall back on."""
        if vocab.lookups.has_table(KEY):
            vocab.lookups.remove_table(KEY)
        vocab.lookups.add_table(KEY, self.table)


def _in_capitals_too(words: frozenset[str], nlp: Language) -> frozenset[str]:
    """Greek capitals bear no accents. Some words of the language's list differ in nothing else."""
    return words | (set(map(without_greek_accents, words)) - words - nlp.Defaults.stop_words)


def _look_up(word: str, table: Any) -> Mark:
    mark = word in table["stop_words"], table["stopwordness"].get(word, 0.0)
    places = table.get("places", {}).get(word)
    return (*mark, places) if places else mark


def _store(doc: Doc, list_fingerprint: str, by_text: dict[int, Mark]) -> None:
    doc.user_data.pop(KEY, None)
    doc_data.put(doc, _NAME, (doc_data.length(doc), list_fingerprint, by_text))


def fingerprint(doc: Doc) -> str | None:
    """Of the list that marked the start of the Doc: None if none did, and "" if it is not known which."""
    if entry := doc.user_data.get(_FIRST) or doc_data.value_at(doc, _NAME, 0):
        return entry[1]
    return "" if KEY in doc.user_data else None


def words_of(doc: Doc) -> LearnedWords | None:
    """The list that marked the Doc, if this process has it."""
    return _lists.get(fingerprint(doc) or "")


def _mark(token: Token) -> Mark:
    doc = token.doc
    entry = doc.user_data.get(_FIRST)
    if not entry or token.idx >= entry[0]:
        entry = doc_data.value_at(doc, _NAME, token.idx) if doc.user_data else None
    by_text = entry[2] if entry else doc.user_data.get(KEY, {})
    return by_text.get(token.orth) or _mark_from_vocab(token)


def _mark_from_vocab(token: Token) -> Mark:
    if not token.vocab.lookups.has_table(KEY):
        return False, 0.0
    return _look_up(normalize(token.text, token.vocab.lang or ""), token.vocab.lookups.get_table(KEY))


def is_learned_stop(token: Token) -> bool:
    mark = _mark(token)
    return mark[0] if len(mark) == 2 else is_stop_in_entry(token, mark[2], mark[0])


def stopwordness(token: Token) -> float:
    return _mark(token)[1]


def _all_tokens(doc: Doc, getter: Callable[[Token], Any], dtype: type) -> Array:
    if len(doc_data.anchors(doc, _NAME)) > 1:  # the parts of a joined Doc may mark one word differently
        return np.array([getter(token) for token in doc], dtype)
    _, firsts, inverse = np.unique(doc.to_array(ORTH), return_index=True, return_inverse=True)
    tokens = [doc[first] for first in firsts.tolist()]
    values: Array = np.array(list(map(getter, tokens)), dtype)[inverse]
    pieces = np.flatnonzero(np.array([len(_mark(token)) > 2 for token in tokens], bool)[inverse])
    values[pieces] = [getter(doc[piece]) for piece in pieces.tolist()]
    return values


def learned_stop_array(doc: Doc) -> Array:
    return _all_tokens(doc, is_learned_stop, bool)


def stopwordness_array(doc: Doc) -> Array:
    return _all_tokens(doc, stopwordness, float)


def get_stop_marks(doc: Doc) -> dict[str, Mark]:
    """By token text, for `Doc.to_json`, which takes neither arrays nor what a token's getter gives."""
    return {token.text: _mark(token) for token in doc}


def set_stop_marks(doc: Doc, by_text: dict[str, Any]) -> None:
    _store(doc, "", {doc.vocab.strings.add(text): tuple(mark) for text, mark in by_text.items()})


def register_extensions() -> None:
    Token.set_extension("is_learned_stop", getter=is_learned_stop, force=True)
    Token.set_extension("stopwordness", getter=stopwordness, force=True)
    Doc.set_extension("learned_stop_array", getter=learned_stop_array, force=True)
    Doc.set_extension("stopwordness_array", getter=stopwordness_array, force=True)
    Doc.set_extension("stop_marks", getter=get_stop_marks, setter=set_stop_marks, force=True)


class _IsStop:
    """A class, because spaCy pickles a Vocab's getters."""

    def __init__(self, original: Callable[[str], bool], stop_words: Collection[str], kept: Collection[str], lang: str):
        self.original, self.stop_words, self.kept, self.lang = original, stop_words, kept, lang

    def __call__(self, text: str) -> bool:
        word = normalize(text, self.lang)
        return word in self.stop_words or (word not in self.kept and self.original(text))


def set_is_stop(vocab: Vocab, marker: Marker) -> None:
    """Changes `is_stop` in this Vocab alone, for the lexemes that it has and those to come."""
    vocab.add_flag(_IsStop(_original_is_stop(vocab), marker.stop_words, marker.kept, vocab.lang or ""), IS_STOP)


def reset_is_stop(vocab: Vocab) -> None:
    vocab.add_flag(_original_is_stop(vocab), IS_STOP)


def _original_is_stop(vocab: Vocab) -> Callable[[str], bool]:
    getter = vocab.lex_attr_getters.get(IS_STOP, frozenset().__contains__)  # type: ignore[attr-defined]
    return getter.original if isinstance(getter, _IsStop) else getter
