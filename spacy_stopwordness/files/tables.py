"""CSV, TSV, JSON Lines, JSON and Parquet, all as rows with named cells."""

import csv
import json
import math
import re
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice
from typing import Any

from ..words.pieces import MAX_DOCUMENT_CHARACTERS
from .sources import Source

Row = tuple[str, dict[str, Any]]  # where it is, such as "line 7", and its cells by column
SAMPLE_ROWS = 200
_SEPARATORS = {"csv": ",;\t|", "tsv": "\t,;|"}
_PREAMBLE = ("# ", "sep=")
_NAME = re.compile(r"\w+( \w+)?")
_SURROGATE = re.compile("[\ud800-\udfff]")


def column_key(name: str) -> str:
    """Column names match whatever their case, spaces and underscores."""
    return re.sub(r"[\s_-]+", "", name).casefold()


def rows(source: Source, format: str, expected: Collection[str] = (), header: bool = True) -> Iterator[Row]:
    """The rows that are not empty. A column name in `expected` helps to find the header under a title.

    Without `header`, the columns of a CSV or TSV file are named "1", "2" and so on.
    """
    if format in _SEPARATORS:
        return _delimited_rows(source, _SEPARATORS[format], set(map(column_key, expected)), header)
    return _READERS[format](source)


def as_text(value: Any) -> str:
    """A cell as text. A list holds paragraphs."""
    if isinstance(value, str):
        # JSON can hold half of an emoji, which no encoding can.
        return value if value.isascii() else _SURROGATE.sub("\ufffd", value)
    if isinstance(value, list):
        return "\n\n".join(map(as_text, value))
    if isinstance(value, bytes):
        return Source.of_bytes("A cell", value).read()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))  # a spreadsheet holds 5 as 5.0, and so does a DataFrame's column with a gap
    return "" if value is None or value != value else str(value)


def as_json(value: Any) -> Any:
    """A cell as a value that JSON can hold."""
    if isinstance(value, list):
        return list(map(as_json, value))
    if isinstance(value, dict):
        return {as_text(name): as_json(item) for name, item in value.items()}
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    return value if isinstance(value, int | None) else as_text(value)


def parse_json(source: Source) -> Any:
    try:
        return json.loads(source.read(), strict=False)
    except json.JSONDecodeError as error:
        raise ValueError(f"{source.name}, line {error.lineno}: not valid JSON ({error.msg}).") from error


def starts_as_json_lines(source: Source) -> bool:
    with source.text() as lines:
        first = next((line for line in iter(lambda: lines.readline(1 << 24), "") if not line.isspace()), "")
    try:
        return isinstance(json.loads(first, strict=False), dict)
    except (ValueError, RecursionError):
        return False


def _json_row(source: Source, place: str, value: Any) -> Row:
    if not isinstance(value, dict | str):
        raise ValueError(f'{source.name}, {place}: expected an object such as {{"text": "..."}}, not {value!r:.40}.')
    return place, value if isinstance(value, dict) else {"text": value}


def _json_lines(source: Source) -> Iterator[Row]:
    decode = json.JSONDecoder(strict=False).decode
    with source.text() as lines:
        for number, line in enumerate(lines, 1):
            # Files that were joined have a byte order mark at the start of each part.
            if line := line.lstrip("\ufeff").strip():
                try:
                    value = decode(line)
                except (ValueError, RecursionError) as error:
                    cause = getattr(error, "msg", error)
                    raise ValueError(f"{source.name}, line {number}: not one valid JSON value ({cause}).") from error
                yield _json_row(source, f"line {number}", value)


def _json_array(source: Source) -> Iterator[Row]:
    if starts_as_json_lines(source):
        return _json_lines(source)
    values = parse_json(source)
    values = values if isinstance(values, list) else [values]
    return (_json_row(source, f"item {number}", value) for number, value in enumerate(values, 1))


def _parquet(source: Source) -> Iterator[Row]:
    try:
        from pyarrow import ArrowException, parquet
    except ImportError as error:
        raise ValueError(f'To read {source.name}, run: pip install "spacy-stopwordness[parquet]"') from error
    with source.binary() as stream:
        try:
            batches = parquet.ParquetFile(stream, pre_buffer=False).iter_batches(1000, use_threads=False)
            for number, cells in enumerate((cells for batch in batches for cells in batch.to_pylist()), 1):
                yield f"row {number}", cells
        except (ArrowException, OSError) as error:
            raise ValueError(f"{source.name} is damaged, or is not a Parquet file: {error}") from error


