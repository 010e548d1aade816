"""The settings that a preset holds. docs/reference/keyphrases.md describes each.

A field here is all that a setting needs: the factory, presets and saving follow this class. Give a new field a default,
which is its value in the presets and saved pipelines that do not name it.
"""

from dataclasses import dataclass, field, fields
from typing import Any


def _one_of(*choices: str, **options: Any) -> Any:
    return field(metadata={"choices": choices}, **options)


def _between(lowest: float, highest: float, **options: Any) -> Any:
    return field(metadata={"range": (lowest, highest)}, **options)


@dataclass(frozen=True, kw_only=True)
class Settings:
    candidates: str = _one_of("patterns", "repeats")
    patterns: list[str] | None
    extra_patterns: list[str]
    group_by: str = _one_of("form", "stem", "lemma")
    min_count: int = _between(1, 10**9)
    min_count_long: int = _between(1, 10**9)
    min_length: int = _between(1, 20, default=1)
    max_length: int = _between(1, 20)
    join_acronyms: bool
    fragment_boost: float = _between(0, 1)
    # From here on, the rules ranker's.
    nested_deduction: float = _between(0, 1)
    idf: str = _one_of("none", "plain", "lucene")
    length_preference: float = _between(-10, 10)
    position_boost: float = _between(0, 1000)
    pattern_boosts: list[Any]
    unmatched_boost: float = _between(0, 1000)
    suffix_boosts: dict[str, float]
    acronym_boost: float = _between(0, 1000)
    specificity: float = _between(0, 1)

    @classmethod
    def of(cls, preset: dict[str, Any], config: dict[str, Any]) -> "Settings":
        """The config's values where they are not null, else the preset's, else the defaults."""
        values = preset | {name: value for name, value in config.items() if value is not None}
        return cls(**{setting.name: values[setting.name] for setting in fields(cls) if setting.name in values})

    def __post_init__(self) -> None:
        for setting in fields(self):
            name, value = setting.name, getattr(self, setting.name)
            if (choices := setting.metadata.get("choices")) and value not in choices:
                raise ValueError(f"Unknown {name} {value!r}. Choose from: {', '.join(choices)}.")
            if "range" in setting.metadata:
                lowest, highest = setting.metadata["range"]
                if not isinstance(value, int if setting.type is int else int | float) or not lowest <= value <= highest:
                    raise ValueError(f"{name} must be a number from {lowest} to {highest:,}, not {value!r}.")
        if self.min_length > self.max_length:
            raise ValueError(
                f"min_length is {self.min_length}, so max_length must be at least that, not {self.max_length}."
            )
        for entry in [*self.pattern_boosts, *self.suffix_boosts.items()]:
            match entry:
                case [str(), int() | float() as boost] if boost >= 0:
                    pass
                case _:
                    raise ValueError(f"A boost is a pattern or suffix and a number of 0 or more, not {entry!r}.")


SETTING_NAMES = tuple(setting.name for setting in fields(Settings))
