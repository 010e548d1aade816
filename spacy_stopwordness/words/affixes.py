"""Spares spaCy's suffix and infix rules the places where they cannot match.

They try a hundred alternatives at every letter, though in most languages each needs a sign or a digit to start from.
Where a pattern's own structure proves that, its search starts after the chunk's opening letters. The pattern is
never changed, and one that is not understood is run in full.
"""

import re
import sys
from collections.abc import Callable
from functools import lru_cache
from string import ascii_letters
from typing import Any

if sys.version_info >= (3, 11):
    from re import _parser  # type: ignore[attr-defined]
else:
    import sre_parse as _parser

_LETTER_CODES = frozenset(map(ord, ascii_letters))
_NO_LETTERS = ("CATEGORY_DIGIT", "CATEGORY_SPACE", "CATEGORY_NOT_WORD")


def skips_letters(search: Any) -> bool:
    """Whether this `search` or `finditer` of a pattern finds nothing that starts in an opening run of ASCII letters."""
    pattern = getattr(search, "__self__", None)
    return isinstance(pattern, re.Pattern) and search.__name__ in ("search", "finditer") and _needs_a_sign(pattern)


def from_first_sign(search: Callable[[str, int], Any]) -> Callable[[str], Any]:
    return lambda chunk: search(chunk, len(chunk) - len(chunk.lstrip(ascii_letters)))


@lru_cache(16)
def _needs_a_sign(pattern: re.Pattern[str]) -> bool:
    return not pattern.flags & re.IGNORECASE and _fails_on_letters(list(_parser.parse(pattern.pattern, pattern.flags)))


def _fails_on_letters(steps: list[Any]) -> bool:
    """Whether the steps cannot match where the next character and all before it are ASCII letters."""
    if not steps:
        return False
    (operation, argument), *rest = steps
    match str(operation):
        case "LITERAL":
            return argument not in _LETTER_CODES
        case "IN":
            return all(map(_is_no_letter, argument))
        case "BRANCH":
            return all(_fails_on_letters([*branch, *rest]) for branch in argument[1])
        case "SUBPATTERN":
            return not argument[1] and _fails_on_letters([*argument[3], *rest])
        case "MAX_REPEAT" | "MIN_REPEAT":
            return _fails_on_letters(list(argument[2])) and (argument[0] > 0 or _fails_on_letters(rest))
        case "ASSERT":
            return _fails_on_letters(list(argument[1])) or _fails_on_letters(rest)
        case "ASSERT_NOT" | "AT":
            return _fails_on_letters(rest)
    return False


def _is_no_letter(member: tuple[Any, Any]) -> bool:
    operation, argument = member
    match str(operation):
        case "LITERAL":
            return argument not in _LETTER_CODES
        case "RANGE":
            return argument[0] > ord("z") or not any(argument[0] <= code <= argument[1] for code in _LETTER_CODES)
    return str(argument) in _NO_LETTERS
