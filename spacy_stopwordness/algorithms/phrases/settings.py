"""The settings that a preset holds. docs/keyphrases.md describes each."""

from dataclasses import dataclass, fields
from typing import Any

_CHOICES = {
    "candidates": ("patterns", "repeats"),
    "group_by": ("form", "stem", "lemma"),
    "idf": ("none", "plain", "lucene"),
}
_RANGES = {
    "min_count": (1, 10**9),
    "min_count_long": (1, 10**9),
    "max_length": (1, 20),
    "nested_deduction": (0, 1),
    "length_preference": (-10, 10),
    "position_boost": (0, 1000),
    "acronym_boost": (0, 1000),
    "fragment_boost": (0, 1),
    "specificity": (0, 1),
    "unmatched_boost": (0, 1000),
}


@dataclass(frozen=True)
class Settings:
    candidates: str
    patterns: list[str] | None
    extra_patterns: list[str]
    group_by: str
    min_count: int
    min_count_long: int
    max_length: int
    join_acronyms: bool
    fragment_boost: float
    # From here on, the rules ranker's.
    nested_deduction: float
    idf: str
    length_preference: float
    position_boost: float
    pattern_boosts: list[Any]
    unmatched_boost: float
    suffix_boosts: dict[str, float]
    acronym_boost: float
    specificity: float

    def __post_init__(self) -> None:
        for name, choices in _CHOICES.items():
            if getattr(self, name) not in choices:
                raise ValueError(f"Unknown {name} {getattr(self, name)!r}. Choose from: {', '.join(choices)}.")
        for name, (lowest, highest) in _RANGES.items():
            value = getattr(self, name)
            kind = int if name.startswith(("min_", "max_")) else int | float
            if not isinstance(value, kind) or not lowest <= value <= highest:
                raise ValueError(f"{name} must be a number from {lowest} to {highest:,}, not {value!r}.")
        for entry in [*self.pattern_boosts, *self.suffix_boosts.items()]:
            match entry:
                case [str(), int() | float() as boost] if boost >= 0:
                    pass
                case _:
                    raise ValueError(f"A boost is a pattern or suffix and a number of 0 or more, not {entry!r}.")


SETTING_NAMES = tuple(field.name for field in fields(Settings))
