"""Tells a wrapped sentence from lines that are separate items, such as titles, addresses and the entries of a list."""

import numpy as np

from ...languages import shapes as s
from ...languages.shapes import KIND
from ...words.arrays import Array, count_in_runs, offsets_of, shifted

_NARROWEST, _WIDEST = 38, 160  # characters, of a column of wrapped text
_FULL = 0.8  # of the wider neighbour


def separate_lines(
    flags: Array, kinds: Array, starts: Array, ends: Array, new_line: Array, new_paragraph: Array
) -> Array:
    """Whether each word opens a line that does not go on from the one before. `starts` and `ends` are characters."""
    offsets = np.append(new_line | new_paragraph, True).nonzero()[0]
    firsts, lasts = offsets[:-1], offsets[1:] - 1
    opens_paragraph = new_paragraph[firsts]

    def before(values: Array) -> Array:
        return shifted(values, 1, 0) * ~opens_paragraph

    def after(values: Array) -> Array:
        return shifted(values * ~opens_paragraph, -1, 0)

    def count(marked: Array) -> Array:
        return count_in_runs(marked, offsets)

    # Each of these describes a line, and the break at its end.
    width = ends[lasts] - starts[firsts]
    opens_small = flags[firsts] & s.LOWER > 0
    has_no_case = flags[firsts] & (s.WORD | s.LOWER | s.CAPITAL) == s.WORD
    has_stop_word = count(flags & (s.STOP | s.LISTED) > 0) > 0
    is_wide = width >= _NARROWEST
    with_next_word = width + after(ends[firsts] - starts[firsts])
    is_full = is_wide & (width <= _WIDEST) & (with_next_word >= _FULL * np.maximum(before(width), after(width)))
    is_unfinished = (flags[lasts] & (s.STOP | s.LISTED) > 0) & (flags[lasts] & s.LOWER > 0)
    is_item = ~(flags[firsts] & s.WORD > 0) & ~is_wide  # it has a bullet or a number

    # A run of lines that open in lower case is one sentence if a full stop comes before the run is over.
    stops = offsets_of(count(kinds == KIND["full_stop"]))
    run_starts = np.append((opens_paragraph | ~(opens_small | has_no_case)).nonzero()[0], len(firsts))
    lines = np.arange(len(firsts))
    ends_in_stop = stops[run_starts[run_starts.searchsorted(lines, "right")]] > stops[lines + 1]
    is_sentence = ends_in_stop & (has_stop_word | after(has_stop_word)) & ~(is_item & ~has_stop_word)

    splits_name = (flags[lasts] & s.CAPITAL > 0) & (count(flags & s.LOWER > 0) > count(flags & s.CAPITAL > 0))
    in_prose = opens_small | has_no_case | after(after(opens_small)) | (splits_name & after(stops[1:] > stops[:-1]))
    wraps = is_unfinished | (is_full & in_prose)
    wraps |= after(opens_small) & is_wide | after(opens_small | has_no_case) & is_sentence & (width <= _WIDEST)

    separate = new_paragraph.copy()
    separate[firsts[1:][~wraps[:-1]]] = True
    return separate
