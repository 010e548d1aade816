"""Every place where given phrases stand. The hits and forms that the report and the app show come from here."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from spacy.tokens import Doc

from ..components.config import unescaped

Place = tuple[int, int]
Places = dict[str, tuple[Place, ...]]  # by a phrase's key

_NAME = "concordance"
_EVERYTHING: dict[str, Any] = {"top": None, "exclude": [], "min_count": 1, "min_length": 1, "fragment_boost": 1}


class Phrase(NamedTuple):
    """What a chart shows of a record."""

    key: str
    text: str
    score: float
    count: int  # type: ignore[assignment]

    @classmethod
    def of(cls, record: Any) -> "Phrase":
        return cls(record.key, record.text, record.score, record.count)


def concordance(
    phrases: Any, wanted: Iterable[str], contents: Sequence[str | Doc], processes: int = 1
) -> Iterator[Places]:
    """For each text, the places of the wanted phrases in any form, as the component `phrases` joins and keys forms."""
    if not (vocabulary := list(wanted)):
        yield from ({} for _ in contents)
        return
    # Its twin comes first in the pipeline, and so runs no trained tagger, unless it needs what one writes.
    needs_pipeline = phrases.settings["group_by"] == "lemma" or own_setting(phrases, "exclude_entities")
    twin = phrases.nlp.add_pipe("keyphrases", _NAME, **{"last" if needs_pipeline else "first": True})
    try:
        twin.from_bytes(phrases.to_bytes(exclude=["frequencies"]))
        twin.reconfigure(vocabulary=vocabulary, ranker="rules", **_EVERYTHING)  # the quicker ranker: no score is used
        for found in twin.stream(contents, processes=processes):
            yield {record.key: record.offsets for record in found}
    finally:
        phrases.nlp.remove_pipe(_NAME)


def own_setting(component: Any, name: str) -> Any:
    """One that no preset holds."""
    return unescaped(component.nlp.get_pipe_config(component.name))[name]
