"""Documents from files, folders, standard input and uploads."""

import os
import sys
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeVar

from spacy.language import Language
from spacy.tokens import Doc

from .. import embedded
from ..languages.detection import SAMPLE_CHARACTERS
from . import dates, office, tables
from .columns import ColumnError, list_columns
from .earlier_output import is_earlier_output
from .headers import SAMPLE_ROWS
from .reading import FORMATS, SPLITS, Document, Reading, date_in_name, read_source
from .sources import NotText, Source, suffix_of

__all__ = ["DEMO", "FORMATS", "SPLITS", "Corpus", "Document", "corpus_reader", "describe_skipped", "read_bytes"]

Item = TypeVar("Item")
DEMO = ":demo:"  # stands for the embedded corpus wherever a path may
_SAMPLED_FILES, _SAMPLED_ROWS = 50, 20_000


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
        self._refuse_idle_options()

    def __iter__(self) -> Iterator[Document]:
        periods, empty = self._periods, 0

        def read(source: Source) -> Iterator[Document]:
            nonlocal empty
            is_table = self.reading.format_of(source) in tables.FORMATS
            for document in read_source(source, self.reading):
                empty += is_table and (not document.content or document.text.isspace())
                yield document._replace(group=periods.get(document.group or "")) if periods else document

        yield from self.read_with(read)
        self.empty_rows = empty

    def columns(self) -> list[str]:
        """The columns of its tables, in order. It works even if it is not clear which of them holds the text."""

        def read(source: Source) -> list[str]:
            format = self.reading.format_of(source)
            return list_columns(source, format) if format in tables.FORMATS else []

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
        files = defaultdict(list)
        for source, _ in self._sources:
            for remark in sorted(source.remarks):
                files[remark].append(source.name)
        notes = describe_skipped(self.skipped).splitlines()
        for remark, names in files.items():
            notes.append(remark.replace("{}", names[0] + f" and {len(names) - 1:,} more" * (len(names) > 1), 1))
        if self.empty_rows:
            notes.append(f"{self.empty_rows:,} {'row has' if self.empty_rows == 1 else 'rows have'} no text.")
        return notes

    def _refuse_idle_options(self) -> None:
        reading = self.reading
        fields = [*reading.label_fields, *reading.kept]
        if not self._sources or not (reading.text_field or fields or reading.split or reading.encoding):
            return
        formats = set(self.read_with(lambda source: [reading.format_of(source)]))
        if not formats:
            return
        what = self._sources[0][0].name if len(self._sources) == 1 else "The input"
        if formats.isdisjoint(tables.FORMATS):
            is_dated = any(date_in_name(source) for source, _ in self._sources)
            absent = [] if "spacy" in formats else [name for name in fields if not (name == "date" and is_dated)]
            if names := reading.text_fields + absent:
                problem = f"{what} has no column {names[0]!r}. It is not a table, or has no header with that name."
                raise ColumnError(problem, "text", [])
        if reading.split and formats.isdisjoint(["text", *office.CONVERTERS]):
            raise ValueError(f"{what} holds whole documents already, so it cannot be split by {reading.split}.")
        if reading.encoding and formats.isdisjoint(["text", "html", "csv", "tsv", "json", "jsonl"]):
            raise ValueError(f"{what} is not plain text, so an encoding does not apply to it.")

    @cached_property
    def _periods(self) -> dict[str, str]:
        """If the groups are dates, the period of each. That takes a reading of its own."""
        column, period = self.reading.grouping
        if not column:
            return {}
        documents = self.read_with(lambda source: read_source(source, self.reading))
        with closing(document.group for document in documents if document.group) as groups:
            first = list(islice(groups, SAMPLE_ROWS))
            if not period and not dates.look_like_dates(first):
                return {}
            periods = dates.name_periods(dict.fromkeys(chain(first, groups)), period)
        if first and not periods:
            raise ColumnError(f"The column {column!r} holds no dates, but values such as {first[0]!r}.", "group", [])
        return periods

    def read_with(self, read: Callable[[Source], Iterable[Item]], sources: Any = None) -> Iterator[Item]:
        """What `read` gives for each file. One of a folder that holds no text is skipped."""
        for source, named in sources or self._sources:
            try:
                yield from read(source)
            except RecursionError as error:
                raise ValueError(f"{source.name} holds lists or objects that are nested too deeply.") from error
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
            self._sources.append((Source.of_stream("stdin", sys.stdin.buffer), True))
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
            elif path.is_file() and suffix_of(path.name) not in FORMATS:
                self.skipped[str(path)] = "is not of a known text format."
            elif not self._is_new(path):
                continue
            elif path.is_dir():
                self._add_folder(path)
            elif is_earlier_output(path):
                self.skipped[str(path)] = "looks like a result or a stop list. To read it, name it by itself."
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


def corpus_reader(path: str | list[str] | None, **reading: Any) -> Callable[[Language], Iterator[str | Doc]] | None:
    """For `[initialize]`. With no path there is no corpus, and the component stays unfitted."""

    def read(nlp: Language) -> Iterator[str | Doc]:
        corpus = Corpus(path or [], vocab=nlp.vocab, **reading)
        yield from corpus.contents()
        if corpus.skipped:
            warnings.warn(describe_skipped(corpus.skipped), stacklevel=2)

    return None if path is None else read


def describe_skipped(skipped: dict[str, str], shown: int = 10) -> str:
    lines = [f"Skipped {name}: it {reason}" for name, reason in list(skipped.items())[:shown]]
    return "\n".join(lines + [f"Skipped {len(skipped) - shown:,} more."] * (len(skipped) > shown))
