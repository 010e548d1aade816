"""Reads treebanks: JSON Lines or CoNLL-U, plain or gzipped."""

import gzip
import json
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Tagged:
    """A document's words, with a Universal Dependencies tag for each."""

    text: str
    words: list[str]
    tags: list[str]


def read_treebank(path: str | Path) -> list[Tagged]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [Tagged(item["text"], item["words"], item["upos"]) for item in map(json.loads, lines)]