_READERS: dict[str, Callable[[Source], Iterator[Row]]] = {
    "jsonl": _json_lines,
    "json": _json_array,
    "parquet": _parquet,
}


class _BadQuotes(ValueError):
    pass


def _cells(source: Source, separator: str, quoting: Any = csv.QUOTE_MINIMAL) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with the line on which it starts."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_DOCUMENT_CHARACTERS))
    with source.text() as lines:
        reader = csv.reader(lines, delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True)
        line = 1
        try:
            for cells in reader:
                if any(map(str.strip, cells)):
                    yield line, cells
                line = reader.line_num + 1
        except csv.Error as error:
            raise _BadQuotes(
                f'{source.name}, line {line}: a quoted cell is not closed properly ({error}). Write " in a cell as "".'
            ) from error


def _reach(cells: list[str]) -> int:
    return max(place for place, cell in enumerate(cells, 1) if cell.strip())


def _quoting(source: Source, separator: str) -> Any:
    """Spreadsheets quote the cells of a TSV file. Most programs do not, and then a quote is only a quote."""
    if separator == "\t":
        try:
            deque(_cells(source, separator), 0)
        except _BadQuotes:
            return csv.QUOTE_NONE
    return csv.QUOTE_MINIMAL


def _find_header(lines: list[int], sample: list[list[str]], expected: set[str]) -> tuple[int, bool]:
    """Its index, and whether it has an expected name. Titles above it are narrower than the rows."""
    usual = Counter(map(_reach, sample)).most_common(1)[0][0]
    wide = next(index for index, cells in enumerate(sample) if _reach(cells) >= usual)
    for index, cells in enumerate(sample[: wide + 10]):
        if not expected.isdisjoint(map(column_key, cells)):
            return index, True
    if usual == 1:  # then only a comment sign, or a gap and a short name under it, shows a title
        wide = next((index for index, cells in enumerate(sample) if not cells[0].startswith(_PREAMBLE)), 0)
        gap = next((index for index in range(1, min(len(lines), 5)) if lines[index] > lines[index - 1] + 1), 0)
        if gap and " " in sample[0][0] and _NAME.fullmatch(sample[gap][0]) and "\n" not in sample[gap - 1][0]:
            wide = gap
    return wide, False


def _layout(source: Source, separators: Iterable[str], expected: set[str]) -> tuple[str, int]:
    """The separator that makes the most regular table of the first rows, and the index of its header."""
    layouts = []
    for separator in separators:
        lines, sample, intact = [], [], True
        try:
            for line, cells in islice(_cells(source, separator), SAMPLE_ROWS):
                lines.append(line)
                sample.append(cells)
        except _BadQuotes:
            intact = False
        if sample:
            start, named = _find_header(lines, sample, expected)
            width = len(sample[start])
            regular = sum(len(cells) == width for cells in sample[start:]) / len(sample[start:])
            # Under the name of a table's only column, a row of prose that holds commas is not a header.
            is_prose = start and max(len(cell.split()) for cell in sample[start]) > 2
            has_columns = width > 1 and (named or not (is_prose and lines[start] == lines[0] + 1))
            fit = (named, has_columns and regular > 0.5, intact, regular, -start, width)
            layouts.append((fit, separator, start))
    return max(layouts, key=lambda layout: layout[0])[1:] if layouts else (next(iter(separators)), 0)


def _delimited_rows(source: Source, separators: str, expected: set[str], header: bool) -> Iterator[Row]:
    separator, start = _layout(source, separators, expected)
    records = _cells(source, separator, _quoting(source, separator))
    if not header:
        for line, cells in records:
            yield f"line {line}", {str(place): cell for place, cell in enumerate(cells, 1)}
        return
    _, heading = next(islice(records, start, None), (0, []))
    names: list[str] = []
    for place, name in enumerate(map(str.strip, heading), 1):
        names.append(name if name and name not in names else f"{name} (column {place})".strip())
    for line, cells in records:
        if len(cells) > len(names) and _reach(cells) > len(names):
            raise ValueError(
                f"{source.name}, line {line}: {_reach(cells)} cells, but the header has {len(names)}. "
                f"Put a cell that holds {separator!r} in double quotes."
            )
        if cells != heading:
            yield f"line {line}", dict(zip(names, cells, strict=False))
