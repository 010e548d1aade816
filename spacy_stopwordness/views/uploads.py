"""The texts that a user gave the app. A file that cannot be read is skipped and named, and costs the others nothing."""

import mimetypes
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from ..files.columns import ColumnError, Table
from ..files.corpus import DEMO, Corpus, Document
from ..files.sources import Source
from .dating import unused_date_column

_MEDIA = ("image/", "audio/", "video/", "font/")  # some, such as SVG, would pass for text
_OTHER_COLUMNS = ("id_field", "date_field", "group_field")


@dataclass
class Texts:
    """`readings` holds the paths and the options of each `Corpus` that, in turn, gives the documents."""

    documents: list[Document] = field(default_factory=list)
    readings: list[tuple[list[str], dict[str, Any]]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unused_date_column: str | None = None

    @classmethod
    def demo(cls) -> "Texts":
        return cls(list(Corpus(DEMO)), [([DEMO], {})])


class Uploads:
    """Named bytes. `columns` are those of all the tables among them."""

    def __init__(self, files: Iterable[tuple[str, bytes]]) -> None:
        self._skipped: list[str] = []
        self._files: list[tuple[Source, list[str]]] = []
        for name, data in files:
            with _skipping(name, self._skipped):
                if (mimetypes.guess_type(name)[0] or "").startswith(_MEDIA):
                    raise ValueError(f"{name} is not a text file.")
                source = Source.of_bytes(name, data)
                self._files.append((source, Corpus(source).columns()))
        self.columns = list(dict.fromkeys(column for _, columns in self._files for column in columns))
        self.has_plain_texts = not all(columns for _, columns in self._files)

    def read(self, **choices: Any) -> Texts:
        """The choices are options of `Corpus`. Each file gets those that apply to it."""
        texts = Texts(notes=list(self._skipped))
        alike = defaultdict(list)
        for source, columns in self._files:
            with _skipping(source.name, texts.notes):
                options = _applying(choices, columns)
                corpus = Corpus(source, **options)
                documents = list(corpus)
                if not any(document.text.strip() for document in documents):
                    raise ValueError(f"{source.name} holds no text.")
                texts.notes += [note if source.name in note else f"{source.name}: {note}" for note in corpus.notes()]
                texts.unused_date_column = texts.unused_date_column or unused_date_column(corpus)
                if columns and "text_field" not in options:  # so that a config can name it
                    reading = corpus.reading
                    table = Table(source, reading.format_of(source), (), reading.label_fields)
                    options["text_field"] = tuple(table.text_fields)
                alike[tuple(options.items())].append((source, documents))
        for shared, files in alike.items():
            sources, options = [source for source, _ in files], dict(shared)
            read = [document for _, documents in files for document in documents]
            if "group_field" in options and len(files) > 1:  # dates are grouped by a period that suits them all
                read = list(Corpus(sources, **options))
            texts.documents += read
            texts.readings.append(([source.name for source in sources], options))
        return texts


def _applying(choices: dict[str, Any], columns: list[str]) -> dict[str, Any]:
    if columns:
        options = {"text_field": tuple(name for name in choices.get("text_field", ()) if name in columns)}
        options |= {name: choices[name] for name in _OTHER_COLUMNS if choices.get(name) in columns}
    else:
        options = {"split": choices.get("split", ())}
    return {name: value for name, value in options.items() if value}


@contextmanager
def _skipping(name: str, notes: list[str]) -> Iterator[None]:
    try:
        yield
    except ColumnError as error:
        notes.append(f"{error.problem} To read it, choose its {error.role} columns above.")
    except (ValueError, ImportError) as error:
        reason = str(error).replace(f"{name} ", "it ", 1) if str(error).startswith(f"{name} ") else error
        notes.append(f"Skipped {name}: {reason}")
