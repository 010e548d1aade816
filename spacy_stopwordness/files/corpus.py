"""Documents from files, folders, standard input and uploads."""

import os
import re
import sys
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, groupby, islice
from pathlib import Path, PurePath
from typing import Any, NamedTuple, TypeVar

from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from .. import embedded
from ..languages.detection import SAMPLE_CHARACTERS
from . import dates, tables
from .columns import ColumnError, Table, list_columns
from .sources import NotText, Source

Item = TypeVar("Item")
DEMO = ":demo:"  # stands for the embedded corpus wherever a path may
FORMATS = {
    **dict.fromkeys(["", ".txt", ".text", ".md", ".markdown", ".rst"], "text"),
    **dict.fromkeys([".jsonl", ".ndjson"], "jsonl"),
    **dict.fromkeys([".tsv", ".tab"], "tsv"),
    **{f".{format}": format for format in ("json", "csv", "parquet", "spacy")},
}
SPLITS = ("line", "paragraph")
_SAMPLED_FILES, _SAMPLED_ROWS = 50, 20_000
_STANDARD_INPUT = "stdin"
_DATE_IN_NAME = re.compile(r"\d{4}-\d\d-\d\d(?!\d)")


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
    def grouping(self) -> tuple[str | None, str | None]:
        """The column, and the period if one was named."""
        column, _, period = (self.group_field or "").rpartition(":")
        return (column, period.lower()) if column and period.lower() in dates.PERIODS else (self.group_field, None)

    def format_of(self, source: Source) -> str:
        if self.format or (source.suffix and source.suffix in FORMATS):
            return self.format or FORMATS[source.suffix]
        if tables.starts_as_json_lines(source):
            return "jsonl"
        return "csv" if self.text_field and source.name == _STANDARD_INPUT else "text"


