"""Workbooks, Word files, PDFs and web pages, each through its library."""

import gzip
import io
import re
import threading
import zipfile
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager
from datetime import datetime, time
from itertools import pairwise
from typing import Any

from .cells import as_text
from .headers import SAMPLE_ROWS, Line, column_key
from .sources import NotText, Source

MAX_FILE_BYTES = 500_000_000
MAX_XML_BYTES = {"workbook": 1_000_000_000, "Word": 50_000_000}
MAX_CELLS = 50_000_000
_SMALL_XML_BYTES, _MAX_PACKING = 20_000_000, 100  # real files unpack to about 30 times their size at most
_SHEET_CORNER = re.compile(rb'<(?:\w+:)?dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d{1,9})"')
_HIDDEN_TAGS = "head script style template noscript svg nav select button rt"
_BLOCK_TAGS = "p div li dt dd h1 h2 h3 h4 h5 h6 td th caption figcaption section article aside header footer summary"
_pdfium = threading.Lock()  # it must not run in two threads at once


def sheets(source: Source, labels: Collection[str] = ()) -> dict[str, list[Line]]:
    """The rows that are not empty, for each visible sheet that has any.

    In the columns that have one of the keys in `labels`, a merged cell stands in each of its rows.
    """
    source.require("documents", "python_calamine")
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    data, found = _office_file(source, "workbook"), {}
    with _refusing(source, "workbook"), CalamineWorkbook.from_filelike(data) as book:
        for sheet in book.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet:
                grid = book.get_sheet_by_name(sheet.name)
                top, left = grid.start or (0, 0)
                rows = enumerate((list(map(_cell_text, row)) for row in grid.to_python()), top + 1)
                found[sheet.name] = lines = [(number, cells) for number, cells in rows if any(map(str.strip, cells))]
                merged = {
                    (row + 1, column - left): end + 1 for (row, column), (end, _) in grid.merged_cell_ranges or ()
                }
                if merged:
                    _fill_down(lines, labels, merged)
    return {name: lines for name, lines in found.items() if lines}


def _fill_down(lines: list[Line], labels: Collection[str], merged: dict[tuple[int, int], int]) -> None:
    """`merged` has the last line of each merged cell, under its first line and its column."""
    heads = (enumerate(cells) for _, cells in lines[:SAMPLE_ROWS])
    for column in {column for cells in heads for column, cell in cells if column_key(cell) in labels}:
        label, last = "", 0
        for number, cells in lines:
            if number > last:
                label, last = cells[column], merged.get((number, column), number)
            cells[column] = label


def as_plain_text(source: Source, format: str) -> Source:
    """The text of a Word file, PDF or web page. It is kept, packed, because commands read their input twice."""
    text = as_text(CONVERTERS[format](source)).strip()
    plain = Source.of_bytes(source.name, gzip.compress(text.encode(), 1))
    plain.given_encoding = "utf-8"
    return plain


def _word_text(source: Source) -> str:
    source.require("documents", "mammoth", "inscriptis")
    import mammoth

    data = _office_file(source, "Word")
    with _refusing(source, "Word file"):
        # Its `extract_raw_text` drops footnotes, and joins the words on both sides of a line break.
        return _page_text(mammoth.convert_to_html(data, convert_image=lambda image: []).value)


def _html_text(source: Source) -> str:
    source.require("documents", "inscriptis")
    page = source.read("Split it into several files.")
    with _refusing(source, "web page"):
        return _page_text(page)


def _page_text(page: str) -> str:
    """A blank line ends each block, so that no phrase runs from one cell or heading into the next."""
    from inscriptis import get_text
    from inscriptis.css_profiles import CSS_PROFILES
    from inscriptis.html_properties import Display
    from inscriptis.model.config import ParserConfig
    from inscriptis.model.html_element import HtmlElement
    from inscriptis.model.tag import CustomHtmlTagHandlerMapping

    css = CSS_PROFILES["strict"] | {tag: HtmlElement(display=Display.none) for tag in _HIDDEN_TAGS.split()}
    css |= {tag: HtmlElement(display=Display.block, margin_before=1, margin_after=1) for tag in _BLOCK_TAGS.split()}
    # Its own handlers would draw bullets, and set the cells of a table side by side.
    plain: Any = dict.fromkeys(["table", "tr", "td", "th", "li"], lambda *_: None)
    config = ParserConfig(css, custom_html_tag_handler_mapping=CustomHtmlTagHandlerMapping(plain, plain))
    return get_text(page, config)


