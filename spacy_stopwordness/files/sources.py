"""Named bytes that can be read more than once: a file, an upload or a pipe."""

import codecs
import gzip
import io
import os
import re
import shutil
import tempfile
import weakref
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path, PurePath
from typing import IO, Any

import charset_normalizer

from ..words.pieces import MAX_DOCUMENT_CHARACTERS

_UTF_16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1a]")


class NotText(ValueError):
    """The file holds no text to read. In a folder it is skipped."""


@dataclass(frozen=True)
class Source:
    name: str
    open_raw: Callable[[], Any]

    @classmethod
    def of_bytes(cls, name: str, data: bytes) -> "Source":
        return cls(name, partial(io.BytesIO, data))

    @classmethod
    def of_path(cls, path: str | Path) -> "Source":
        name = os.fsencode(path).decode(errors="replace")
        if os.path.isfile(path):
            return cls(name, partial(open, path, "rb"))
        with open(path, "rb") as pipe:
            return cls.of_stream(name, pipe)

    @classmethod
    def of_stream(cls, name: str, stream: IO[bytes]) -> "Source":
        """Keeps the stream in a nameless temporary file, which goes when the process does."""
        copy = tempfile.TemporaryFile()  # noqa: SIM115 (lives as long as the Source)
        shutil.copyfileobj(stream, copy)
        copy.flush()
        source = cls(name, partial(open, copy.fileno(), "rb", closefd=False))
        weakref.finalize(source, copy.close)
        return source

    @property
    def suffix(self) -> str:
        return PurePath(self.name.lower().removesuffix(".gz")).suffix

    @contextmanager
    def binary(self) -> Iterator[Any]:
        """The content, unpacked if it is gzip."""
        with self.open_raw() as raw:
            raw.seek(0)
            packed = raw.read(2) == b"\x1f\x8b"
            raw.seek(0)
            try:
                yield gzip.GzipFile(fileobj=raw) if packed else raw
            except (gzip.BadGzipFile, EOFError, zlib.error) as error:
                raise ValueError(f"{self.name} is a damaged gzip file: {error}.") from error

    @contextmanager
    def text(self) -> Iterator[IO[str]]:
        """The content as text, with "\\n" for every kind of line end."""
        with self.binary() as stream:
            encoding = self._encoding(stream)
            stream.seek(0)
            with io.TextIOWrapper(stream, encoding) as text:
                try:
                    yield text
                except UnicodeDecodeError as error:
                    text.seek(0)
                    text.reconfigure(errors="replace")
                    number = next((n for n, line in enumerate(text, 1) if "\ufffd" in line), 1)
                    raise ValueError(
                        f"{self.name}, line {number}: the encoding changes or breaks here. Save the file as UTF-8."
                    ) from error

    def read(self) -> str:
        """The whole content, as one document."""
        with self.text() as stream:
            text = stream.read(MAX_DOCUMENT_CHARACTERS + 1)
        if len(text) > MAX_DOCUMENT_CHARACTERS:
            raise ValueError(
                f"{self.name} is over the limit of {MAX_DOCUMENT_CHARACTERS:,} characters for one document. "
                "Split it into several, with --split line or --split paragraph."
            )
        return text

    def _encoding(self, stream: Any) -> str:
        head = stream.read(4096)
        if head.startswith(_UTF_16_MARKS):
            return "utf_16"
        if len(_CONTROL.findall(head)) > 1 + len(head) // 50 or head.startswith((b"%PDF-", b"{\\rtf")):
            raise NotText(f"{self.name} is not a text file. Save it as plain text or CSV, in UTF-8.")
        stream.seek(0)
        # ASCII lines say nothing of the encoding, and a large file may start with millions of them.
        telling = b"".join(islice((line for line in stream if not line.isascii()), 1000))
        found = charset_normalizer.from_bytes(
            telling, threshold=0.5, cp_isolation=["utf_8", "cp1252"], preemptive_behaviour=False
        )
        if not (best := found.best()):
            raise ValueError(f"{self.name} is not in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
        return "utf_8_sig" if best.encoding == "utf_8" else best.encoding
