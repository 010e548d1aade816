"""The two ways in which Najafi and Darooneh (2015) score a ranking of words against a book's glossary.

Both take arrays with an entry for each word of the text, best first. A tie that straddles a cut is taken in
proportion, so a ranking gains nothing from the order within a tie.
"""

from collections.abc import Iterable

import numpy as np

from ...words.arrays import Array, offsets_of, run_offsets

Row = dict[str, float]


def by_frequency(scores: Array, counts: Array, in_glossary: Array, cutoffs: Iterable[int]) -> list[Row]:
    """Herrera and Pury's scores, among the words that occur at least as often as each cut-off."""
    rows: list[Row] = []
    for cutoff in cutoffs:
        kept = counts >= cutoff
        ranked, wanted = scores[kept], in_glossary[kept]
        if size := int(wanted.sum()):
            found = _found_in_top(size, ranked, wanted)
            needed = int((ranked >= ranked[wanted][-1]).sum())
            rows.append(
                {"min_count": cutoff, "words": len(ranked), "glossary": size, "found": found}
                | {"recall": found / size, "precision": size / needed}
            )
    return rows


def by_share(scores: Array, in_glossary: Array, percents: Iterable[float]) -> list[Row]:
    """Mehri and Darooneh's scores: ordinary recall and precision of the top part of the vocabulary."""
    rows: list[Row] = []
    size = int(in_glossary.sum())
    for percent in percents:
        if not 0 < percent <= 100:
            raise ValueError(f"A percentage of the vocabulary is above 0 and at most 100, not {percent}.")
        top = max(1, int(len(scores) * percent / 100))
        found = _found_in_top(top, scores, in_glossary)
        rows.append(
            {"percent": percent, "words": top, "glossary": size, "found": found}
            | {"recall": found / size, "precision": found / top}
        )
    return rows


def _found_in_top(top: int, scores: Array, in_glossary: Array) -> float:
    ties = run_offsets(scores)
    return float(np.interp(top, ties, offsets_of(in_glossary)[ties]))
