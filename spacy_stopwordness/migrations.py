"""Brings what an earlier release saved up to date, so that no other module knows an older format.

Each function takes one kind's content in one format version, and returns it in the next. A kind that has no function
for a version did not change then.
"""

from collections.abc import Callable
from typing import Any

Content = dict[str, Any]


def _learned_stopwords_from_1(state: Content) -> Content:
    """`keep` and `add` became settings like the others, and the counts a part of their own."""
    state["settings"] |= {"keep": state.pop("keep"), "add": state.pop("add")}
    state["counts"] = state["learned"] and state["learned"].pop("counts")
    return state


def _keyphrases_from_1(state: Content) -> Content:
    """The settings took the name that they have in the other components, and frequencies now tell their grouping."""
    state["settings"] = state.pop("config")
    group_by = state["settings"]["group_by"] or state["preset"]["group_by"]
    state["frequencies"] = state["frequencies"] and {"group_by": group_by, "table": state["frequencies"]}
    return state


_STEPS: dict[tuple[str, int], Callable[[Content], Content]] = {
    ("learned_stopwords", 1): _learned_stopwords_from_1,
    ("keyphrases", 1): _keyphrases_from_1,
}


def migrate(kind: str, content: Content, saved_version: int, version: int) -> Content:
    for step in range(max(saved_version, 1), version):
        if (kind, step) in _STEPS:
            content = _STEPS[kind, step](content)
    return content
