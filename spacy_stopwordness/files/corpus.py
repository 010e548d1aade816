"""Documents from files, folders, standard input and uploads."""

import os
import re
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path, PurePath
from typing import Any, NamedTuple, TypeVar

from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from .. import embedded
from . import tables
from .columns import Table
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
_STANDARD_INPUT = "stdin"
_DATE_IN_NAME = re.compile(r"\d{4}-\d\d-\d\d(?!\d)")


class Document(NamedTuple):
    id: str | int
    content: str | Doc
    date: str | None = None  # as it is written; `dates.parse_dates` reads a corpus's dates together

    @property
    def text(self) -> str:
        return self.content if isinstance(self.content, str) else self.content.text


@dataclass(frozen=True)
class Reading:
    """How to read. Several text fields are joined, with a blank line between them."""

    text_field: str | Sequence[str] | None = None
    id_field: str | None = None
    date_field: str | None = None
    split: str | None = None
    format: str | None = None  # by default, from each file's name
    vocab: Vocab = field(default_factory=Vocab)  # for the Docs of .spacy files

    def __post_init__(self) -> None:
        for kind, value, known in ("split", self.split, SPLITS), ("format", self.format, FORMATS.values()):
            if value is not None and value not in known:
                raise ValueError(f"Unknown {kind} {value!r}. Choose from: {', '.join(dict.fromkeys(known))}.")

    @property
    def text_fields(self) -> list[str]:
        return [self.text_field] if isinstance(self.text_field, str) else list(self.text_field or ())

    def format_of(self, source: Source) -> str:
        if self.format or (source.suffix and source.suffix in FORMATS):
            return self.format or FORMATS[source.suffix]
        if tables.starts_as_json_lines(source):
            return "jsonl"
        return "csv" if self.text_field and source.name == _STANDARD_INPUT else "text"


class Corpus:
    """The documents under some paths, read lazily, and as often as needed. "-" is standard input.

    `skipped` gives the reason for each file of a folder that was left out, and is complete after one reading.
    """

    def __init__(self, paths: str | Path | Iterable[str | Path], **reading: Any) -> None:
        self.reading = Reading(**reading)
        self.files: list[Path] = []
        self.skipped: dict[str, str] = {}
        self._sources: list[tuple[Source, bool]] = []  # each with whether the user named it
        self._seen: set[Any] = set()
        for path in [paths] if isinstance(paths, str | Path) else paths:
            self._add(os.fspath(path))

    def __iter__(self) -> Iterator[Document]:
        return self.read_with(lambda source: read_source(source, self.reading))

    def read_with(self, read: Callable[[Source], Iterable[Item]]) -> Iterator[Item]:
        for source, named in self._sources:
            try:
                yield from read(source)
            except NotText as error:
                if named:
                    raise
                self.skipped[source.name] = str(error).removeprefix(source.name).strip()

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
    return list(read_source(Source.of_bytes(name, data), Reading(**reading)))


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
        if corpus.skipped:
            warnings.warn(describe_skipped(corpus.skipped), stacklevel=2)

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
    table = Table(source, format, reading.text_fields, filter(None, [reading.id_field, reading.date_field]))
    ids, dates = table.id_column(reading.id_field), table.date_column(reading.date_field)
    for number, (_, text, cells) in enumerate(table, 1):
        date = tables.as_text(table.cell(cells, dates)).strip() or None
        yield Document(document_id(table.cell(cells, ids), source, number), text, date)


def document_id(given: Any, source: Source, number: int) -> str | int:
    return given if isinstance(given, int) else tables.as_text(given).strip() or f"{source.name}:{number}"
