"""The papers' tokenizer: a word is a run of letters."""

from typing import Any

import regex
from spacy.tokens import Doc
from spacy.util import DummyTokenizer
from spacy.vocab import Vocab

_TOKEN = r"\p{L}[\p{L}\p{M}]*|\d+"
_SPACE = r"[\s\x1c-\x1f]"  # as str.isspace
_TOKEN_AND_SPACE = regex.compile(rf"({_TOKEN}|{_SPACE}+|.)( ?)", regex.DOTALL)
_TOKEN_IN_CHUNK = regex.compile(rf"{_TOKEN}|.")
# ASCII signs become spaces and capitals small, but for "I", whose small letter depends on the language.
_PLAIN = bytes(byte if byte > 127 or chr(byte).isalpha() else 32 for byte in range(256)).lower().replace(b"i", b"I", 1)


class LettersTokenizer(DummyTokenizer):
    """Runs of letters, runs of digits and single other characters. No text is lost."""

    def __init__(self, vocab: Vocab) -> None:
        self.vocab = vocab

    def __call__(self, text: str) -> Doc:
        found: list[Any] = _TOKEN_AND_SPACE.findall(text)
        return Doc(self.vocab, words=[token for token, _ in found], spaces=[bool(space) for _, space in found])


def split_chunks(chunks: list[str]) -> list[str]:
    """The tokens of chunks that hold no white space, end to end."""
    return _TOKEN_IN_CHUNK.findall("\n".join(chunks))


def simplified(text: str) -> str:
    """The same words in far fewer distinct chunks: "Whale," and "whale!" both become "whale "."""
    return text.encode().translate(_PLAIN).decode()
