"""What sets each group of documents apart, in figures that a reader can check against the documents."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from spacy.tokens import Doc

from ..records import CollectionPhrase
from .words import plural

GROUP_PHRASES = 10


@dataclass(frozen=True)
class Share:
    """Some of a set of documents."""

    count: int
    total: int

    def __str__(self) -> str:
        return f"{self.count:,} of {plural(self.total, 'document')}"

    @property
    def fraction(self) -> float:
        return self.count / (self.total or 1)

    @property
    def percent(self) -> str:
        """Only none is 0%, and only all is 100%."""
        rounded = f"{self.fraction:.0%}"
        if 0 < self.count < self.total:
            return {"0%": "<1%", "100%": ">99%"}.get(rounded, rounded)
        return rounded


@dataclass(frozen=True)
class Contrast:
    """A phrase of a group, and the documents that have it inside that group and outside."""

    text: str
    key: str
    inside: Share
    outside: Share


@dataclass(frozen=True)
class Group:
    name: str
    size: int
    phrases: list[Contrast]


def compare(
    phrases: Any, contents: Sequence[str | Doc], names: Sequence[str | None], processes: int = 1
) -> dict[str, list[CollectionPhrase]]:
    """Each group's phrases. One group alone has nothing to differ from."""
    has_groups = len(set(filter(None, names))) > 1
    return phrases.compare(contents, names, top=GROUP_PHRASES, processes=processes) if has_groups else {}


def contrast(
    compared: Mapping[str, list[CollectionPhrase]], names: Sequence[str | None], keys: Iterable[Iterable[str | None]]
) -> list[Group]:
    """The groups, largest first. `keys` holds, for each document, those of the compared phrases that it has."""
    sizes = Counter(filter(None, names))
    holders: dict[str, Counter[str]] = defaultdict(Counter)
    wanted = {record.key for records in compared.values() for record in records}
    for name, own in zip(names, keys, strict=True):
        for key in wanted.intersection(own) if name else ():
            holders[key][name or ""] += 1

    def measured(record: CollectionPhrase, name: str) -> Contrast:
        inside = holders[record.key][name]
        outside = Share(holders[record.key].total() - inside, sizes.total() - sizes[name])
        return Contrast(record.text, record.key, Share(inside, sizes[name]), outside)

    return [
        Group(name, size, [measured(record, name) for record in compared.get(name, ())])
        for name, size in (sizes.most_common() if compared else ())
    ]
