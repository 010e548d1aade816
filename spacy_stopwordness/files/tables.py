"""Every kind of table, as rows with named cells."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from . import delimited, json_rows, office
from .cells import Row
from .headers import SAMPLE_ROWS, column_key, expected_keys, find_header, named_rows, names_any
from .sources import Source

WORKBOOKS = ("xlsx", "xls", "ods")
GRIDS = (*delimited.SEPARATORS, *WORKBOOKS)  # these may lack a header
FORMATS = ("jsonl", "json", *GRIDS, "parquet")


def rows(source: Source, format: str, text_fields: Sequence[str] = (), others: Collection[str] = ()) -> Iterator[Row]:
    """The rows that are not empty. The cells of columns that are neither text nor among `others` may be left None.

    Text fields that are numbers count the columns of a grid that has no header.
    """
    expected, header = expected_keys(text_fields), not are_numbers(text_fields)
    if format in delimited.SEPARATORS:
        return delimited.rows(source, format, expected, header)
    if format in WORKBOOKS:
        return _workbook_rows(source, expected, header, set(map(column_key, others)) - expected)
    if format == "parquet":
        return _parquet_rows(source, {*expected, *map(column_key, others)}, all_strings=not text_fields)
    is_lines = format == "jsonl" and not source.head().lstrip().startswith(b"[")
    return json_rows.lines(source) if is_lines else json_rows.rows(source, expected)


def are_numbers(text_fields: Sequence[str]) -> bool:
    return bool(text_fields) and all(map(str.isdecimal, text_fields))


def _workbook_rows(source: Source, expected: Collection[str], header: bool, labels: Collection[str]) -> Iterator[Row]:
    """The main sheet is the longest that names a text column. Sheets with the same columns continue it."""
    sheets = office.sheets(source, labels)
    starts = {name: find_header(lines[:SAMPLE_ROWS], expected) for name, lines in sheets.items()}
    keys = {name: set(map(column_key, lines[starts[name]][1])) - {""} for name, lines in sheets.items()}
    main = max(sheets, key=lambda name: (names_any(keys[name], expected), len(sheets[name])), default="")
    for name, lines in sheets.items():
        if keys[name] == keys[main]:
            yield from named_rows(source.name, f"sheet {name!r}, row", iter(lines), starts[name] if header else None)
        else:
            source.remarks.add(f"Skipped the sheet {name!r} of {{}}: its columns are not those of {main!r}.")


def _parquet_rows(source: Source, wanted: Collection[str], all_strings: bool) -> Iterator[Row]:
    source.require("parquet", "pyarrow")
    from pyarrow import ArrowException, parquet

    with source.binary() as stream:
        try:
            table = parquet.ParquetFile(stream, pre_buffer=False)
            schema = table.schema_arrow
            names = [
                column.name
                for column in schema
                if column_key(column.name) in wanted or (all_strings and "string" in str(column.type))
            ]
            unread, number = dict.fromkeys(schema.names), 0
            for batch in table.iter_batches(1000, columns=names, use_threads=False):
                columns = {name: _values(column) for name, column in zip(batch.schema.names, batch, strict=True)}
                for index in range(batch.num_rows):
                    number += 1
                    yield f"row {number}", unread | {name: values[index] for name, values in columns.items()}
        except (ArrowException, OSError) as error:
            raise ValueError(f"{source.name} is damaged, or is not a Parquet file: {error}") from error


def _values(column: Any) -> list[Any]:
    """Python's dates hold neither nanoseconds nor every year, so Arrow writes them out."""
    from pyarrow import types

    return (column.cast("string") if types.is_temporal(column.type) else column).to_pylist()
