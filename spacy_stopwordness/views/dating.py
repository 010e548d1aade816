"""The dates of a report's timeline."""

import re
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import islice
from statistics import median_high

from ..files.corpus import Corpus
from ..files.dates import look_like_dates, read_dates
from .periods import PERIODS, period_for
from .words import plural

_DATE_NAME = re.compile(r"(?<![a-z])(date|year|timestamp)", re.IGNORECASE)
_ROWS_LOOKED_AT = 50


@dataclass
class Dating:
    """For each document, the day by which it is counted, or None. `notes` say why some are not."""

    days: list[date | None]
    period: str | None = None
    notes: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, written: Sequence[str | None]) -> "Dating":
        """The period is no finer than most of the dates, and a date that is coarser still has no bar to stand in."""
        try:
            read = read_dates(written)
        except ValueError as error:
            return cls([None] * len(written), notes=[f"There is no timeline. {error}"])
        undated = [text for text, found in zip(written, read, strict=True) if not found]
        example = next((f", such as one dated {text!r}" for text in undated if text), "")
        notes = [f"The timeline leaves out {plural(len(undated), 'document')} with no date{example}."] * bool(undated)
        if not (known := list(filter(None, read))):
            return cls([None] * len(written), notes=notes if example else [])
        coarseness = {name: number for number, name in enumerate(PERIODS)}
        usual = median_high(coarseness[found.precision] for found in known)
        chosen = max(usual, coarseness[period_for([found.first_day for found in known]).name])
        period = list(PERIODS)[chosen]
        days = [found.first_day if found and coarseness[found.precision] <= chosen else None for found in read]
        if vague := days.count(None) - len(undated):
            notes.append(f"The timeline leaves out {plural(vague, 'document')} whose date names no {period}.")
        return cls(days, period, notes)


def unused_date_column(corpus: Corpus) -> str | None:
    """A column that seems to hold dates, by its cells or its name, if the first documents got none."""
    with suppress(ValueError):  # the tables differ in their columns
        columns = corpus.columns()
        whole = copy(corpus)
        whole.reading = replace(corpus.reading, keep_fields=columns)
        documents = list(islice(whole, _ROWS_LOOKED_AT)) if columns else []
        for column in columns if not any(document.date for document in documents) else ():
            cells = [str(cell) for document in documents if (cell := document.fields.get(column))]
            if cells and (_DATE_NAME.search(column) or look_like_dates(cells)):
                return column
    return None
