"""Which columns of a table hold the text, the id and the date."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from . import tables
from .cells import as_text
from .headers import ID_NAMES, LOOSE_TEXT_NAMES, SAMPLE_ROWS, TEXT_NAMES, column_key, lacks_header
from .sources import NotText, Source

_PROSE_LETTERS = 12  # on average, in a cell
_ENDS_IN_TEXT = re.compile(r"([\s_-](?i:text)|[a-z]Text)$")  # review_text or reviewText, but not context
_ABSENT = object()


class ColumnError(ValueError):
    """A column is missing, or it is not clear which one to read.

    `problem` says so without naming an option, `role` is "text", "id", "date", "group", "keep" or "keyphrase",
    and `columns` are those that there are to choose from.
    """

    def __init__(self, problem: str, role: str, columns: Sequence[str]) -> None:
        super().__init__(problem, role, columns)
        self.problem, self.role, self.columns = problem, role, list(columns)

    def __str__(self) -> str:
        if not self.columns:
            return self.problem
        listing = ", ".join(repr(column[:40]) for column in self.columns[:50])
        return f"{self.problem} Its columns are: {listing}. Choose with --{self.role}-field."


class NoTextColumn(ColumnError, NotText):
    """A table of numbers. In a folder it is skipped."""


def list_columns(source: Source, format: str) -> list[str]:
    """The names of a table's columns, whether or not its text is obvious."""
    return list(dict.fromkeys(name for _, cells in islice(tables.rows(source, format), SAMPLE_ROWS) for name in cells))


class Table:
    """A table and its columns. Iterate once: each item is (place, text, cells).

    `other_fields` are the columns that have another use, and `kept_fields` are further ones whose cells are needed.
    """

    def __init__(
        self,
        source: Source,
        format: str,
        text_fields: Sequence[str] = (),
        other_fields: Collection[str] = (),
        kept_fields: Collection[str] = (),
    ) -> None:
        self.name = source.name
        others = (*ID_NAMES, "date", *other_fields)
        rows = tables.rows(source, format, text_fields, (*others, *kept_fields))
        self._sample = list(islice(rows, SAMPLE_ROWS))
        self._rows = chain(self._sample, rows)
        self.columns = list(dict.fromkeys(name for _, cells in self._sample for name in cells))
        self.text_fields = [self.column(name, "text") for name in text_fields]
        if self._sample and not text_fields:
            values = {column: self._strings(column) for column in self.columns}
            if format in tables.GRIDS and lacks_header(values):
                raise self._unclear("may have no header. If it has none, give the number of the text's column")
            taken = set(map(column_key, others))
            free = {column: cells for column, cells in values.items() if column_key(column) not in taken}
            self.text_fields = [self.find("text", ["text"]) or self._obvious_text(free)]
            if column_key(self.text_fields[0]) != "text":
                source.remarks.add(f"Read the column {self.text_fields[0][:60]!r} of {{}}.")

    def __iter__(self) -> Iterator[tuple[str, str, dict[str, Any]]]:
        only = self.text_fields[0] if len(self.text_fields) == 1 else ""
        for place, cells in self._rows:
            value = cells.get(only)
            yield place, as_text(value) if isinstance(value, str) else self._joined_text(place, cells), cells

    def cell(self, cells: dict[str, Any], name: str | None, default: Any = None) -> Any:
        if name is None:
            return default
        if name in cells:
            return cells[name]
        return next((value for other, value in cells.items() if column_key(other) == column_key(name)), default)

    def column(self, name: str, role: str) -> str:
        """The table's own spelling of a column that the user named."""
        found = self.find(name, [name])
        if found is None:
            raise ColumnError(f"{self.name} has no column {name!r}.", role, self.columns)
        return found

    def find(self, exact: str, names: Iterable[str]) -> str | None:
        """The first of these columns that the table has."""
        if exact in self.columns or not self._sample:
            return exact
        by_key = {column_key(column): column for column in reversed(self.columns)}
        return next((by_key[key] for key in map(column_key, names) if key in by_key), None)

    def _joined_text(self, place: str, cells: dict[str, Any]) -> str:
        values = [value for name in self.text_fields if (value := self.cell(cells, name, _ABSENT)) is not _ABSENT]
        if not values:
            raise ValueError(f"{self.name}, {place}: there is no {self.text_fields[0]!r} here.")
        if any(isinstance(part, dict) for value in values for part in (value if isinstance(value, list) else [value])):
            raise ValueError(f"{self.name}, {place}: {self.text_fields[0]!r} holds an object, not text.")
        texts = [as_text(value).strip() if len(values) > 1 else as_text(value) for value in values]
        return "\n\n".join(filter(None, texts))

    def _strings(self, column: str) -> list[str]:
        return [cell for _, cells in self._sample if isinstance(cell := cells.get(column), str) and cell.strip()]

    def _obvious_text(self, values: dict[str, list[str]]) -> str:
        """The one with a name for text, or else the only one with prose, or else the only one with words."""
        values = {column: [cell[:200] for cell in cells] for column, cells in values.items()}
        worded = [column for column, cells in values.items() if any(map(str.isalpha, "".join(cells)))]
        prose = [column for column in worded if _is_prose(values[column])]
        named = [column for column in values if column_key(column) in TEXT_NAMES or _ENDS_IN_TEXT.search(column)]
        loosely = [column for column in worded if column_key(column) in LOOSE_TEXT_NAMES]
        if by_name := [column for column in named if column in worded]:
            candidates = list(dict.fromkeys(by_name + [column for column in loosely if column in prose]))
        elif prose:
            # The only prose may be a product's name, beside comments that are short or, so far, missing.
            variety = len(set(values[prose[0]]))
            rivals = [column for column in worded if len({cell for cell in values[column] if " " in cell}) > variety]
            rivals += [column for column in loosely if any(" " in cell for cell in values[column])]
            rivals += [column for column in named if not values[column]]
            candidates = prose if prose[0] in loosely else list(dict.fromkeys(prose + rivals))
        else:
            candidates = loosely or worded or [column for column in named if not values[column]]
        if len(candidates) == 1:
            return candidates[0]
        if prose or by_name:
            raise self._unclear("has several columns that may hold the text")
        raise NoTextColumn(f"{self.name} has no clear text.", "text", self.columns)

    def _unclear(self, cause: str) -> ColumnError:
        return ColumnError(f"{self.name} {cause}.", "text", self.columns)


def _is_prose(cells: list[str]) -> bool:
    """Unlike names, labels and addresses, it has many letters, and several words or a script without spaces."""
    joined = "".join(cells)
    if sum(character >= "\u0e00" and character.isalpha() for character in joined) > 6 * len(cells):
        return True
    words = sum(any(map(str.isalpha, word)) for cell in cells for word in cell.split())
    return words >= 3 * len(cells) and sum(map(str.isalpha, joined)) >= _PROSE_LETTERS * len(cells)
