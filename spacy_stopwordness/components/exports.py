"""The stop list as other tools take it."""

from typing import Any


def export(stop_words: list[str], format: str) -> Any:
    """`stop_words` comes most stop-like first."""
    if format != "text":
        raise ValueError(f"Unknown export format {format!r}. Choose from: text.")
    return "".join(f"{word}\n" for word in stop_words)
