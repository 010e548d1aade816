"""The data files of `keyphrases`: presets, trained rankers and taggers."""

from pathlib import Path
from typing import Any

from .. import saving
from ..algorithms import registries
from ..algorithms.phrases.learned import LearnedRanker
from ..algorithms.phrases.rules import Ranker
from ..algorithms.phrases.settings import SETTING_NAMES
from ..languages.files import DATA, check_names, read_yaml, shipped
from ..languages.tagger import Tagger, builtin_tagger, read_tagger

PRESETS = ("general", "scientific", "news", "feedback", "historical", "terms")
_RANKER = "keyphrase_ranker"


def read_preset(preset: str) -> dict[str, Any]:
    """A shipped preset or a user's file, over the settings of "general"."""
    if preset in PRESETS:
        own = shipped(f"presets/{preset}.yml")
    elif Path(preset).suffix in (".yml", ".yaml"):
        own = read_yaml(Path(preset))
    else:
        raise ValueError(f"Unknown preset {preset!r}. Choose from {', '.join(PRESETS)}, or give a .yml file.")
    check_names(own, ("ranker", "weights", *SETTING_NAMES), preset)
    return shipped("presets/general.yml") | own


def make_tagger(tagger: str | None, lang: str) -> Tagger | None:
    """From "auto", or the path of a trained tagger."""
    if tagger is None or tagger == "auto":
        return tagger and builtin_tagger(lang)  # type: ignore[return-value]
    if not Path(tagger).suffix and not Path(tagger).exists():
        raise ValueError(f'Unknown tagger {tagger!r}. Choose "auto" or null, or give the file of a trained tagger.')
    return read_tagger(tagger)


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
    path = DATA / "rankers" / f"{weights}.msgpack" if weights in PRESETS else weights
    return LearnedRanker.from_dict(saving.read(_RANKER, path))


def write_ranker(ranker: LearnedRanker, path: str | Path) -> None:
    saving.write(_RANKER, path, ranker.to_dict())
