"""The names of columns, and which row of a grid holds them."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from .cells import Row

Line = tuple[int, list[str]]  # a row that is not empty: its number, and its cells
SAMPLE_ROWS = 200
# A column with one of these names holds the text. One with a looser name may as well hold a file name or a status.
TEXT_NAMES = ("text", "body", "abstract", "comment", "comments", "review", "reviews", "feedback", "tweet")
LOOSE_TEXT_NAMES = ("content", "document", "message", "description", "summary", "notes")
ID_NAMES = ("id", "_id", "doc_id", "document_id")
_PREAMBLE = ("# ", "sep=")
_SHORT_NAME = re.compile(r"\w+( \w+)?")


@lru_cache(4096)
def column_key(name: str) -> str:
    """Column names match whatever their case, spaces and underscores."""
    return re.sub(r"[\s_-]+", "", name).casefold()


def expected_keys(text_fields: Sequence[str]) -> frozenset[str]:
    """The keys that the column of text may have."""
    return frozenset(map(column_key, text_fields or (*TEXT_NAMES, *LOOSE_TEXT_NAMES)))


def names_any(names: Iterable[str], keys: Collection[str]) -> bool:
    return any(column_key(name) in keys for name in names)


def is_heading(cells: list[str]) -> bool:
    return not any(_is_sentence(cell) or cell.strip().isdecimal() for cell in cells)


def find_header(sample: list[Line], expected: Collection[str]) -> int:
    """The index of the first row that reaches as far as most do: the titles above it are narrower.

    A row further down can be the header only if a gap sets it off, so a cell of data never makes it one.
    """
    usual = Counter(_reach(cells) for _, cells in sample).most_common(1)[0][0]
    first = next((index for index, (_, cells) in enumerate(sample) if _may_be_header(cells, usual, expected)), 0)
    if names_any(sample[first][1], expected):
        return first
    for index in range(first + 1, min(first + 10, len(sample))):
        (above, title), (number, cells) = sample[index - 1 : index + 1]
        if number > above + 1 + "".join(title).count("\n"):
            is_named = names_any(cells, expected) and is_heading(cells)
            is_titled = usual == 1 and " " in sample[first][1][0] and _SHORT_NAME.fullmatch(cells[0])
            if is_named or (is_titled and index == first + 1):
                return index
    return first


def named_rows(name: str, unit: str, lines: Iterator[Line], start: int | None, advice: str = "") -> Iterator[Row]:
    """The rows under the header, which has the index `start`. With no header, the columns are "1", "2" and so on."""
    if start is None:
        for number, cells in lines:
            yield f"{unit} {number}", {str(place): cell for place, cell in enumerate(cells, 1)}
        return
    heading = next((cells for index, (_, cells) in enumerate(lines) if index == start), [])
    names: list[str] = []
    for place, given in enumerate(map(str.strip, heading), 1):
        names.append(given if given and given not in names else f"{given} (column {place})".strip())
    for number, cells in lines:
        if len(cells) > len(names) and _reach(cells) > len(names):
            raise ValueError(
                f"{name}, {unit} {number}: {_reach(cells)} cells, but the header has {len(names)}. {advice}"
            )
        if cells != heading:  # files that were joined repeat it
            yield f"{unit} {number}", dict(zip(names, cells + [""] * (len(names) - len(cells)), strict=False))


def lacks_header(columns: dict[str, list[str]]) -> bool:
    """Whether the names read as one more row of data. Each column has a vote."""
    known = {*expected_keys(()), *map(column_key, ID_NAMES)}
    votes = 0
    for name, cells in columns.items():
        shapes = [_shape(cell) for cell in cells if cell.strip()]
        is_question = name.endswith(("?", "？", "؟")) and 2 * sum(cell[-1:] in "?？؟" for cell in shapes) < len(shapes)
        if _shape(name) in shapes or (_is_sentence(name) and not is_question):
            votes -= 1
        elif is_question or column_key(name) in known or (shapes and all("0" in shape for shape in shapes)):
            votes += 1
    return votes < 0


def _reach(cells: list[str]) -> int:
    return max(place for place, cell in enumerate(cells, 1) if cell.strip())


def _may_be_header(cells: list[str], usual: int, expected: Collection[str]) -> bool:
    if _reach(cells) > 1 and names_any(cells, expected):
        return True
    return _reach(cells) >= usual and not cells[0].startswith(_PREAMBLE)


def _shape(cell: str) -> str:
    return re.sub(r"\d+", "0", cell.strip()[:200])


def _is_sentence(cell: str) -> bool:
    return len(cell.split()) > 4 or cell.endswith(("!", "。")) or (" " in cell and cell.endswith("."))
