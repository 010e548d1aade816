"""The periods by which a timeline counts. Each has a whole number, so that a bar and its label share one place."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date

_MOST_LABELS = 9


@dataclass(frozen=True)
class Period:
    """`number` numbers a date's period. `expression` does so in Vega, and `label` names the period numbered `{n}`."""

    name: str
    number: Callable[[date], int]
    expression: str
    label: str
    label_steps: tuple[int, ...]

    def labelled(self, first: int, last: int) -> list[int]:
        """The periods that the axis names, at round steps."""
        step = next((step for step in self.label_steps if last - first < _MOST_LABELS * step), self.label_steps[-1])
        return [number for number in range(first, last + 1) if number % step == 0]


_YEAR = "utcyear(toDate(datum.date))"
DAY = Period(
    "day",
    lambda day: (day - date(1970, 1, 1)).days,
    "toDate(datum.date) / 864e5",
    "utcFormat({n} * 864e5, '%-d %b %Y')",
    (1, 2, 7, 14),
)
MONTH = Period(
    "month",
    lambda day: 12 * day.year + day.month - 1,
    f"12 * {_YEAR} + utcmonth(toDate(datum.date))",
    "monthAbbrevFormat({n} % 12) + ' ' + floor({n} / 12)",
    (1, 2, 3, 6, 12),
)
YEAR = Period("year", lambda day: day.year, _YEAR, "toString({n})", (1, 2, 5, 10, 20))
DECADE = Period("decade", lambda day: day.year // 10, f"floor({_YEAR} / 10)", "{n} + '0s'", (2, 5, 10, 20, 50))
PERIODS = {period.name: period for period in (DAY, MONTH, YEAR, DECADE)}


def period_for(dates: Sequence[date]) -> Period:
    """The one that suits their range. Dates that all open a month, or a year, stand for months or years."""
    days = (max(dates) - min(dates)).days
    if days > 150 * 365:
        return DECADE
    if days > 6 * 365 or all((day.month, day.day) == (1, 1) for day in dates):
        return YEAR
    return MONTH if days > 90 or all(day.day == 1 for day in dates) else DAY
