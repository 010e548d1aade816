"""Part-of-speech patterns, compiled to one table that matches at every place at once.

A pattern is steps separated by spaces. A step is universal tags joined by "|", and may end in "?", "*" or "+". The
tag NEG is a negator.
"""

from collections.abc import Sequence

import numpy as np

from ...words.arrays import Array
from ...words.tokens import TAG as UNIVERSAL
from .tagging import NEGATOR

TAG = UNIVERSAL | {"NEG": NEGATOR}

_Step = tuple[frozenset[int], bool, bool]  # tags, optional, repeated
_State = frozenset[tuple[int, int]]  # (pattern, next step) for each pattern that is still alive


class Patterns:
    """`accepted` says which spans are candidates. `boosts` multiply the score of the spans that they match."""

    def __init__(self, accepted: Sequence[str], boosts: Sequence[tuple[str, float]] = ()) -> None:
        self._steps = [_parse(pattern) for pattern in (*accepted, *(pattern for pattern, _ in boosts))]
        states = [frozenset(), self._closure({(pattern, 0) for pattern in range(len(self._steps))})]
        moves = []
        for state in states:  # grows as new states turn up
            following = [self._move(state, tag) for tag in range(len(TAG))]
            states += [new for new in dict.fromkeys(following) if new not in states]
            moves.append([states.index(new) for new in following])
        self._moves = np.array(moves, np.int32)
        self._rows = self._moves.astype(np.intp) * len(TAG)
        self.takes_negators = any(NEGATOR in tags for steps in self._steps[: len(accepted)] for tags, _, _ in steps)
        matched = np.array(
            [[(p, len(steps)) in state for p, steps in enumerate(self._steps)] for state in states], bool
        )
        self.accepts: Array = matched[:, : len(accepted)].sum(axis=1) > 0
        self.boosts: Array = np.where(matched[:, len(accepted) :], [boost for _, boost in boosts], 1).prod(axis=1)

    def states(self, tags: Array, starts: Array, longest: int) -> Array:
        """At [start, length - 1], the state after that span, as an index into `accepts` and `boosts`."""
        states = tags.take(starts + np.arange(longest)[:, None], mode="clip").astype(np.intp)
        row = len(TAG)  # of `_rows`, for the state before each span
        for cells in states:
            cells += row
            row = self._rows.take(cells)
        return self._moves.take(states.T)

    def _closure(self, places: set[tuple[int, int]]) -> _State:
        for pattern, step in list(places):
            while step < len(self._steps[pattern]) and self._steps[pattern][step][1]:
                step += 1
                places.add((pattern, step))
        return frozenset(places)

    def _move(self, state: _State, tag: int) -> _State:
        places = set()
        for pattern, step in state:
            if step < len(self._steps[pattern]) and tag in self._steps[pattern][step][0]:
                places.add((pattern, step + 1))
                if self._steps[pattern][step][2]:
                    places.add((pattern, step))
        return self._closure(places)


def _parse(pattern: str) -> list[_Step]:
    steps = []
    for step in pattern.split() or [""]:
        mark = step[-1] if step.endswith(("?", "*", "+")) else ""
        tags = step.removesuffix(mark).split("|")
        if unknown := [tag for tag in tags if not tag or tag not in TAG]:
            raise ValueError(f"Unknown tag {unknown[0]!r} in the pattern {pattern!r}. Use: {' '.join(TAG).strip()}.")
        steps.append((frozenset(TAG[tag] for tag in tags), mark in ("?", "*"), mark in ("*", "+")))
    return steps
