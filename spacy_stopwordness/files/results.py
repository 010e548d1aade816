"""Keyphrases and keywords as a table, JSON Lines, TSV or CSV."""

import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, repeat
from operator import attrgetter
from types import SimpleNamespace
from typing import IO, Any

from rich.cells import cell_len

from .tags import with_tags

FORMATS = ("table", "jsonl", "tsv", "csv")
_FORMULA = re.compile(r"(?!-[\d.,]+$)\s*[=+\-@＝＋－＠]")  # a negative number is none
_NUMBERS = int, float
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
Results = Iterable[tuple[Any, Sequence[Any]]]  # each document's id, or the Document, and its records, best first


def write_keyphrases(
    stream: IO[str],
    results: Results,
    format: str = "tsv",
    *,
    name: str = "keyphrase",
    offsets: bool = False,
    factors: bool = False,
    dates: bool = False,
) -> None:
    """With `factors` the records are those of `explain`, which have no count or offsets.

    A Document's `fields` are copied in. One that is named as a column of the results gets "input_" in front.
    In TSV and CSV a keyphrase has its `key`, and as `tag` one spelling for all the rows with that key.
    """
    check_format(format)
    details = ["factors"] if factors else ["count", "offsets"] if offsets else ["count"]
    labels, header = ["id", "date"] if dates else ["id"], ["rank", name, "score", *details]
    tags = ["key", "tag"] if name == "keyphrase" and not factors and format != "table" else []
    taken = {*labels, *([f"{name}s", "scores", "offsets", "factors"] if format == "jsonl" else header + tags)}
    labelled = ((_label(key, labels, taken), found) for key, found in results)
    if format == "jsonl":
        for label, found in labelled:
            line = label | {f"{name}s": [record.text for record in found]}
            if offsets or factors:
                line["scores"] = [record.score for record in found]
                line[details[-1]] = [getattr(record, details[-1]) for record in found]
            stream.write(json.dumps(line, ensure_ascii=False) + "\n")
        return
    first = list(islice(labelled, 1))
    labels = list(first[0][0]) if first else labels
    groups = ((list(map(_whole, label.values())), found) for label, found in chain(first, labelled))
    if format == "table":
        _write_sections(stream, header, ((values, _rows(found, details)) for values, found in groups))
        return
    line_of = _line_maker(format)
    stream.write(line_of(labels + header + tags) + "\n")
    lines = _lines(groups, details, line_of)
    if tags:
        stream.writelines(with_tags(lines, lambda key, tag: line_of(["", key, tag]) + "\n"))
    else:
        stream.writelines(line + "\n" for line, _ in lines)


def write_collection(stream: IO[str], phrases: Iterable[Any], ids: Sequence[Any], format: str = "tsv") -> None:
    """A collection's phrases, each with the documents that have it. `ids` names the documents."""
    header = _collection_header(format)
    write_rows(stream, header, _collection_rows(phrases, ids, header), format)


def write_groups(stream: IO[str], found: Mapping[Any, Sequence[Any]], ids: Sequence[Any], format: str = "tsv") -> None:
    """What `compare` gives. As JSON Lines, a group is a line, with a list for each thing known of its phrases."""
    header = _collection_header(check_format(format))
    sections = (([_whole(group)], list(_collection_rows(phrases, ids, header))) for group, phrases in found.items())
    if format == "table":
        _write_sections(stream, header, sections)
    elif format == "jsonl":
        names = ["group", "keyphrases", "scores", "counts", "documents", "ids", "keys"]
        lines = (
            [group, *([row[column] for row in rows] for column in range(1, len(header)))]
            for group, (_, rows) in zip(found, sections, strict=True)
        )
        write_rows(stream, names, lines, format)
    else:
        write_rows(stream, ["group", *header], (group + row for group, rows in sections for row in rows), format)


def write_rows(stream: IO[str], header: list[str], rows: Iterable[list[Any]], format: str) -> None:
    check_format(format)
    if format == "jsonl":
        for row in rows:
            stream.write(json.dumps(dict(zip(header, row, strict=True)), ensure_ascii=False) + "\n")
    elif format == "table":
        stream.writelines(_aligned(header, list(rows)))
    else:
        stream.writelines(line + "\n" for line in map(_line_maker(format), chain([header], rows)))


