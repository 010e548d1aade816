"""The values in tables, as text and as JSON."""

import math
from typing import Any

from ..words.markup import without_surrogates
from .sources import Source

Row = tuple[str, dict[str, Any]]  # where it is, such as "line 7", and its cells by column


def as_text(value: Any) -> str:
    """A list holds paragraphs."""
    if isinstance(value, str):
        return without_surrogates(value)
    if isinstance(value, list):
        return "\n\n".join(map(as_text, value))
    if isinstance(value, bytes):
        return Source.of_bytes("A cell", value).read()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))  # a DataFrame's column with a gap holds 5 as 5.0
    return "" if value is None or value != value else str(value)


def as_json(value: Any) -> Any:
    """Bytes that are not text, such as a binary id, become hexadecimal."""
    if isinstance(value, list):
        return list(map(as_json, value))
    if isinstance(value, dict):
        return {as_text(name): as_json(item) for name, item in value.items()}
    if isinstance(value, bytes):
        text = value.decode(errors="surrogateescape")
        return text if "".join(text.split()).isprintable() else value.hex()
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    return value if isinstance(value, int | None) else as_text(value)


def as_label(value: Any) -> str | None:
    """An id, a date or a group. None for an empty cell."""
    return as_text(value if isinstance(value, str) else as_json(value)).strip() or None
