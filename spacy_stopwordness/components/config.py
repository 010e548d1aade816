"""Settings on their way through spaCy's config, which cannot hold every value."""

import configparser
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from spacy.util import load_config, registry

from ..algorithms.registries import versioned

CUSTOM = "<registry block>"
_DOLLAR = r"\u0024"  # a config takes "${" for a variable, and doubles any other "$" each time it is saved


def _each_string(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return change(value)
    return [_each_string(item, change) for item in value] if isinstance(value, list | tuple) else value


def escaped(value: Any) -> Any:
    return _each_string(value, lambda text: text.replace("$", _DOLLAR))


def unescaped(settings: dict[str, Any]) -> dict[str, Any]:
    return {name: _each_string(value, lambda text: text.replace(_DOLLAR, "$")) for name, value in settings.items()}


def undoubled(value: Any) -> Any:
    """Without what spaCy adds to the bare dollar signs in a config of format 1. Older releases add U+0001 too."""
    return _each_string(value, lambda text: re.sub(r"\$[$\x01]+", "$", text))


def same(first: Any, second: Any) -> bool:
    return first == second or undoubled(first) == undoubled(second)


def plain(settings: dict[str, Any]) -> dict[str, Any]:
    """Settings as they are saved. What a registry block made is rebuilt from the pipeline's config instead."""
    types = (str, int, float, list, dict, type(None))
    return {name: value if isinstance(value, types) else CUSTOM for name, value in settings.items()}


def check_names(kind: str, defaults: dict[str, Any], settings: dict[str, Any]) -> None:
    if unknown := settings.keys() - defaults.keys():
        known = ", ".join(name for name in defaults if name != "scorer")
        raise ValueError(f"{kind} has no setting {min(unknown)!r}. Its settings are: {known}.")


def resolved(kind: str, defaults: dict[str, Any], settings: dict[str, Any]) -> dict[str, Any]:
    """The settings as spaCy would hand them to the factory: validated, and with registry blocks built."""
    check_names(kind, defaults, settings)
    block = {"@misc": versioned(f"{kind}_settings"), **defaults, **settings}
    built = registry.resolve({kind: block})[kind]
    return unescaped({name: built[name] for name in settings})


def in_file(folder: Path) -> dict[str, Any]:
    """What the config.cfg of a saved pipeline says of the component in this folder. Nothing, if there is none."""
    with suppress(OSError, ValueError, KeyError, configparser.Error):
        return unescaped(load_config(folder.parent / "config.cfg")["components"][folder.name])
    return {}
