"""Language files: the patterns, word classes and inflections of a language, as data that users can edit."""

import warnings
from functools import cache
from pathlib import Path
from typing import Any

import srsly

from .shapes import WORD_CLASSES

DATA = Path(__file__).parent.parent / "data"
SHARED_DATA = {"no": "nb", "nn": "nb"}  # languages that use the files of another
_PARTS = (
    *("patterns", "words", "ending_kinds", "plural_ending", "ignore_accents", "same_words", "spellings", "inflections"),
    *("shortest_stem", "base_words", "base_endings", "irregular", "prefixes", "compound_parts", "same_letters"),
    *(
        "clitics",
        "closed_compounds",
        "suffix_mark",
        "has_cases",
        "never_alone",
        "two_word_nouns",
        "gerund_ending",
        "participle_ending",
    ),
)
# These guessed tags, which is now the tagger's work.
RETIRED_PARTS, RETIRED_CLASSES = ("endings",), ("doubtful", "before_verbs", "verbs", "nouns")


def read_language(lang: str, path: str | None = None) -> dict[str, Any]:
    """The language's file, or a user's over it: each list that the user's names replaces the shipped one."""
    data = shipped("languages/default.yml")
    name = f"languages/{SHARED_DATA.get(lang, lang)}.yml"
    if (DATA / name).exists():
        data = data | shipped(name)
    if path is None:
        return data
    own = read_yaml(Path(path))
    if retired := [name for name in [*own, *own.get("words", {})] if name in RETIRED_PARTS + RETIRED_CLASSES]:
        warnings.warn(f"Delete {', '.join(retired)} from {path}: the built-in tagger has replaced them.", stacklevel=2)
    own = without_retired(own)
    check_names(own, _PARTS, path)
    check_names(own["words"], tuple(WORD_CLASSES), path)
    return layered(data, own)


def layered(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    return under | over | {"words": under["words"] | over["words"]}


def without_retired(data: dict[str, Any]) -> dict[str, Any]:
    words = {name: listed for name, listed in data.get("words", {}).items() if name not in RETIRED_CLASSES}
    return {name: part for name, part in data.items() if name not in RETIRED_PARTS} | {"words": words}


@cache
def shipped(name: str) -> dict[str, Any]:
    return read_yaml(DATA / name)


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        content = srsly.yaml_loads(path.read_bytes())  # type: ignore[arg-type]
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from error
    if not isinstance(content, dict):
        raise ValueError(f"{path} must hold lines of the form 'name: value'.")
    return content


def check_names(content: dict[str, Any], known: tuple[str, ...], source: str) -> None:
    if unknown := [name for name in content if name not in known]:
        raise ValueError(f"Unknown name {unknown[0]!r} in {source}. Choose from: {', '.join(known)}.")
