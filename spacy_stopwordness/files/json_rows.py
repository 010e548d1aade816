"""JSON Lines, and JSON in the shapes that people's tools write."""

import json
from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any

from .cells import Row
from .headers import column_key, names_any
from .sources import Source

_decode = json.JSONDecoder(strict=False).decode
_ONE_TEXT = ("text", "body", "content", "abstract")  # a list under such a name holds one document's paragraphs


def lines(source: Source) -> Iterator[Row]:
    for number, line in enumerate(source.lines(), 1):
        # Files that were joined have a byte order mark at the start of each part.
        if line := line.lstrip("\ufeff").strip():
            try:
                value = _decode(line)
            except ValueError as error:
                cause = getattr(error, "msg", error)
                raise ValueError(f"{source.name}, line {number}: not one valid JSON value ({cause}).") from error
            yield _row(source, f"line {number}", value)


def rows(source: Source, expected: Collection[str]) -> Iterator[Row]:
    first = list(islice((line for line in source.lines() if not line.isspace()), 2))
    if len(first) == 2 and _is_object(first[0]):
        return lines(source)
    del first
    text = source.read("Save it as JSON Lines.")
    try:
        value = _decode(text)
    except ValueError as error:
        line, cause = getattr(error, "lineno", 1), getattr(error, "msg", error)
        raise ValueError(f"{source.name}, line {line}: not valid JSON ({cause}).") from error
    items = (
        _items(source, value, expected) if isinstance(value, dict) else value if isinstance(value, list) else [value]
    )
    return (_row(source, f"item {number}", item) for number, item in enumerate(items, 1))


def _is_object(line: str) -> bool:
    try:
        return isinstance(_decode(line), dict)
    except ValueError:
        return False


def _row(source: Source, place: str, value: Any) -> Row:
    if not isinstance(value, dict | str | None):
        raise ValueError(f'{source.name}, {place}: expected an object such as {{"text": "..."}}, not {value!r:.40}.')
    return place, value if isinstance(value, dict) else {"text": value}


def _items(source: Source, value: dict[str, Any], expected: Collection[str]) -> list[Any]:
    """The documents in a file's one object, which may be a table, a wrapper around a list, or itself a document."""
    if (table := _as_table(value, expected)) is not None:
        return table
    own = max(map(len, _own_texts(value)), default=0)
    lists = {name: items for name, items in _lists(value) if sum(map(_longest, items)) > own}
    named = {
        name: items for name, items in lists.items() if isinstance(items[0], dict) and names_any(items[0], expected)
    }
    is_document = any(column_key(name) in _ONE_TEXT and column_key(name) in expected for name in _text_names(value))
    chosen = named or ({} if is_document else lists)
    if not chosen:
        return [value]
    if len(chosen) > 1 or is_document:
        places = ["its own text"] * is_document + list(map(repr, chosen))
        raise ValueError(f"{source.name} may have its documents in {' or in '.join(places)}. Save them as one list.")
    return next(iter(chosen.values()))


def _as_table(value: dict[str, Any], expected: Collection[str]) -> list[dict[str, Any]] | None:
    """The layouts of `DataFrame.to_dict` and `to_json`."""
    parts = list(value.values())
    if isinstance(value.get("columns"), list) and _are_all(value.get("data"), list):
        return [dict(zip(map(str, value["columns"]), row, strict=False)) for row in value["data"]]
    if _are_all(parts, list) and len(set(map(len, parts))) == 1 and not all(_are_all(part, dict) for part in parts):
        return [dict(zip(value, row, strict=True)) for row in zip(*parts, strict=True)]
    if not _are_all(parts, dict) or (len(parts) == 1 and any(_lists(value))):
        return None
    if not names_any(parts[0], expected) and all(part.keys() == parts[0].keys() for part in parts):
        if names_any(value, expected) or all(map(str.isdecimal, parts[0])):
            return [{name: column[index] for name, column in value.items()} for index in parts[0]]
    elif not all(names_any(part, expected) for part in parts):
        return None
    return [{"id": key} | record for key, record in value.items()]


def _are_all(values: Any, kind: Any) -> bool:
    return isinstance(values, list) and bool(values) and all(isinstance(value, kind) for value in values)


def _text_names(value: dict[str, Any]) -> list[str]:
    return [name for name, item in value.items() if isinstance(item, str) or _are_all(item, str)]


def _own_texts(value: dict[str, Any]) -> list[str]:
    return ["".join(value[name]) for name in _text_names(value) if isinstance(value[name], str) or name in _ONE_TEXT]


def _lists(value: dict[str, Any], path: str = "") -> Iterator[tuple[str, list[Any]]]:
    for name, item in value.items():
        if isinstance(item, dict):
            yield from _lists(item, f"{path}{name}.")
        elif _are_all(item, dict | str):
            yield path + name, item


def _longest(item: dict[str, Any] | str) -> int:
    return len(item) if isinstance(item, str) else max(map(len, _own_texts(item)), default=0)
