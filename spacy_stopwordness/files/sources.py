"""Named bytes that can be read more than once: a file, an upload or a pipe."""

import codecs
import gzip
import io
import os
import shutil
import tempfile
import weakref
import zlib
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path, PurePath
from typing import IO, Any

from .. import extras
from ..words.pieces import MAX_DOCUMENT_CHARACTERS

_HEAD, _BLOCK = 4096, 1 << 16  # bytes
_CLOSE = 0.75  # of the best guess's confidence


class NotText(ValueError):
    """The file holds no text that can be read. In a folder it is skipped."""


@dataclass(eq=False)
class Source:
    name: str
    open_raw: Callable[[], Any]
    given_encoding: str | None = None
    # What was guessed in reading it, as sentences with "{}" in place of its name.
    remarks: set[str] = field(default_factory=set, init=False)
    _found: dict[Any, Any] = field(default_factory=dict, init=False)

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
        return suffix_of(self.name)

    def once(self, work: Callable[..., Any], *arguments: Any) -> Any:
        """`work(self, *arguments)`, which is kept for the next reading."""
        if (work, arguments) not in self._found:
            self._found[work, arguments] = work(self, *arguments)
        return self._found[work, arguments]

    def require(self, extra: str, *modules: str) -> None:
        """Refuses the file, with the install line, if the packages that read it are missing."""
        try:
            for module in modules:
                extras.require(extra, module, self.name)
        except ModuleNotFoundError as error:
            raise NotText(str(error)) from error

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

    def head(self) -> bytes:
        with self.binary() as stream:
            return stream.read(_HEAD)

    @contextmanager
    def text(self) -> Iterator[IO[str]]:
        """The content as text, with "\\n" for every kind of line end."""
        encoding = self.encoding
        with self.binary() as stream, io.TextIOWrapper(stream, encoding) as text:
            try:
                yield text
            except UnicodeError as error:
                raise ValueError(
                    f"{self.name}, line {_broken_line(stream, encoding)}: this is not {encoding.removesuffix('-sig')}, "
                    "as the encoding was taken to be. Save the whole file as UTF-8, or name its encoding."
                ) from error

    def lines(self) -> Generator[str, None, None]:
        with self.text() as text:
            for number, line in enumerate(iter(partial(text.readline, MAX_DOCUMENT_CHARACTERS + 1), ""), 1):
                if len(line) > MAX_DOCUMENT_CHARACTERS:
                    raise self._too_long(f", line {number},", "Split it into several lines.")
                yield line

    def join(self, lines: Iterable[str]) -> str:
        """Some of its lines, as one document."""
        joined = io.StringIO()
        for line in lines:
            joined.write(line)
            if joined.tell() > MAX_DOCUMENT_CHARACTERS:
                raise self._too_long(" has a paragraph that", "Split it with --split line.")
        return joined.getvalue()

    def read(self, advice: str = "Split it into several, with --split line or --split paragraph.") -> str:
        """The whole content. `advice` is for when it is over the limit."""
        with self.text() as stream:
            text = stream.read(MAX_DOCUMENT_CHARACTERS + 1)
        if len(text) > MAX_DOCUMENT_CHARACTERS:
            raise self._too_long("", advice)
        return text

    def _too_long(self, place: str, advice: str) -> ValueError:
        return ValueError(
            f"{self.name}{place} is over the limit of {MAX_DOCUMENT_CHARACTERS:,} characters for one document. {advice}"
        )

    @cached_property
    def encoding(self) -> str:
        """The one that was given, or else the detected one."""
        head, found = self.head(), self.given_encoding
        if not found:
            with self.binary() as stream:
                # UTF-16, UTF-32 and most files that are not text have zero bytes.
                sample = head if head.count(0) > len(head) // 100 else _telling_lines(stream)
            found = _detect_encoding(sample)
            if found and not found.lower().startswith("utf") and _is_mostly_utf8(sample):
                found = "utf-8"
        if not found or head.startswith(b"{\\rtf"):
            raise NotText(f"{self.name} is not a text file. Save it as plain text, CSV, .docx, .xlsx or PDF.")
        name = codecs.lookup(found).name
        if name in ("ascii", "utf-8"):
            return "utf-8-sig"
        if not self.given_encoding and not name.startswith("utf"):
            self.remarks.add(f"Read {{}} in the encoding {found}.")
        return name


def suffix_of(name: str) -> str:
    return PurePath(name.lower().removesuffix(".gz")).suffix


def _detect_encoding(sample: bytes) -> str | None:
    if not sample:
        return "ascii"
    import chardet  # it takes a tenth of a second

    era = chardet.EncodingEra.MODERN_WEB
    guesses = chardet.detect_all(sample, True, encoding_era=era, max_bytes=len(sample), prefer_superset=True)
    # A few accents, as in "naïve", fit several encodings about equally well, and this one is by far the commonest.
    close = [guess["encoding"] for guess in guesses if guess["confidence"] >= _CLOSE * guesses[0]["confidence"]]
    return "Windows-1252" if "Windows-1252" in close else close[0]


def _is_mostly_utf8(sample: bytes) -> bool:
    """Read in any one other encoding, a UTF-8 file with a few stray bytes would be garbled throughout."""
    text = sample.decode(errors="replace")
    return len(text) - len(text.encode("ascii", "ignore")) > 4 * text.count("\ufffd") > 0


def _telling_lines(stream: IO[bytes]) -> bytes:
    """ASCII lines say nothing of the encoding, and a large file may start with millions of them."""
    sample, unbroken = b"", 0
    while len(sample) < _BLOCK and unbroken <= MAX_DOCUMENT_CHARACTERS:
        block = stream.read(_BLOCK) + stream.readline(_BLOCK)
        if not block:
            break
        unbroken = 0 if b"\n" in block or b"\r" in block else unbroken + len(block)
        if not block.isascii():
            sample += b"".join(line for line in block.splitlines(keepends=True) if not line.isascii())
    return sample


def _broken_line(stream: IO[bytes], encoding: str) -> int:
    stream.seek(0)
    decoder, number = codecs.getincrementaldecoder(encoding)(), 1
    try:
        while line := stream.readline(_BLOCK):
            number += decoder.decode(line).count("\n")
    except UnicodeError:
        pass
    return number
