"""The documents of one file."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import PurePath
from typing import Any, NamedTuple

from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from . import dates, delimited, office, tables
from .cells import as_json, as_label
from .columns import Table
from .headers import ID_NAMES, column_key, expected_keys, is_heading, names_any
from .sources import Source

FORMATS = {
    **dict.fromkeys(["", ".txt", ".text", ".md", ".markdown", ".rst"], "text"),
    **{f".{format}": format for format in (*tables.FORMATS, *office.CONVERTERS, "spacy")},
    ".ndjson": "jsonl",
    ".tab": "tsv",
    ".xlsm": "xlsx",
    ".htm": "html",
    ".xhtml": "html",
}
SPLITS = ("line", "paragraph")
_DATE_IN_NAME = re.compile(r"\d{4}-\d\d-\d\d(?!\d)")
_STARTS = {
    "json": re.compile(r'\s*(\[\s*)?\{\s*"'),
    "html": re.compile(r"\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)\b", re.IGNORECASE),
}


class Document(NamedTuple):
    id: str | int
    content: str | Doc
    date: str | None = None  # as it is written; `dates.read_dates` reads a corpus's dates together
    group: str | None = None  # the cell of `group_field`, or a date's period, such as "2024-03"
    fields: Mapping[str, Any] = {}  # the cells of `keep_fields`

    @property
    def text(self) -> str:
        return self.content if isinstance(self.content, str) else self.content.text


@dataclass(frozen=True)
class Reading:
    """How to read. Several text fields are joined, with a blank line between them."""

    text_field: str | Sequence[str] | None = None
    id_field: str | None = None
    date_field: str | None = None
    group_field: str | None = None  # a column of dates may end in ":year", ":month" or ":day"
    keep_fields: str | Sequence[str] | None = None
    encoding: str | None = None  # by default, detected for each file
    split: str | None = None
    format: str | None = None  # by default, from each file's name
    vocab: Vocab = field(default_factory=Vocab)  # for the Docs of .spacy files

    def __post_init__(self) -> None:
        for kind, value, known in ("split", self.split, SPLITS), ("format", self.format, FORMATS.values()):
            if value is not None and value not in known:
                raise ValueError(f"Unknown {kind} {value!r}. Choose from: {', '.join(dict.fromkeys(known))}.")
        try:
            "a".encode(self.encoding or "utf-8")
        except LookupError as error:
            raise ValueError(f"Unknown encoding {self.encoding!r}. Give a name such as utf-8 or cp1251.") from error

    @property
    def text_fields(self) -> list[str]:
        return _listed(self.text_field)

    @property
    def kept(self) -> list[str]:
        return _listed(self.keep_fields)

    @property
    def grouping(self) -> tuple[str | None, str | None]:
        """The column, and the period if one was named."""
        column, _, period = (self.group_field or "").rpartition(":")
        return (column, period.lower()) if column and period.lower() in dates.PERIODS else (self.group_field, None)

    @property
    def label_fields(self) -> list[str]:
        """The columns that were named for the id, the date and the group."""
        return [name for name in (self.id_field, self.date_field, self.grouping[0]) if name]

    def format_of(self, source: Source) -> str:
        format = self.format or (FORMATS.get(source.suffix) if source.suffix != ".txt" and source.suffix else None)
        fields = tuple(self.text_fields), (*self.label_fields, *self.kept)
        if not format and self.split and not any(fields) and source.suffix == ".txt":
            return "text"
        return format or source.once(_format_by_content, *fields)


def read_source(source: Source, reading: Reading) -> Iterator[Document]:
    format = reading.format_of(source)
    if format in tables.FORMATS:
        return _table_documents(source, format, reading)
    if format == "spacy":
        return _docs(source, reading)
    return _text_documents(source if format == "text" else source.once(office.as_plain_text, format), reading)


def date_in_name(source: Source) -> str | None:
    found = _DATE_IN_NAME.match(PurePath(source.name).name)
    return found[0] if found else None


def _format_by_content(source: Source, text_fields: Sequence[str], other_fields: Sequence[str]) -> str:
    """For a name that does not tell. Even a .txt file may be a table, since Excel's "Unicode Text" is one."""
    if source.head().startswith(b"%PDF-"):
        return "pdf"
    with source.text() as stream:
        start = stream.read(4096)
    for format, pattern in _STARTS.items():
        if pattern.match(start) and (source.suffix != ".txt" or text_fields):
            return format
    format = "tsv" if "\t" in start else "csv"
    if not text_fields and not other_fields and format == "csv":
        return "text"
    expected = expected_keys(text_fields)
    layout = delimited.layout(source, format, expected)
    if tables.are_numbers(text_fields):
        is_table = len(layout.names) > 1
    elif text_fields or other_fields:
        is_table = names_any(layout.names, set(map(column_key, (*text_fields, *other_fields))))
    else:
        is_even = layout.separator == "\t" and layout.regular > 1 + layout.start and not layout.irregular
        is_table = is_even and names_any(layout.names, expected) and is_heading(layout.names)
    return format if is_table else "text"