class Corpus:
    """The documents under some paths, read lazily, and as often as needed.

    A path may be "-" for standard input, or a `Source` such as an upload. The options are those of `Reading`.
    After one reading, `skipped` gives the reason for each file of a folder that was left out, and `empty_rows` counts
    the rows of tables that had no text. Those are still documents.
    """

    def __init__(self, paths: str | Path | Source | Iterable[str | Path | Source], **reading: Any) -> None:
        self.reading = Reading(**reading)
        self.files: list[Path] = []
        self.skipped: dict[str, str] = {}
        self.empty_rows = 0
        self._sources: list[tuple[Source, bool]] = []  # each with whether the user named it
        self._seen: set[Any] = set()
        for path in [paths] if isinstance(paths, str | Path | Source) else paths:
            if isinstance(path, Source):
                self._sources.append((path, True))
            else:
                self._add(os.fspath(path))
        self._sources = [(replace(one, given_encoding=self.reading.encoding), named) for one, named in self._sources]

    def __iter__(self) -> Iterator[Document]:
        periods, empty = self._periods, 0
        for document in self._documents():
            empty += document.content == ""
            yield document._replace(group=periods.get(document.group or "")) if periods else document
        self.empty_rows = empty

    def columns(self) -> list[str]:
        """The columns of its tables, in order. It works even if it is not clear which of them holds the text."""

        def read(source: Source) -> list[str]:
            format = self.reading.format_of(source)
            return [] if format in ("text", "spacy") else list_columns(source, format)

        return list(dict.fromkeys(self.read_with(read)))

    def sample(self) -> Iterator[str]:
        """Texts from all over the corpus, for `detect_language`. Of a large table, only the start is read."""
        sources = self._sources[:: len(self._sources) // _SAMPLED_FILES + 1]

        def read(source: Source) -> Iterator[str]:
            room = SAMPLE_CHARACTERS // len(sources)
            for document in islice(read_source(source, self.reading), _SAMPLED_ROWS // len(sources)):
                yield document.text[:room]
                room -= len(document.text) + 1
                if room <= 0:
                    return

        return self.read_with(read, sources)

    def notes(self) -> list[str]:
        """What the user should know of the last reading, in sentences that name no option."""
        guessed = defaultdict(list)
        for source, _ in self._sources:
            if source.guessed_encoding:
                guessed[source.guessed_encoding].append(source.name)
        notes = describe_skipped(self.skipped).splitlines()
        for encoding, names in guessed.items():
            notes.append(f"Read {names[0]}{f' and {len(names) - 1:,} more' * (len(names) > 1)} as {encoding}.")
        if self.empty_rows:
            notes.append(f"{self.empty_rows:,} {'row has' if self.empty_rows == 1 else 'rows have'} no text.")
        return notes

    def _documents(self) -> Iterator[Document]:
        return self.read_with(lambda source: read_source(source, self.reading))

    @cached_property
    def _periods(self) -> dict[str, str]:
        """If the groups are dates, the period of each. That takes a reading of its own."""
        column, period = self.reading.grouping
        if not column:
            return {}
        with closing(document.group for document in self._documents() if document.group) as groups:
            first = list(islice(groups, tables.SAMPLE_ROWS))
            if not period and not dates.look_like_dates(first):
                return {}
            periods = dates.name_periods(dict.fromkeys(chain(first, groups)), period)
        if first and not periods:
            raise ColumnError(f"The column {column!r} holds no dates, but values such as {first[0]!r}.", "group", [])
        return periods

    def read_with(self, read: Callable[[Source], Iterable[Item]], sources: Any = None) -> Iterator[Item]:
        for source, named in sources or self._sources:
            try:
                yield from read(source)
            except NotText as error:
                if named:
                    raise
                self.skipped[source.name] = getattr(error, "problem", str(error)).removeprefix(source.name).strip()

    def contents(self) -> Iterator[str | Doc]:
        return (document.content for document in self)

    def _add(self, path: str) -> None:
        if path == DEMO:
            self._sources += [
                (Source.of_bytes(name, text.encode()), True) for name, text in embedded.documents().items()
            ]
        elif path == "-":
            self.files.append(Path("/dev/stdin"))  # it may be a redirected file, which must not be overwritten
            self._sources.append((Source.of_stream(_STANDARD_INPUT, sys.stdin.buffer), True))
        elif not os.path.exists(path):
            raise FileNotFoundError(f"There is no file or folder {path!r}.")
        elif self._is_new(Path(path)):
            (self._add_folder if os.path.isdir(path) else self._add_file)(Path(path))

    def _add_file(self, path: Path, named: bool = True) -> None:
        self.files.append(path)
        self._sources.append((Source.of_path(path), named))

    def _add_folder(self, folder: Path) -> None:
        for path in sorted(folder.iterdir()):
            if path.name.startswith((".", "~$", "__MACOSX")):
                self.skipped[str(path)] = "is hidden."
            elif not path.is_dir() and not path.is_file():
                self.skipped[str(path)] = "is not a regular file."
            elif path.is_file() and PurePath(path.name.lower().removesuffix(".gz")).suffix not in FORMATS:
                self.skipped[str(path)] = "is not of a known text format."
            elif not self._is_new(path):
                continue
            elif path.is_dir():
                self._add_folder(path)
            else:
                self._add_file(path, named=False)

    def _is_new(self, path: Path) -> bool:
        """A file that is named twice, or reached through a link too, counts once."""
        real = os.path.realpath(path)
        if real in self._seen:
            self.skipped[str(path)] = "was reached twice, and is read once."
            return False
        self._seen.add(real)
        return True


def read_bytes(name: str, data: bytes, **reading: Any) -> list[Document]:
    """The documents of an uploaded file. Its name gives the format; the options are those of `Reading`."""
    return list(Corpus(Source.of_bytes(name, data), **reading))


def read_source(source: Source, reading: Reading) -> Iterator[Document]:
    format = reading.format_of(source)
    if format == "text":
        return _text_documents(source, reading.split)
    if format == "spacy":
        return _docs(source, reading.vocab)
    return _table_documents(source, format, reading)


def corpus_reader(path: str | None, **reading: Any) -> Callable[[Language], Iterator[str | Doc]] | None:
    """For `[initialize]`. With no path there is no corpus, and the component stays unfitted."""

    def read(nlp: Language) -> Iterator[str | Doc]:
        corpus = Corpus(str(path), vocab=nlp.vocab, **reading)
        yield from corpus.contents()
        if notes := corpus.notes():
            warnings.warn("\n".join(notes), stacklevel=2)

    return None if path is None else read


def describe_skipped(skipped: dict[str, str], shown: int = 10) -> str:
    lines = [f"Skipped {name}: it {reason}" for name, reason in list(skipped.items())[:shown]]
    return "\n".join(lines + [f"Skipped {len(skipped) - shown:,} more."] * (len(skipped) > shown))


def _text_documents(source: Source, split: str | None) -> Iterator[Document]:
    dated = _DATE_IN_NAME.match(PurePath(source.name).name)
    date = dated[0] if dated else None
    if not split:
        yield Document(source.name, source.read(), date)
        return
    with source.text() as lines:
        parts: Iterable[tuple[int, str]]
        if split == "line":
            parts = ((number, line) for number, line in enumerate(lines, 1) if not line.isspace())
        else:
            parts = enumerate(("".join(run) for blank, run in groupby(lines, str.isspace) if not blank), 1)
        for number, part in parts:
            yield Document(f"{source.name}:{number}", part.removesuffix("\n"), date)


def _docs(source: Source, vocab: Vocab) -> Iterator[Document]:
    with source.binary() as stream:
        try:
            docs = DocBin().from_bytes(stream.read()).get_docs(vocab)
        except (ValueError, KeyError, TypeError) as error:
            raise ValueError(f"{source.name} is damaged, or is not a .spacy file.") from error
    for number, doc in enumerate(docs, 1):
        date = tables.as_text(doc.user_data.get("date")) or None
        yield Document(document_id(doc.user_data.get("id"), source, number), doc, date)


def _table_documents(source: Source, format: str, reading: Reading) -> Iterator[Document]:
    group = reading.grouping[0]
    table = Table(source, format, reading.text_fields, filter(None, [reading.id_field, reading.date_field, group]))
    ids, days = table.id_column(reading.id_field), table.date_column(reading.date_field)
    groups = group and table.column(group, "group")
    kept = {name: table.column(name, "keep") for name in _listed(reading.keep_fields)}
    for number, (_, text, cells) in enumerate(table, 1):
        yield Document(
            document_id(table.cell(cells, ids), source, number),
            text,
            tables.as_text(table.cell(cells, days)).strip() or None,
            tables.as_text(table.cell(cells, groups)).strip() or None,
            {name: tables.as_json(table.cell(cells, column)) for name, column in kept.items()},
        )


def _listed(names: str | Sequence[str] | None) -> list[str]:
    return [names] if isinstance(names, str) else list(names or ())


def document_id(given: Any, source: Source, number: int) -> str | int:
    return given if isinstance(given, int) else tables.as_text(given).strip() or f"{source.name}:{number}"
