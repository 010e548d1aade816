"""The words of a text as a reader sees them, which phrases are made of.

A tokenizer cuts "wood-fired", "don't" and "C++" into pieces, and leaves "chart](docs" whole. These rules do neither,
and they are the same for raw text and for Docs.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

import regex

SENTENCE_ENDS = ".!?…。！？؟۔।॥։።"
# Two invisible characters that stand in for others, so that a text keeps its length.
PADDING = "\u2064"  # the rest of something that was longer, such as "&eacute;"
INNER_SPACE = "\u2063"  # a space inside one word

_ADDRESS = r"""
    (?:[A-Za-z]{2,9}://|www\.|mailto:)[!#-;=?-~]++
  | [\w.+-]{1,64}+@[\w-]++(?:\.[\w-]++)++
  | @\w++
  | [a-z\d-]{1,64}+(?:\.[a-z\d-]{1,64}+){0,4}?\.(?:com|org|net|edu|gov|info|uk|de|fr|it|eu|html?|php)\b(?:/[!-~]*+)?
  | [\w-]{1,64}+(?:\.[\w-]{1,64}+){0,4}\.[A-Za-z]{2,6}/[!-~]*+
  | (?:[\w.-]{0,64}+/){1,9}[\w-]{1,64}+\.[a-z]{2,4}\b
"""
_RUN = rf"[\p{{L}}\p{{N}}][\p{{L}}\p{{M}}\p{{N}}{PADDING}]*+"
_JOINER = r"""
    [-‐‑_·°]
  | APOSTROPHE
  | (?!(?<=\p{Ll}{2})\.\p{Lu}(?:\p{Ll}|\b))\.       # "Node.js", but not a full stop that lacks its space
  | (?<=\d)[,:](?=\d)
  | (?<=[\p{Lu}\d]):(?=\p{Ll}{1,4}\b)                # "EU:n"
  | (?<=\p{Lu})&
  | (?<=[\p{Lu}\d])/(?=\d|\p{Lu}(?!\p{Ll})) | (?<=\b\p{L})/ | /(?=\p{L}\b)    # "TCP/IP", but not "price/quality"
  | (?<=\p{Hebrew})["״׳]
"""
_TOKEN = r"""
    SIGN | CLITIC
  | (?:\p{L}[\p{L}\p{M}]*+(?:-\p{L}++)*+|\d++(?:[-.,:]\d++)*+)(?=SIGN|\.?\n)   # most words and numbers, quickly
  | (?=[^\n.@:]{0,80}+[.@:][^\n])(?:ADDRESS)
  | (?:\p{L}\.){2,}+(?![\p{L}\p{N}]) | \p{Lu}\p{Ll}\.\p{Lu}\.
  | (?:(?<![\p{L}\p{N}.\#])(?:\#(?=\d*+\p{L})|\.(?=\p{Lu}{2})))?
    RUN(?:(?:\p{Cf}*+(?:JOINER)\p{Cf}*+|\p{Cf}++)RUN)*+(?:(?<=\p{L})(?:\+\+|[+\#])(?![\p{L}\p{N}]))?
  | \p{Cf}++ | \.++ | -++ | .
"""
_SIGN = r"[(),;!?\[\]{}=<>*%“”«»]"  # never joins words, and opens no address
_APOSTROPHE = "['’ʼ´`]"
_ELISION = rf"(?i:[cdjlmnst]|\p{{L}}{{0,6}}qu){_APOSTROPHE}(?=\p{{Cf}}*+[\p{{L}}\p{{N}}])"
# Words that lean on a neighbour, but are no part of it.
_CLITICS = {
    "en": rf"{_APOSTROPHE}{PADDING}*+[sS](?![\p{{L}}\p{{N}}])",
    "ar": r"(?<!\p{L})(?!والد|بالغ|بالون)(?:وب?|ب)(?=ال\p{L}{3})",  # "and" and "with" before the article
    "fr": _ELISION,
    "ca": _ELISION,
    "it": rf"(?!O{_APOSTROPHE})\p{{L}}{{1,9}}{_APOSTROPHE}(?=\p{{Cf}}*+[\p{{L}}\p{{N}}])",
}
_IS_ADDRESS = regex.compile(_ADDRESS, regex.VERBOSE)
_UNSEEN = regex.compile(
    r"(?<![\p{Arabic}\p{M}])[\u200c\u200d]|[^\P{Cf}\u200c\u200d]"
)  # some scripts spell with these two
_SPACE_INSIDE = re.compile(f"[\n{INNER_SPACE}]")  # a lemma may hold a line break
_LIGATURE = re.compile("[\ufb00-\ufb06]")


@cache
def _token_pattern(lang: str) -> regex.Pattern[str]:
    clitic = _CLITICS.get(lang, "(?!)")
    apostrophe = rf"(?!{clitic}){_APOSTROPHE}"
    parts = {"JOINER": _JOINER, "APOSTROPHE": apostrophe, "CLITIC": clitic, "ADDRESS": _ADDRESS, "RUN": _RUN}
    pattern = rf"({_TOKEN})\n?".replace("SIGN", _SIGN)
    for name, part in parts.items():
        pattern = pattern.replace(name, part)
    return regex.compile(pattern, regex.VERBOSE)


def is_one_word(lang: str) -> Callable[[str], bool]:
    """A quick test that is true only of chunks that no rule splits."""
    if lang == "ar":
        return lambda chunk: chunk.isalpha() and not chunk.startswith(("وال", "بال", "وبال"))
    return str.isalpha


def split_chunks(chunks: list[str], lang: str) -> list[str]:
    """The words and signs of chunks that hold no white space, end to end. No character is lost."""
    return _token_pattern(lang).findall("\n".join(chunks) + "\n")


def split_words(text: str, lang: str) -> list[tuple[str, int]]:
    """Each word or sign of a plain text, and where it starts."""
    one_chunk_a_line = re.sub(r"\s", "\n", text) + "\n"
    return [(match[1], match.start()) for match in _token_pattern(lang).finditer(one_chunk_a_line)]


def is_address(form: str) -> bool:
    """A web or e-mail address, a file's path, or a user's handle."""
    return ("." in form or "@" in form or ":" in form) and bool(_IS_ADDRESS.fullmatch(form))


def visible(forms: list[str]) -> list[str]:
    """The forms as they are read: without invisible characters, and with their ligatures spelled out."""
    shown = [form if form.isprintable() else _UNSEEN.sub("", _SPACE_INSIDE.sub(" ", form)) for form in forms]
    if not _LIGATURE.search("".join(shown)):
        return shown
    return [form if form.isascii() else _LIGATURE.sub(_spelled_out, form) for form in shown]


def _spelled_out(ligature: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", ligature[0])
