"""The groups that a user gives to `compare`."""

import warnings
from collections.abc import Hashable, Iterable, Mapping, Sized
from contextlib import suppress
from typing import Any

import numpy as np

from ..algorithms.collections.contrast import MIN_TEXTS, NO_GROUP
from ..words.arrays import Array
from ..words.pieces import is_missing


def check_groups(groups: Any, texts: Any) -> None:
    """What can be told before the texts are read."""
    is_table = isinstance(groups, Mapping) or len(getattr(groups, "shape", ())) > 1
    if is_table or isinstance(groups, str) or not isinstance(groups, Iterable):
        raise TypeError(f'groups takes a value for each text, as in df["rating"], not a {type(groups).__name__}.')
    if isinstance(groups, Sized) and isinstance(texts, list | tuple):
        _check_lengths(len(texts), len(groups))


def number_groups(groups: Iterable[Hashable], n_texts: int) -> tuple[list[Hashable], Array]:
    """The distinct groups, sorted if they can be, and the number of each text's."""
    values = list(groups)
    _check_lengths(n_texts, len(values))
    names = [value for value in dict.fromkeys(values) if not is_missing(value) and value != ""]
    with suppress(TypeError):
        names = sorted(names)  # type: ignore[type-var]
    if len(names) < 2:
        found = f"only the group {names[0]!r}" if names else "no group"
        raise ValueError(f"Comparing needs two groups or more, but the texts have {found}.")
    number_of = {name: number for number, name in enumerate(names)}
    numbers = np.array([number_of.get(value, NO_GROUP) for value in values], np.int32)
    n_small = (np.bincount(numbers[numbers != NO_GROUP]) < MIN_TEXTS).sum()
    if n_small:
        problem = f"{n_small:,} of the {len(names):,} groups {'has' if n_small == 1 else 'have'} fewer than {MIN_TEXTS}"
        problem += " texts, which is too few to tell what sets a group apart."
        if n_small == len(names):
            raise ValueError(f"{problem} Choose wider groups, or split long texts into paragraphs.")
        warnings.warn(f"{problem} Such a group gets no phrases.", stacklevel=3)
    return [name.item() if isinstance(name, np.number | np.bool_ | np.str_) else name for name in names], numbers


def _check_lengths(n_texts: int, n_groups: int) -> None:
    if n_texts != n_groups:
        raise ValueError(f"The lengths differ: there are {n_texts:,} texts, but {n_groups:,} values in groups.")
