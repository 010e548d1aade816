"""Which columns of a table hold the text, the id and the date."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from . import tables
from .sources import NotText, Source
from .tables import as_text, column_key

_TEXT_NAMES = ("text", "body", "content", "abstract", "document", "comment", "review", "message")
_ID_NAMES = ("id", "_id", "doc_id", "document_id")
_PROSE_LETTERS = 12  # on average, in a cell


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
        return f"{self.problem} Its columns are: {listing}. Choose with --{self.role}-field ({self.role}_field)."


class NoTextColumn(ColumnError, NotText):
    """A table of numbers or names. In a folder it is skipped."""


def list_columns(source: Source, format: str) -> list[str]:
    """The names of a table's columns, whether or not its text is obvious."""
    rows = islice(tables.rows(source, format, (*_TEXT_NAMES, *_ID_NAMES)), tables.SAMPLE_ROWS)
    return list(dict.fromkeys(name for _, cells in rows for name in cells))


class Table:
    """A table and its columns. Iterate once: each item is (place, text, cells)."""

    def __init__(
        self, source: Source, format: str, text_fields: Sequence[str] = (), other_fields: Iterable[str] = ()
    ) -> None:
        """A text field that is a number counts the columns of a table that has no header."""
        self.name = source.name
        numbered = bool(text_fields) and all(map(str.isdecimal, text_fields))
        rows = tables.rows(source, format, text_fields or (*_TEXT_NAMES, *_ID_NAMES), header=not numbered)
        self._sample = list(islice(rows, tables.SAMPLE_ROWS))
        self._rows = chain(self._sample, rows)
        self.columns = list(dict.fromkeys(name for _, cells in self._sample for name in cells))
        self.text_fields: list[str] = []
        if self._sample:
            self.text_fields = [self.column(name, "text") for name in text_fields] or [self._obvious_text(other_fields)]

    def __iter__(self) -> Iterator[tuple[str, str, dict[str, Any]]]:
        for place, cells in self._rows:
            values = [self.cell(cells, name, ...) for name in self.text_fields]
            if values.count(...) == len(values):
                raise ValueError(f"{self.name}, {place}: there is no {self.text_fields[0]!r} here.")
            if any(isinstance(value, dict) for value in values):
                raise ValueError(f"{self.name}, {place}: {self.text_fields[0]!r} holds an object, not text.")
            texts = [as_text(value).strip() if len(values) > 1 else as_text(value) for value in values if value != ...]
            yield place, "\n\n".join(filter(None, texts)), cells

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

    def id_column(self, name: str | None) -> str | None:
        return self.column(name, "id") if name else self.find("id", _ID_NAMES)

    def date_column(self, name: str | None) -> str | None:
        return self.column(name, "date") if name else self.find("date", ["date"])

    def _obvious_text(self, other_fields: Iterable[str]) -> str:
        if named := self.find("text", ["text"]):
            return named
        others = set(map(column_key, (*_ID_NAMES, "date", *other_fields)))
        values = {
            column: [cell[:200] for _, cells in self._sample if isinstance(cell := cells.get(column), str) and cell]
            for column in self.columns
            if column_key(column) not in others
        }
        worded = [column for column, cells in values.items() if any(map(str.isalpha, "".join(cells)))]
        prose = [column for column in worded if _is_prose(values[column])]
        candidates = prose or [column for column in worded if column_key(column) in _TEXT_NAMES] or worded
        if len(candidates) != 1:
            if prose:
                raise ColumnError(f"{self.name} has several columns that may hold the text.", "text", self.columns)
            raise NoTextColumn(f"{self.name} has no clear text.", "text", self.columns)
        if len(candidates[0].split()) > 3 or candidates[0].endswith((".", "!", "。")):
            raise ColumnError(f"{self.name} may have no header. If so, give the column's number.", "text", self.columns)
        return candidates[0]


def _is_prose(cells: list[str]) -> bool:
    """Unlike names, labels and addresses, it has many letters, and several words or a script without spaces."""
    joined = "".join(cells)
    if sum(character >= "\u0e00" and character.isalpha() for character in joined) > 6 * len(cells):
        return True
    words = sum(any(map(str.isalpha, word)) for cell in cells for word in cell.split())
    return words >= 3 * len(cells) and sum(map(str.isalpha, joined)) >= _PROSE_LETTERS * len(cells)
