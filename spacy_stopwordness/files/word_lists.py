"""Users' lists of words, phrases and synonyms."""

import csv
import re
from pathlib import Path

from . import tables
from .sources import Source

_HEADER = re.compile(r"(stop|key)?(word|term|phrase|token|synonym)s?\d?")
_COMMENT = re.compile(r"^\s*#(?!\w).*|(^|\s)\|.*")  # Solr's and Snowball's; a hashtag is no comment
_SEPARATOR = re.compile(r"[;\t，、]|=>")


def read_groups(path: str | Path | Source) -> list[list[str]]:
    """The entries of each line, such as a group of synonyms. JSON holds a list of entries, or of such lists."""
    source = path if isinstance(path, Source) else Source.of_path(path)
    groups = _json_groups(source) if source.suffix == ".json" else _line_groups(source)
    groups = [[" ".join(entry.split()) for entry in group] for group in groups]
    if source.suffix in (".csv", ".tsv"):
        groups = _under_header(groups)
    return [entries for group in groups if (entries := list(filter(None, group)))]


def read_phrases(path: str | Path | Source) -> list[str]:
    """Entries on lines of their own, or between commas, semicolons or tabs."""
    return list(dict.fromkeys(entry for group in read_groups(path) for entry in group))


def read_words(path: str | Path | Source) -> list[str]:
    """As `read_phrases`, but spaces separate entries too."""
    return list(dict.fromkeys(word for phrase in read_phrases(path) for word in phrase.split()))


def _line_groups(source: Source) -> list[list[str]]:
    lines = (_SEPARATOR.sub(",", _COMMENT.sub("", line)) for line in source.read().splitlines())
    return [next(csv.reader([line], skipinitialspace=True), []) for line in lines]


def _json_groups(source: Source) -> list[list[str]]:
    entries = tables.parse_json(source)
    if isinstance(entries, list):
        groups = [entry if isinstance(entry, list) else [entry] for entry in entries]
        if all(isinstance(entry, str) for group in groups for entry in group):
            return groups
    raise ValueError(f'{source.name} must hold a list of strings, such as ["the", "of"], or a list of such lists.')


def _under_header(rows: list[list[str]]) -> list[list[str]]:
    """A sheet with a header such as "word" may have a title above it, and counts or notes beside it."""
    for index, cells in enumerate(rows[:10]):
        wanted = [place for place, cell in enumerate(cells) if _HEADER.fullmatch(tables.column_key(cell))]
        # Further down, a header needs a title above or a column beside it: a list may well hold "word" itself.
        titled = " " in "".join(rows[0]) or not all(map(any, rows[:index]))
        if wanted and (not index or titled or len(cells) > 1):
            return [[cell for place, cell in enumerate(row) if place in wanted] for row in rows[index + 1 :]]
    return rows
