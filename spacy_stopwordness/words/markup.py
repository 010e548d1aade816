"""Takes markup, and the hyphens of line ends, out of a text. Its length stays the same, so offsets hold for both."""

import html
import re
from collections.abc import Callable
from itertools import repeat

import regex

from .segmentation import PADDING

_UNSEEN = "\u2060"
_FRONT_MATTER = regex.compile(r"\A\ufeff?(---|\+\+\+)\r?\n(?=[\w-]+ ?[:=])(?:.*+\n){1,200}?(?:\1|\.\.\.)\r?$", regex.M)
# A row of tildes may also underline a heading or part two paragraphs, so it counts only as a short, closed fence.
_FENCED_CODE = regex.compile(r"^ {0,8}(`{3,4}+)[^`\n]*+\n(?:.*+\n)*?(?: {0,8}\1.*|.*+\Z)", regex.M)
_TILDE_FENCE = regex.compile(r"(?<=\A|\n\r?\n|:\r?\n)~~~ ?\w*+\r?\n(?=.*\S)(?:.*+\n){1,200}?~~~\r?$", regex.M)
_HIDDEN_ELEMENT = regex.compile(
    r"<(?:(script|style|pre)\b[^<]*+(?:<(?!/?\1)[^<]*+)*+</\1\s*>|!--[^<-]*+(?:(?!<!--|-->)[<-][^<-]*+)*+-->)", regex.I
)
# Attributes need an "=" among them, since "a<b and c>d" is no tag.
_TAG = regex.compile(
    r"""</?(?<name>[a-z][\w:-]*+)(?:\s(?=[^<>=]*+=)(?:[^<>"']++|"[^"<]*+"|'[^'<]*+')*+)?\s*+/?>|<[!?][a-z][^<>]*+>""",
    regex.I,
)
_ESCAPED_TAG = regex.compile(r"&lt;/?(?<name>[a-z]\w{0,9}) ?/?&gt;", regex.I)
_FORUM_TAG = regex.compile(r"\[(?!i\])/?(?<name>b|i|u|url|img|quote|code|color|size)(?:=[^\[\]]*+)?\]", regex.I)
_TAGS_IN_WORDS = frozenset(["b", "i", "u", "em", "strong", "sub", "sup", "mark", "wbr"])
_TAGS_IN_LINES = frozenset(["a", "span", "font", "code", "abbr", "small", "url", "color", "size"])
_ENTITY = regex.compile(r"&(?:amp;)*(#\d{1,7}|#[xX]\p{AHex}{1,6}|[A-Za-z]\w{1,30});")
_LINK_TARGET = regex.compile(r"""\]\K(?:\([^\s()]*+(?:\([^\s()]*+\)[^\s()]*+)?(?: "[^"\n]*+")?\)|\[[\w -]{1,40}\])""")
_LINK_DEFINITION = regex.compile(r"""\[(?<=^ {0,3}.)[^\]\n]{1,80}\]: *\S*[./#]\S*+(?: +"[^"\n]*+")?\r?$""", regex.M)
_EMPHASIS = regex.compile(r"([*_](?<![\w*].)[*_]{0,2}+)(?=\w)([^*_\n]{1,200}+)(?<=\S)\1(?![\w*])")
_LINE_END_HYPHEN = regex.compile(r"[-‐\xad](?<=(\b[\p{L}\p{M}]{1,40}).)([ \t]*+\r?\n[ \t]*+| )(?=([\p{L}\p{N}]\w*+))")
_HYPHEN_BEFORE_SPACE = re.compile(r"-\s(?<=\w..)", re.DOTALL).search
_SURROGATE = regex.compile("[\ud800-\udfff]")


def without_surrogates(text: str) -> str:
    """Half a surrogate pair, as a text that was cut short may have, cannot be encoded."""
    if not text.isascii():
        try:
            text.encode()
        except UnicodeEncodeError:
            return _SURROGATE.sub("\ufffd", text)
    return text


def plain(text: str) -> str:
    """Markup becomes white space where it parts words, and invisible characters where it does not."""
    text = without_surrogates(text)
    if front_matter := _FRONT_MATTER.match(text):
        text = _paragraph_break(front_matter) + text[front_matter.end() :]
    for sign, pattern, replace in _MARKUP:
        if sign[0] in text and sign in text:  # one character is found many times faster
            text = pattern.sub(replace, text)
    return _join_broken_words(text) if _HYPHEN_BEFORE_SPACE(text) or "‐" in text or "\xad" in text else text


def _paragraph_break(match: regex.Match[str]) -> str:
    return "\n\n".ljust(len(match[0]))


def _space(match: regex.Match[str]) -> str:
    return " " * len(match[0])


def _tag(match: regex.Match[str]) -> str:
    name = (match["name"] or "").lower()
    if name in _TAGS_IN_WORDS:
        return _UNSEEN * len(match[0])
    return _space(match) if name in _TAGS_IN_LINES else _paragraph_break(match)


def _entity(match: regex.Match[str]) -> str:
    character = html.unescape(f"&{match[1]};")
    return character.ljust(len(match[0]), PADDING) if len(character) <= 2 else match[0]


def _emphasis(match: regex.Match[str]) -> str:
    return _UNSEEN * len(match[1]) + match[2] + _UNSEEN * len(match[1])


# Each pattern runs only on texts that hold its sign.
_MARKUP: list[tuple[str, regex.Pattern[str], Callable[[regex.Match[str]], str]]] = [
    ("```", _FENCED_CODE, _paragraph_break),
    ("~", _TILDE_FENCE, _paragraph_break),
    ("<", _HIDDEN_ELEMENT, _paragraph_break),
    ("<", _TAG, _tag),
    ("&lt;", _ESCAPED_TAG, _tag),
    ("[/", _FORUM_TAG, _tag),
    ("]:", _LINK_DEFINITION, _paragraph_break),
    ("]", _LINK_TARGET, _space),
    ("&", _ENTITY, _entity),
    ("*", _EMPHASIS, _emphasis),
    ("_", _EMPHASIS, _emphasis),
]


def _join_broken_words(text: str) -> str:
    """The rest of the text tells "insu-lation", which loses its hyphen, from "wood-fired", which keeps it."""
    words: set[str] = set()

    def is_a_word(word: str) -> bool:
        if not words:
            words.update(map(str.strip, set(text.lower().split()), repeat(".,;:!?()\"'")))
        return word.lower() in words

    def join(match: regex.Match[str]) -> str:
        first, gap, second = match.groups()
        known_whole = len(first) > 1 and is_a_word(first + second)
        if "\n" not in gap and not known_whole:  # "pre- and post-war"
            return match[0]
        changes_case = first[-1].islower() != second[0].islower() or second[0].isdigit()  # "Anglo-Saxon", "COVID-19"
        looks_compound = changes_case or (len(first) > 3 and is_a_word(first))
        is_compound = is_a_word(f"{first}-{second}") or (looks_compound and not known_whole and match[0][0] != "\xad")
        return ("-" if is_compound else _UNSEEN) + _UNSEEN * len(gap)

    return _LINE_END_HYPHEN.sub(join, text)