def _pdf_text(source: Source) -> str:
    source.require("documents", "pypdfium2")
    from pypdfium2 import PdfDocument

    data = _whole_file(source)
    with _pdfium, _refusing(source, "PDF"), closing(PdfDocument(data)) as pdf:
        pages = []
        for page in pdf:
            with closing(page):
                pages.append(page.get_textpage().get_text_range())
    empty = sum(not page.strip() for page in pages)
    if empty == len(pages):
        raise NotText(f"{source.name} is a scanned PDF, or an empty one: it holds no text. Run it through OCR first.")
    if 2 * empty >= len(pages):
        source.remarks.add("Most pages of {} hold no text. They may be scanned, and need OCR.")
    # PDFium marks the hyphen at which it joined the halves of a word.
    return re.sub("[\x02\ufffe]", "", "\n\n".join(map(_in_paragraphs, pages)))


def _in_paragraphs(page: str) -> str:
    """A PDF has only lines. One that stops well short is a heading or ends a paragraph, unless a sentence goes on."""
    lines = page.splitlines()
    full = sorted(map(len, lines))[len(lines) * 3 // 4] if lines else 0
    return "".join(
        line + ("\n\n" if len(line) < 0.7 * full and not below.lstrip()[:1].islower() else "\n")
        for line, below in pairwise([*lines, ""])
    )


CONVERTERS: dict[str, Callable[[Source], str]] = {"docx": _word_text, "pdf": _pdf_text, "html": _html_text}


def _cell_text(value: Any) -> str:
    return str(value.date()) if isinstance(value, datetime) and value.time() == time() else as_text(value)


def _whole_file(source: Source) -> bytes:
    with source.binary() as stream:
        if stream.seek(MAX_FILE_BYTES) == MAX_FILE_BYTES and stream.read(1):
            raise ValueError(f"{source.name} is over the limit of {MAX_FILE_BYTES // 10**6} MB for such a file.")
        stream.seek(0)
        return stream.read()


def _office_file(source: Source, kind: str) -> io.BytesIO:
    """Its content, unless it would unpack to more than memory can be expected to hold."""
    data = _whole_file(source)
    if data.startswith(b"\xd0\xcf\x11\xe0") and "EncryptedPackage".encode("utf-16-le") in data:
        raise _locked(source)
    if data.startswith(b"PK"):
        with _refusing(source, f"{kind} file"), zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = [part for part in archive.infolist() if not re.search("/media/|^Pictures/", part.filename)]
            size, packed = sum(part.file_size for part in parts), sum(part.compress_size for part in parts)
            limit = min(MAX_XML_BYTES[kind], max(_SMALL_XML_BYTES, _MAX_PACKING * packed))
            cells = max((_cells_spanned(archive, part) for part in parts), default=0) if size <= limit else 0
        if size > limit:
            raise ValueError(
                f"{source.name} unpacks to {size // 10**6:,} MB, which is over the limit of {limit // 10**6:,} MB "
                "for such a file. Save it as CSV or plain text."
            )
        if cells > MAX_CELLS:
            raise ValueError(
                f"{source.name} has a sheet that spans {cells:,} cells, which is over the limit of {MAX_CELLS:,}. "
                "Delete the stray cells far from its table, or save it as CSV."
            )
    return io.BytesIO(data)


def _cells_spanned(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> int:
    """A sheet is read into a grid that reaches its last cell, however empty the rest is."""
    with archive.open(part) as stream:
        corner = _SHEET_CORNER.search(stream.read(4096))
    return (
        sum((letter - 64) * 26**power for power, letter in enumerate(corner[1][::-1])) * int(corner[2]) if corner else 0
    )


@contextmanager
def _refusing(source: Source, kind: str) -> Iterator[None]:
    """These libraries raise errors of many classes for a damaged file."""
    try:
        yield
    except (MemoryError, ImportError):
        raise
    except Exception as error:
        if "password" in str(error).lower():
            raise _locked(source) from error
        raise NotText(f"{source.name} is damaged, or is not a {kind} ({str(error)[:100].rstrip('.')}).") from error


def _locked(source: Source) -> NotText:
    return NotText(f"{source.name} is locked with a password. Save a copy without one.")
