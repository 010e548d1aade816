"""Reads treebanks: JSON Lines or CoNLL-U, plain or gzipped."""

import gzip
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ..words.tokens import UNIVERSAL_TAGS

SUFFIXES = (".jsonl", ".conllu", ".jsonl.gz", ".conllu.gz")
CONTENT_TAGS = ("NOUN", "PROPN", "VERB", "ADJ")
_CONLLU_FIELDS = 10


@dataclass
class Tagged:
    """A text and its words, with a Universal Dependencies tag for each. A word without a tag has "" or "_"."""

    text: str
    words: list[str]
    tags: list[str]


def is_treebank(path: Path) -> bool:
    return path.name.lower().endswith(SUFFIXES)


def treebanks_in(folder: str | Path) -> list[Path]:
    return sorted(filter(is_treebank, Path(folder).glob("*")))


def read_treebank(path: str | Path) -> list[Tagged]:
    """The documents of a JSON Lines file, or the sentences of a CoNLL-U file.

    A line of JSON has the parallel lists "words" and "upos", and may have the "text" that they come from.
    """
    path = Path(path)
    name = path.name.lower()
    if not is_treebank(path):
        raise ValueError(f"{path} is not named as a treebank is. Its name must end in one of {', '.join(SUFFIXES)}.")
    try:
        with (gzip.open if name.endswith(".gz") else open)(path, "rt", encoding="utf-8-sig") as lines:
            read = _read_conllu if name.removesuffix(".gz").endswith(".conllu") else _read_jsonl
            documents = [document for document in read(lines, path) if document.words]
    except (UnicodeDecodeError, gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise ValueError(f"{path} is damaged, or is not UTF-8 text ({error}).") from error
    if not documents:
        raise ValueError(f"{path} holds no words.")
    if unknown := {tag for document in documents for tag in document.tags} - {*UNIVERSAL_TAGS, "_"}:
        raise ValueError(f"{path} has tags that are not Universal Dependencies tags, such as {min(unknown)!r}.")
    return documents


def _read_jsonl(lines: Iterable[str], path: Path) -> Iterator[Tagged]:
    for number, line in enumerate(filter(str.strip, lines), 1):
        try:
            document = json.loads(line)
        except json.JSONDecodeError as error:
            raise ValueError(f"Document {number} of {path} is not JSON ({error.msg}).") from error
        pair = [document.get(key) for key in ("words", "upos")] if isinstance(document, dict) else [None]
        if not all(isinstance(items, list) and all(isinstance(item, str) for item in items) for items in pair):
            raise ValueError(f'Document {number} of {path} needs "words" and "upos", each a list of strings.')
        words, tags, text = document["words"], document["upos"], document.get("text")
        if len(words) != len(tags):
            raise ValueError(f'Document {number} of {path} has not as many "upos" as "words".')
        yield Tagged(text if isinstance(text, str) else " ".join(words), words, tags)


def _read_conllu(lines: Iterable[str], path: Path) -> Iterator[Tagged]:
    rows: list[list[str]] = []
    for number, line in enumerate([*lines, ""], 1):
        if not line.strip():
            yield _sentence(rows)
            rows = []
        elif not line.startswith("#"):
            rows.append(line.rstrip("\n").split("\t"))
            if len(rows[-1]) != _CONLLU_FIELDS or not re.fullmatch(r"\d+([-.]\d+)?", rows[-1][0]):
                raise ValueError(f"Line {number} of {path} is not CoNLL-U: a number and nine more fields, with tabs.")


def _sentence(rows: list[list[str]]) -> Tagged:
    """Words as they are written: "zum" is one, with the tag of its first content word, or else of its first part."""
    sentence, covered = Tagged("", [], []), 0
    for place, (number, form, _, tag, *_, notes) in enumerate(rows):
        if "-" in number:
            first, covered = map(int, number.split("-"))
            parts = [row[3] for row in rows[place + 1 : place + 2 + covered - first]] or [tag]
            tag = next((part for part in parts if part in CONTENT_TAGS), parts[0])
        elif "." in number or int(number) <= covered:
            continue
        sentence.text += form if "SpaceAfter=No" in notes else form + " "
        sentence.words.append(form)
        sentence.tags.append(tag)
    return sentence