def _text_documents(source: Source, reading: Reading) -> Iterator[Document]:
    parts: Iterable[tuple[str, str]]
    if not reading.split:
        parts = [(source.name, source.read())]
    else:
        pieces = source.lines() if reading.split == "line" else _paragraphs(source)
        parts = (
            (f"{source.name}:{number}", piece.removesuffix("\n"))
            for number, piece in enumerate(pieces, 1)
            if not piece.isspace()
        )
    labels = _labels({"date": date_in_name(source)}, reading)
    return (Document(id, text, *labels) for id, text in parts)


def _paragraphs(source: Source) -> Iterator[str]:
    for is_blank, lines in groupby(source.lines(), str.isspace):
        if not is_blank:
            yield source.join(lines)


def _docs(source: Source, reading: Reading) -> Iterator[Document]:
    with source.binary() as stream:
        try:
            docs = DocBin().from_bytes(stream.read()).get_docs(reading.vocab)
        except (ValueError, KeyError, TypeError) as error:
            raise ValueError(f"{source.name} is damaged, or is not a .spacy file.") from error
    named = {*reading.label_fields, *reading.kept}
    for number, doc in enumerate(docs, 1):
        if number == 1 and (absent := named - doc.user_data.keys()):
            raise ValueError(f"The first Doc of {source.name} has no {min(absent)!r} in its user_data.")
        id = _document_id(doc.user_data.get(reading.id_field or "id"), source, number)
        yield Document(id, doc, *_labels(doc.user_data, reading))


def _labels(values: Mapping[Any, Any], reading: Reading) -> tuple[str | None, str | None, dict[str, Any]]:
    """The date, group and kept fields of a document that is no table's row."""
    kept = {name: as_json(values.get(name)) for name in reading.kept}
    return as_label(values.get(reading.date_field or "date")), as_label(values.get(reading.grouping[0])), kept


def _table_documents(source: Source, format: str, reading: Reading) -> Iterator[Document]:
    table = Table(source, format, reading.text_fields, reading.label_fields, reading.kept)
    ids = table.column(reading.id_field, "id") if reading.id_field else table.find("id", ID_NAMES)
    days = table.column(reading.date_field, "date") if reading.date_field else table.find("date", ["date"])
    groups = table.column(group, "group") if (group := reading.grouping[0]) else None
    kept = {name: table.column(name, "keep") for name in reading.kept}
    for number, (_, text, cells) in enumerate(table, 1):
        yield Document(
            _document_id(table.cell(cells, ids), source, number),
            text,
            days and as_label(table.cell(cells, days)),
            groups and as_label(table.cell(cells, groups)),
            kept and {name: as_json(table.cell(cells, column)) for name, column in kept.items()},
        )


def _document_id(given: Any, source: Source, number: int) -> str | int:
    return given if isinstance(given, int) else as_label(given) or f"{source.name}:{number}"


def _listed(names: str | Sequence[str] | None) -> list[str]:
    return [names] if isinstance(names, str) else list(names or ())
