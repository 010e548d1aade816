"""The stop list as other tools take it.

A stop word works only if it is a token of the tool that gets it. spaCy reads "don't" as "do" and "n't", Lucene reads
it whole, and scikit-learn and PostgreSQL find "don" in it. Nor do these tools know that two spellings are one word.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

import regex
from spacy.attrs import ORTH

from .words.lexicon import DOTLESS_I_LANGUAGES, LOCAL_STAND_INS, normalize, without_greek_accents

# StandardTokenizer follows Unicode's word boundaries, but for keeping a run of Thai and its kin whole.
_LUCENE_TOKEN = regex.compile(
    r"""
    [\p{Han}\p{Hiragana}]\p{M}* | \p{Line_Break=SA}+ | [\p{WB=Katakana}]+
  | (?: [\p{WB=ALetter}\p{WB=Hebrew_Letter}\p{WB=Numeric}_] [\p{WB=Extend}\p{WB=Format}\u200d]*
      (?: (?<=\D) [\p{WB=MidLetter}\p{WB=MidNumLet}'] (?=[\p{WB=ALetter}\p{WB=Hebrew_Letter}])
        | (?<=\d) [\p{WB=MidNum}\p{WB=MidNumLet}'] (?=\d)
        | (?<=\p{Hebrew}) (?: ' | "(?=\p{Hebrew}) )
      )?
    )+
    """,
    regex.VERBOSE,
)
_POSTGRESQL_WORD = r"[\p{L}\p{M}\d]+"
_POSTGRESQL_TOKEN = regex.compile(rf"{_POSTGRESQL_WORD}(?:[-./\u200c\u200d]{_POSTGRESQL_WORD})*")
_SKLEARN_TOKEN = re.compile(r"(?u)\b\w\w+\b")  # CountVectorizer's token_pattern


def _lowered_letter_by_letter(form: str) -> str:
    """As Java and C do it, which know no final sigma."""
    return "".join(letter.lower()[0] for letter in form)


def _lucene_tokens(form: str) -> list[str]:
    return _LUCENE_TOKEN.findall(_lowered_letter_by_letter(form))


def _postgresql_tokens(form: str) -> list[str]:
    """Its parser gives a hyphenated word both whole and in parts. How it lowers depends on the database's locale."""
    tokens = _POSTGRESQL_TOKEN.findall(f"{_lowered_letter_by_letter(form)} {form.lower()}")
    return [piece for token in tokens for piece in (token, *regex.findall(_POSTGRESQL_WORD, token))]


def _sklearn_tokens(form: str) -> list[str]:
    return _SKLEARN_TOKEN.findall(form.lower())


_TOKENIZERS: dict[str, Callable[[str], list[str]]] = {
    "lucene": _lucene_tokens,
    "solr": _lucene_tokens,
    "elasticsearch": _lucene_tokens,
    "postgresql": _postgresql_tokens,
    "sklearn": _sklearn_tokens,
}
FORMATS = ("text", "json", *_TOKENIZERS)
SEARCH_ENGINES = ("lucene", "solr", "elasticsearch", "postgresql")


def export(
    stop_words: list[str],
    format: str,
    *,
    lang: str = "",
    kept: Collection[str] = (),
    frequency: Callable[[str], int] = lambda word: 0,
    spellings: Iterable[str] = (),
) -> Any:
    """A list for "sklearn", and otherwise the text of a file. `stop_words` comes most stop-like first.

    A tool's list has its tokens for each usual spelling of a stop word, and for those in `spellings`. A token that is
    another word is left out if that is in `kept`, or if by `frequency` it is the more frequent: the "won" of "won't",
    in sports news.
    """
    if format not in FORMATS:
        raise ValueError(f"Unknown export format {format!r}. Choose from: {', '.join(FORMATS)}.")
    if format in _TOKENIZERS:
        listed, fitted = set(stop_words), {}
        for form, pieces in _forms(stop_words, spellings, lang):
            at_most = min(map(frequency, pieces))
            for token in _TOKENIZERS[format](form):
                word = normalize(token, lang)
                if word not in kept and (word in listed or frequency(word) <= at_most):
                    fitted[token] = True
        stop_words = list(fitted)
    if format == "sklearn":
        return stop_words
    if format == "json":
        return json.dumps(stop_words, ensure_ascii=False, indent=0) + "\n"
    return "".join(f"{word}\n" for word in stop_words)


def _forms(stop_words: list[str], spellings: Iterable[str], lang: str) -> Iterator[tuple[str, list[str]]]:
    """What a text may hold that is all stop words, each with those words."""
    seen = defaultdict(list)
    for form in spellings:
        seen[normalize(form, lang)].append(form)
    for word, pieces in [*((word, [word]) for word in stop_words), *_contractions(set(stop_words))]:
        for form in dict.fromkeys([*_usual_spellings(word, lang), *seen[word]]):
            yield form, pieces


def _usual_spellings(word: str, lang: str) -> Iterator[str]:
    """With each apostrophe, with the letters of a neighbour's keyboard, and in capitals."""
    stand_ins = {ord(letter): typed for typed, letter in reversed(LOCAL_STAND_INS.get(lang, {}).items())}
    apostrophes = "'’" if word.isascii() else "'’ʼ"
    for form in (*(word.replace("'", apostrophe) for apostrophe in apostrophes), word.translate(stand_ins)):
        dotted = form.replace("i", "İ") if lang in DOTLESS_I_LANGUAGES else form
        yield from (form, dotted[:1].upper() + form[1:], dotted.upper(), without_greek_accents(dotted).upper())


def _contractions(listed: set[str]) -> Iterator[tuple[str, list[str]]]:
    """English forms that spaCy or the letters tokenizer splits into stop words alone, each with those words."""
    from spacy.lang.en.tokenizer_exceptions import TOKENIZER_EXCEPTIONS

    for form, tokens in sorted(TOKENIZER_EXCEPTIONS.items()):
        pieces = [token[ORTH].lower() for token in tokens]
        if len(pieces) > 1 and ("'" in form or pieces[-1] == "not"):
            for split in pieces, form.lower().split("'"):
                if listed.issuperset(split):
                    yield form.lower(), split
