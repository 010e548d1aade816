"""Where a ranking ends. A cutoff takes the scores in falling order and says how many words to keep."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from ...words.arrays import Array, run_offsets
from ..registries import cutoffs, versioned

Cutoff = Callable[[Array], int]
DEFAULT_SLOPE = -0.5


def check_slope(slope: float) -> float:
    if not -math.inf < slope < 0:
        raise ValueError(f"The slope must be a negative number, such as -0.5 or -0.25, not {slope}.")
    return slope


def tangent_point(distinct: Array, slope: float) -> int:
    """Where a line of this slope touches the falling distinct scores, once their plot is made square."""
    if len(distinct) < 2:
        return 0
    heights = distinct - min(distinct[-1], 0)
    # In a small corpus the tail is as flat as the line, so only the first half is searched.
    places = np.arange(1, len(distinct) // 2 + 1)
    return int(places[np.argmin(heights[places] * len(distinct) / heights[0] - slope * places)])


def _above_tangent(scores: Array, slope: float) -> int:
    firsts = run_offsets(scores)
    return int(firsts[tangent_point(scores[firsts[:-1]], slope)])


def _before_largest_gap(scores: Array) -> int:
    gaps = -np.diff(scores)
    return int(gaps.argmax()) + 1 if gaps.any() else 0


def _above_mean(scores: Array, factor: float) -> int:
    heights = scores - min(scores[-1], 0)
    return _at_least(heights, factor * heights.mean()) if heights.any() else 0


def _at_least(scores: Array, value: float) -> int:
    return int((scores >= value).sum())


def _first(scores: Array, n: int) -> int:
    return min(n, len(scores))


@cutoffs.register(versioned("slope"))
def slope_cutoff(slope: float = DEFAULT_SLOPE) -> Cutoff:
    return partial(_above_tangent, slope=check_slope(slope))


@cutoffs.register(versioned("largest_gap"))
def largest_gap() -> Cutoff:
    return _before_largest_gap


@cutoffs.register(versioned("mean"))
def mean(factor: float = 1.05) -> Cutoff:
    return partial(_above_mean, factor=factor)


@cutoffs.register(versioned("threshold"))
def threshold(value: float) -> Cutoff:
    return partial(_at_least, value=value)


@cutoffs.register(versioned("top_n"))
def top_n(n: int = 100) -> Cutoff:
    if n < 0:
        raise ValueError(f"The cutoff top_n needs an n of 0 or more, not {n}.")
    return partial(_first, n=n)
