"""CSV and TSV."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, suppress
from itertools import islice
from typing import Any, NamedTuple

from ..words.pieces import MAX_DOCUMENT_CHARACTERS
from .cells import Row
from .headers import SAMPLE_ROWS, Line, find_header, named_rows, names_any
from .sources import Source

SEPARATORS = {"csv": ",;\t|", "tsv": "\t,;|"}
CODE_FENCE = re.compile(r"```\w*")  # around a table that was pasted from Markdown
_ONE_COLUMN = "\x1f"  # a separator that text does not hold
_SAMPLE_CHARACTERS = 2_000_000
csv.field_size_limit(max(csv.field_size_limit(), MAX_DOCUMENT_CHARACTERS))


class _BadQuotes(ValueError):
    pass


class Layout(NamedTuple):
    separator: str
    start: int  # the header's index among the rows
    names: list[str]
    regular: int  # how many of the first rows are as wide as the header
    irregular: int


def rows(source: Source, format: str, expected: frozenset[str], header: bool = True) -> Iterator[Row]:
    separator, start, names, *_ = layout(source, format, expected)
    lines = _split(source.name, source.lines(), separator, source.once(_quoting, separator, len(names)))
    advice = f"Put a cell that holds {separator!r} in double quotes."
    return named_rows(source.name, "line", lines, start if header else None, advice)


def layout(source: Source, format: str, expected: frozenset[str]) -> Layout:
    """By the separator that makes the most regular table of the first rows."""
    return source.once(_best_layout, SEPARATORS[format], expected)


def _split(name: str, lines: Iterable[str], separator: str, quoting: Any = csv.QUOTE_MINIMAL) -> Iterator[Line]:
    reader = csv.reader(lines, delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True)
    number = 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)) and not (len(cells) == 1 and CODE_FENCE.fullmatch(cells[0])):
                yield number, cells
            number = reader.line_num + 1
    except csv.Error as error:
        raise _BadQuotes(
            f'{name}, line {number}: a quoted cell is not closed properly ({error}). Write " in a cell as "".'
        ) from error


def _quoting(source: Source, separator: str, width: int) -> Any:
    """Spreadsheets quote the cells of a TSV file. Most programs do not, and then a quote is only a quote.

    That shows in quotes that do not pair up, or that pair up around lines which are whole rows.
    """
    if separator not in ("\t", _ONE_COLUMN):
        return csv.QUOTE_MINIMAL
    try:
        for _, cells in _split(source.name, source.lines(), separator):
            if "\n" in "".join(cells) and _holds_rows(cells, separator, width):
                return csv.QUOTE_NONE
    except _BadQuotes:
        return csv.QUOTE_NONE
    return csv.QUOTE_MINIMAL


def _holds_rows(cells: list[str], separator: str, width: int) -> bool:
    """Whether each of its lines is as wide as a row, and they are alike in some column, as ids or labels are."""
    lines = [line.split(separator) for line in separator.join(cells).split("\n") if line]
    if len(lines) == 1 or any(len(line) != width for line in lines):
        return False
    quoted = next(place for place, cell in enumerate(cells) if "\n" in cell)
    others = (column for place, column in enumerate(zip(*lines, strict=False)) if place != quoted)
    return any(len({any(map(str.isdigit, cell)) for cell in column}) == 1 for column in others)


def _best_layout(source: Source, separators: str, expected: Collection[str]) -> Layout:
    head: list[str] = []
    size = 0
    with closing(source.lines()) as lines:
        while size < _SAMPLE_CHARACTERS and len(head) < 10 * SAMPLE_ROWS and (line := next(lines, "")):
            head.append(line)
            size += len(line)
    return max(
        filter(None, (_layout(head, separator, expected) for separator in separators + _ONE_COLUMN)),
        key=lambda one: (len(one.names) > 1, names_any(one.names, expected), one.regular, -one.start, len(one.names)),
        default=Layout(_ONE_COLUMN, 0, [], 0, 0),
    )


def _layout(head: list[str], separator: str, expected: Collection[str]) -> Layout | None:
    """None if the separator makes no columns."""
    sample: list[Line] = []
    with suppress(_BadQuotes):
        sample.extend(islice(_split("", head, separator), SAMPLE_ROWS))
    if not sample:
        return None
    start = find_header(sample, expected)
    number, names = sample[start]
    regular = sum(len(cells) == len(names) for _, cells in sample[start:])
    found = Layout(separator, start, names, regular, len(sample) - start - regular)
    if len(names) == 1:
        return found if separator == _ONE_COLUMN else None
    if start and len(sample[0][1]) == 1 and not names_any(names, expected):
        # The lone cell above may be no title, but the name of the only column, whose text holds commas.
        is_named = any(names_any(cells, expected) and above == number - 1 for above, cells in sample[:start])
        if is_named or f"{separator} " in head[number - 1] or 4 * found.irregular > regular:
            return None
    return found
