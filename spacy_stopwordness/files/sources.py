"""Named bytes that can be read more than once: a file, an upload or a pipe."""

import codecs
import gzip
import io
import os
import shutil
import tempfile
import weakref
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path, PurePath
from typing import IO, Any

from ..words.pieces import MAX_DOCUMENT_CHARACTERS

_BLOCK = 1 << 16  # bytes


class NotText(ValueError):
    """The file holds no text to read. In a folder it is skipped."""


@dataclass(frozen=True)
class Source:
    name: str
    open_raw: Callable[[], Any]
    given_encoding: str | None = None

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
        open_raw = partial(open, copy.fileno(), "rb", closefd=False)
        weakref.finalize(open_raw, copy.close)
        return cls(name, open_raw)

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
        encoding = self.encoding
        with self.binary() as stream, io.TextIOWrapper(stream, encoding) as text:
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

    @cached_property
    def encoding(self) -> str:
        """The one that was given, or else the detected one."""
        with self.binary() as stream:
            head = stream.read(_BLOCK)
            stream.seek(0)
            # UTF-16, UTF-32 and most files that are not text have zero bytes.
            sample = head if self.given_encoding or b"\0" in head else _telling_lines(stream)
        found = self.given_encoding or _detect(sample)
        if not found or head.startswith((b"%PDF-", b"{\\rtf")):
            raise NotText(f"{self.name} is not a text file. Save it as plain text or CSV, in UTF-8.")
        name = codecs.lookup(found).name
        return "utf-8-sig" if name in ("ascii", "utf-8") else name

    @property
    def guessed_encoding(self) -> str | None:
        """The encoding that it was read in, if that was detected and is not Unicode, and so may be wrong."""
        found = vars(self).get("encoding")
        return found if found and not self.given_encoding and not found.startswith("utf") else None


def _telling_lines(stream: IO[bytes]) -> bytes:
    """ASCII lines say nothing of the encoding, and a large file may start with millions of them."""
    sample = b""
    while len(sample) < _BLOCK and (block := stream.read(_BLOCK) + stream.readline(_BLOCK)):
        if not block.isascii():
            sample += b"".join(line for line in block.splitlines(keepends=True) if not line.isascii())
    return sample


def _detect(sample: bytes) -> str | None:
    if not sample:
        return "ascii"
    import chardet  # it takes a tenth of a second

    era = chardet.EncodingEra.MODERN_WEB
    return chardet.detect(sample, encoding_era=era, max_bytes=len(sample), prefer_superset=True)["encoding"]