def check_format(format: str) -> str:
    if format not in FORMATS:
        raise ValueError(f"Unknown format {format!r}. Choose from: {', '.join(FORMATS)}.")
    return format


def _line_maker(format: str) -> Callable[[Iterable[Any]], str]:
    """From a row to its line of TSV or CSV. No cell holds a line break."""
    writer = csv.writer(SimpleNamespace(write=str), delimiter="\t" if format == "tsv" else ",", lineterminator="")
    return lambda row: writer.writerow(map(_spreadsheet_cell, row))


def _lines(groups: Results, details: list[str], line_of: Callable[[Iterable[Any]], str]) -> Iterator[tuple[str, Any]]:
    for label, records in groups:
        opening = line_of([*label, ""])
        yield from zip([opening + line_of(row) for row in _rows(records, details)], records, strict=True)


def _collection_header(format: str) -> list[str]:
    return ["rank", "keyphrase", "score", "count", "documents", *([] if format == "table" else ["ids", "key"])]


def _collection_rows(phrases: Iterable[Any], ids: Sequence[Any], header: list[str]) -> Iterator[list[Any]]:
    for rank, phrase in enumerate(phrases, 1):
        row = [rank, phrase.text, phrase.score, phrase.count, len(phrase.documents)]
        yield [*row, [ids[i] for i in phrase.documents], phrase.key] if "ids" in header else row


def _write_sections(stream: IO[str], header: list[str], sections: Iterable[tuple[list[Any], list[Any]]]) -> None:
    for number, (title, rows) in enumerate(sections):
        stream.write("\n" * bool(number) + _CONTROLS.sub(" ", "  ".join(map(_cell, title))) + "\n")
        write_rows(stream, header, rows, "table")


def _label(document: Any, labels: list[str], taken: set[str]) -> dict[str, Any]:
    label = {name: getattr(document, name, document) for name in labels}
    for name, value in getattr(document, "fields", {}).items():
        label[f"input_{name}" if name.lower() in taken else name] = value
    return label


def _whole(value: Any) -> Any:
    """Scores are rounded, but the user's own numbers are not."""
    return str(value) if isinstance(value, float) else value


def _rows(records: Sequence[Any], details: list[str]) -> list[list[Any]]:
    values_of = attrgetter("text", "score", *details)
    return [[rank, *values_of(record)] for rank, record in enumerate(records, 1)]


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return " ".join(value.split())
    if isinstance(value, float):
        return f"{value:.4g}" if abs(value) < 1000 else f"{value:.0f}"
    if isinstance(value, int):
        return str(value)
    if isinstance(value, dict):
        return ", ".join(f"{_cell(key)} {_cell(item)}" for key, item in value.items())
    if isinstance(value, list | tuple):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return "" if value is None else " ".join(str(value).split())


def _spreadsheet_cell(value: Any) -> str | float:
    """A spreadsheet runs a cell that starts as a formula does, unless an apostrophe goes first."""
    if isinstance(value, _NUMBERS):
        return round(float(value), 6) if isinstance(value, float) else value
    cell = _cell(value)
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _aligned(header: list[str], rows: list[list[Any]]) -> Iterator[str]:
    if not rows:
        yield "  (none)\n"
        return
    columns = map(_padded, header, zip(*rows, strict=True))
    for cells in zip(*columns, strict=True):
        yield f"  {'  '.join(cells)}".rstrip() + "\n"


def _padded(name: str, values: Sequence[Any]) -> Iterable[str]:
    """A column under its name. Numbers stand to the right."""
    cells = [name, *map(_cell, values)]
    pad, text = str.rjust if isinstance(values[0], _NUMBERS) else str.ljust, "".join(cells)
    if text.isascii() and text.isprintable():
        return map(pad, cells, repeat(max(map(len, cells))))
    cells = [_CONTROLS.sub(" ", cell) for cell in cells]
    widths = list(map(cell_len, cells))
    widest = max(widths)
    return [pad(cell, len(cell) + widest - width) for cell, width in zip(cells, widths, strict=True)]
