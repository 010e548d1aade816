"""The data files of `keyphrases`: presets, language files and trained rankers."""

from functools import cache
from pathlib import Path
from typing import Any

import srsly

from .. import saving
from ..algorithms import registries
from ..algorithms.phrases.forms import TAG, WORD_CLASSES
from ..algorithms.phrases.learned import LearnedRanker
from ..algorithms.phrases.rules import Ranker
from ..algorithms.phrases.settings import SETTING_NAMES

DATA = Path(__file__).parent.parent / "data"
PRESETS = ("general", "scientific", "news", "historical", "terms")
_RANKER = "keyphrase_ranker"
_LANGUAGE_KEYS = (
    "patterns",
    "words",
    "endings",
    "ending_kinds",
    "plural_ending",
    "ignore_accents",
    "same_words",
    "spellings",
)


def read_preset(preset: str) -> dict[str, Any]:
    """A shipped preset or a user's file, over the settings of "general"."""
    if preset in PRESETS:
        own = _shipped(f"presets/{preset}.yml")
    elif Path(preset).suffix in (".yml", ".yaml"):
        own = _read_yaml(Path(preset))
    else:
        raise ValueError(f"Unknown preset {preset!r}. Choose from {', '.join(PRESETS)}, or give a .yml file.")
    _check_names(own, ("ranker", "weights", *SETTING_NAMES), preset)
    return _shipped("presets/general.yml") | own


def read_language(lang: str, path: str | None) -> dict[str, Any]:
    """The language's file, or a user's over it: each list that the user's names replaces the shipped one."""
    name = f"languages/{lang}.yml"
    shipped = _shipped(name if (DATA / name).exists() else "languages/default.yml")
    if path is None:
        return shipped
    own = _read_yaml(Path(path))
    _check_names(own, _LANGUAGE_KEYS, path)
    _check_names(own.get("words", {}), tuple(WORD_CLASSES), path)
    _check_names(own.get("endings", {}), tuple(TAG)[1:], path)
    return shipped | own | {"words": shipped["words"] | own.get("words", {})}


def make_ranker(ranker: Any, weights: str) -> Ranker:
    """From a name, the path of a trained ranker, or what a registry block made."""
    if not isinstance(ranker, str):
        if not (hasattr(ranker, "scores") and hasattr(ranker, "factors")):
            raise TypeError("A ranker needs the methods scores(candidates, context) and factors(candidates, context).")
        return ranker
    if ranker in ("learned", registries.versioned("learned")):
        return read_ranker(weights)
    if ranker != "rules" and (Path(ranker).exists() or len(Path(ranker).parts) > 1 or ranker.endswith(".msgpack")):
        return read_ranker(ranker)
    return registries.build(registries.rankers, ranker, "ranker")


def read_ranker(weights: str) -> LearnedRanker:
    """Shipped weights by name, or a file that training wrote."""
    shipped = DATA / "rankers" / f"{weights}.msgpack"
    return LearnedRanker.from_dict(saving.read(_RANKER, shipped if weights in PRESETS else weights))


def write_ranker(ranker: LearnedRanker, path: str | Path) -> None:
    saving.write(_RANKER, path, ranker.to_dict())


@cache
def _shipped(name: str) -> dict[str, Any]:
    return _read_yaml(DATA / name)


def _read_yaml(path: Path) -> dict[str, Any]:
    content = srsly.yaml_loads(path.read_bytes())  # type: ignore[arg-type]
    if not isinstance(content, dict):
        raise ValueError(f"{path} must hold lines of the form 'name: value'.")
    return content


def _check_names(content: dict[str, Any], known: tuple[str, ...], source: str) -> None:
    if unknown := [name for name in content if name not in known]:
        raise ValueError(f"Unknown name {unknown[0]!r} in {source}. Choose from: {', '.join(known)}.")
