"""Users' lists of words, phrases and synonyms."""

import ast
import csv
import json
import re
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any

from . import office, tables
from .delimited import CODE_FENCE
from .headers import column_key
from .sources import Source

SUFFIXES = (".txt", ".csv", ".tsv", ".json", ".stop", ".xlsx", ".xls", ".ods")
_ENTRIES = re.compile(r"(stop|key)?(word|term|phrase|token|synonym)s?\d?")
_OTHER_FORMS = re.compile(r"(alias(es)?|variants?|alternat(iv)?es?|abbreviations?|canonical|preferred)(term|form)?\d?")
_REMARKS = re.compile(r"(note|comment|description|definition|count|frequency|score|categor(y|ie)|source|id)s?")
_COMMENT = re.compile(r"^\s*#(?!\w).*|(^|\s)\|.*|^sep=.$")  # the second kind is Snowball's, the third Excel's
_SEPARATOR = re.compile(r"[;\t，、]|=>")
_LITERAL = re.compile(r"""\s*(?:\w+\s*=\s*)?([\[{(][\s\[(]*["'].*)""", re.DOTALL)


def read_groups(path: str | Path | Source) -> list[list[str]]:
    """The entries of each line, such as a group of synonyms. JSON holds a list of entries, or of such lists."""
    return _read(path, synonyms=True)


def read_phrases(path: str | Path | Source) -> list[str]:
    """Entries on lines of their own, or between commas, semicolons or tabs."""
    return list(dict.fromkeys(entry for group in _read(path, synonyms=False) for entry in group))


def read_words(path: str | Path | Source) -> list[str]:
    """As `read_phrases`, but spaces separate entries too."""
    return list(dict.fromkeys(word for phrase in read_phrases(path) for word in phrase.split()))


def _read(path: str | Path | Source, synonyms: bool) -> list[list[str]]:
    source = path if isinstance(path, Source) else Source.of_path(path)
    if source.suffix[1:] in tables.WORKBOOKS:
        groups = _under_header([cells for _, cells in next(iter(office.sheets(source).values()), [])], synonyms)
    elif _LITERAL.match(text := source.read("Give a shorter list.")) or source.suffix == ".json":
        groups = _literal_groups(source, text)
    elif source.suffix in (".csv", ".tsv"):
        groups = _under_header(_line_groups(text.splitlines()), synonyms)
    else:
        # In Solr's files any "#" starts a comment. A single line, as on the command line, may be of hashtags.
        lines = text.splitlines()
        groups = _line_groups([line for line in lines if len(lines) == 1 or not line.lstrip().startswith("#")])
    for remark in source.remarks:
        warnings.warn(remark.replace("{}", source.name), stacklevel=3)
    groups = [[" ".join(entry.split()) for entry in group] for group in groups]
    return [entries for group in groups if (entries := list(filter(None, group)))]


def _line_groups(lines: list[str]) -> list[list[str]]:
    plain = (_SEPARATOR.sub(",", _COMMENT.sub("", line)) for line in lines if not CODE_FENCE.fullmatch(line))
    return [next(csv.reader([line], skipinitialspace=True), []) for line in plain]


def _literal_groups(source: Source, text: str) -> list[list[str]]:
    """A list as JSON has it, or as Python prints it."""
    entries: Any = None
    for parse in json.loads, ast.literal_eval:
        with suppress(ValueError, SyntaxError, TypeError, RecursionError):
            entries = parse(found[1] if (found := _LITERAL.match(text)) else text)
            break
    if isinstance(entries, list | tuple | set):
        ordered = sorted(entries, key=str) if isinstance(entries, set) else entries
        groups = [list(entry) if isinstance(entry, list | tuple) else [entry] for entry in ordered]
        if all(isinstance(entry, str) for group in groups for entry in group):
            return groups
    raise ValueError(f'{source.name} must hold a list of strings, such as ["the", "of"], or a list of such lists.')


def _under_header(rows: list[list[str]], synonyms: bool) -> list[list[str]]:
    """A sheet with a header such as "word" may have a title above it, and counts or notes beside it."""
    for index, cells in enumerate(rows[:10]):
        entries, others, remarks = (
            [place for place, cell in enumerate(cells) if names.fullmatch(column_key(cell))]
            for names in (_ENTRIES, _OTHER_FORMS, _REMARKS)
        )
        wanted = entries + others
        # Further down, a header needs a title or gap above, or a second name: a list may hold "word" itself.
        is_titled = index == 1 and " " in "".join(rows[0]) and sum(map(bool, rows[0])) == 1
        if not wanted or (index and len(wanted + remarks) == 1 and not is_titled and any(rows[index - 1])):
            continue
        below = rows[index + 1 :]
        if not synonyms:
            return [[row[place] for place in wanted if place < len(row)] for row in below]
        if len(wanted) == 1:  # the other forms stand under some name of the user's own
            wanted += [place for place in range(len(cells)) if place not in wanted + remarks]
        forms = ([row[place] for place in wanted if place < len(row)] + row[len(cells) :] for row in below)
        return [[form for cell in row if not cell.isdecimal() for form in re.split("[,|]", cell)] for row in forms]
    return rows
