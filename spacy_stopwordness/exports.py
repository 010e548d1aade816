"""The stop list as other tools take it.

A stop word works only if it is a token of the tool that gets it. spaCy reads "don't" as "do" and "n't", Lucene reads
it whole, and scikit-learn and PostgreSQL find "don" in it.
"""

import json
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

import regex
from spacy.attrs import ORTH

_LUCENE_TOKEN = regex.compile(r"\w+(?:['.]\w+)*")  # StandardTokenizer, which follows Unicode's word boundaries
_POSTGRESQL_TOKEN = regex.compile(r"[\p{L}\p{M}\d]+(?:[-./][\p{L}\p{M}\d]+)*")
_SKLEARN_TOKEN = re.compile(r"(?u)\b\w\w+\b")  # CountVectorizer's token_pattern


def _lucene_tokens(word: str) -> list[str]:
    """Its filters do not unify the two apostrophes."""
    return [form for token in _LUCENE_TOKEN.findall(word) for form in (token, token.replace("'", "’"))]


def _postgresql_tokens(word: str) -> list[str]:
    """Its parser gives a hyphenated word both whole and in parts."""
    return [form for token in _POSTGRESQL_TOKEN.findall(word) for form in (token, *token.split("-"))]


_TOKENIZERS: dict[str, Callable[[str], list[str]]] = {
    "lucene": _lucene_tokens,
    "solr": _lucene_tokens,
    "elasticsearch": _lucene_tokens,
    "postgresql": _postgresql_tokens,
    "sklearn": _SKLEARN_TOKEN.findall,
}
FORMATS = ("text", "json", *_TOKENIZERS)


def export(
    stop_words: list[str], format: str, *, kept: Collection[str] = (), frequencies: Mapping[str, int] | None = None
) -> Any:
    """A list for "sklearn", and otherwise the text of a file. `stop_words` comes most stop-like first.

    A piece of a stop word is left out if it is in `kept`, or if by `frequencies` it is more often a word of its own:
    the "won" of "won't", in sports news.
    """
    if format not in FORMATS:
        raise ValueError(f"Unknown export format {format!r}. Choose from: {', '.join(FORMATS)}.")
    if format in _TOKENIZERS:
        stop_words = _fitted(stop_words, _TOKENIZERS[format], kept, frequencies or {})
    if format == "sklearn":
        return stop_words
    if format == "json":
        return json.dumps(stop_words, ensure_ascii=False, indent=0) + "\n"
    return "".join(f"{word}\n" for word in stop_words)


def _fitted(
    stop_words: list[str], tokenize: Callable[[str], list[str]], kept: Collection[str], frequencies: Mapping[str, int]
) -> list[str]:
    listed = set(stop_words)
    fitted = {}
    for form, pieces in [*((word, [word]) for word in stop_words), *_contractions(listed)]:
        at_most = min(frequencies.get(piece, 0) for piece in pieces)
        for token in tokenize(form):
            if token not in kept and (token in listed or frequencies.get(token, 0) <= at_most):
                fitted[token] = True
    return list(fitted)


def _contractions(listed: set[str]) -> Iterator[tuple[str, list[str]]]:
    """English forms that spaCy or the letters tokenizer splits into stop words alone, each with those words."""
    from spacy.lang.en.tokenizer_exceptions import TOKENIZER_EXCEPTIONS

    for form, tokens in sorted(TOKENIZER_EXCEPTIONS.items()):
        pieces = [token[ORTH].lower() for token in tokens]
        if len(pieces) > 1 and ("'" in form or pieces[-1] == "not"):
            for split in pieces, form.lower().split("'"):
                if listed.issuperset(split):
                    yield form.lower(), split
