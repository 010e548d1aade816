"""Named, versioned parts that a config can choose, and that users can add to."""

from typing import Any

import catalogue

measures = catalogue.create("spacy", "stopword_measures", entry_points=True)
cutoffs = catalogue.create("spacy", "stopword_cutoffs", entry_points=True)
rankers = catalogue.create("spacy", "keyphrase_rankers", entry_points=True)

_PREFIX, _VERSION = "spacy_stopwordness.", ".v1"


def versioned(short_name: str) -> str:
    return f"{_PREFIX}{short_name}{_VERSION}"


def full_name(registry: catalogue.Registry, name: str, kind: str) -> str:
    """The registered name that a short or a full name stands for."""
    for candidate in (name, versioned(name)):
        if candidate in registry:
            return candidate
    known = sorted(known.removeprefix(_PREFIX).removesuffix(_VERSION) for known in registry.get_all())
    raise ValueError(f"Unknown {kind} {name!r}. Choose from: {', '.join(known)}.")


def build(registry: catalogue.Registry, name: str, kind: str, **arguments: Any) -> Any:
    make = registry.get(full_name(registry, name, kind))
    try:
        return make(**arguments)
    except TypeError as error:
        block = f'{{"@{registry.namespace[-1]}": "{full_name(registry, name, kind)}", ...}}'
        raise ValueError(f"The {kind} {name!r} takes arguments, so give it as a block: {block} ({error}).") from error
