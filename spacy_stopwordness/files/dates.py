"""Dates as people write them."""

import re
import time
from collections.abc import Collection, Iterable
from datetime import date, datetime, timedelta
from functools import cache
from typing import NamedTuple

from dateutil import parser

PERIODS = ("year", "month", "day")
_YEAR_FIRST = re.compile(r"(\d{4})\s*[-/.年년]\s*(1[0-2]|0?[1-9])(?:\s*[-/.月월]\s*(\d\d?)(?!\d)|[月월]?$)")
_DAY_AND_MONTH = re.compile(r"(?<![\d:./-])(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)\b")
_NUMBER = re.compile(r"(\d+)(\.\d+)?")
_CODE = re.compile(r"\d+\.\d+|\d\.\d\d?\.\d\d")
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_UNIX_EPOCH = date(1970, 1, 1)


class Date(NamedTuple):
    """A day, or only a month or a year. `str` gives "2024-03-25", "2024-03" or "2024"."""

    year: int
    month: int | None = None
    day: int | None = None

    def __str__(self) -> str:
        return "-".join([f"{self.year:04}", *(f"{part:02}" for part in self[1:] if part)])

    @property
    def precision(self) -> str:
        """One of `PERIODS`."""
        return "day" if self.day else "month" if self.month else "year"

    @property
    def first_day(self) -> date:
        return date(self.year, self.month or 1, self.day or 1)

    def within(self, period: str) -> "Date":
        """The year or month that it falls in."""
        return Date(*self[: PERIODS.index(period) + 1])  # type: ignore[arg-type]


def read_dates(written: Iterable[str | None], day_first: bool | None = None) -> list[Date | None]:
    """A corpus's dates, read together: one 25/03/2024 settles every 01/02/2024. What is no date, such as n/a, is None.

    It is a ValueError if nothing settles the order of day and month, or if both orders occur.
    """
    values = [(value or "").strip() for value in written]
    if day_first is None:
        day_first = _is_day_first([found for value in values if (found := _DAY_AND_MONTH.search(value))])
    read = cache(_read)
    return [read(value, day_first) for value in values]


def look_like_dates(written: Collection[str]) -> bool:
    """Whether most are dates beyond doubt. A number or a version, such as 45323 or 1.2.10, might be anything."""
    dated = (_YEAR_FIRST.match(value) or _DAY_AND_MONTH.search(value) or _names_month(value) for value in written)
    clear = [value for value, found in zip(written, dated, strict=True) if found and not _CODE.fullmatch(value)]
    return 2 * sum(bool(_read(value, True) or _read(value, False)) for value in clear) > len(written)


def name_periods(written: Collection[str], period: str | None = None) -> dict[str, str]:
    """The period that each date falls in.

    By default that is its year if there are three years or more, its day if there is only one month, or else its month.
    """
    day_first = True if period == "year" else None  # the order does not change the year
    found = zip(written, read_dates(written, day_first), strict=True)
    dates = {value: day for value, day in found if day}
    if not period:
        years, months = ({day.within(unit) for day in dates.values()} for unit in ("year", "month"))
        period = "year" if len(years) >= 3 else "month" if len(months) > 1 else "day"
    return {value: str(day.within(period)) for value, day in dates.items()}


def _names_month(value: str) -> bool:
    return any(map(parser.parserinfo().month, re.findall(r"[^\W\d]+", value)))


def _is_day_first(dates: list[re.Match[str]]) -> bool:
    dates = [found for found in dates if 0 < min(int(found[1]), int(found[3])) <= 12]  # 99/99/9999 settles nothing
    day_first = next((found for found in dates if int(found[1]) > 12), None)
    month_first = next((found for found in dates if int(found[3]) > 12), None)
    if day_first and month_first:
        raise ValueError(f"The dates {day_first[0]!r} and {month_first[0]!r} mix two orders. Write them as YYYY-MM-DD.")
    unclear = next((found for found in dates if int(found[1]) != int(found[3]) and found[2] != "."), None)
    if unclear and not day_first and not month_first:
        raise ValueError(f"The date {unclear[0]!r} may have its day or its month first. Write dates as YYYY-MM-DD.")
    return not month_first


def _read(value: str, day_first: bool) -> Date | None:
    try:
        if found := _YEAR_FIRST.match(value):
            return _checked(*filter(None, found.groups()))
        if found := _NUMBER.fullmatch(value):
            return _from_number(found[1])
        return _from_words(value, day_first and bool(_DAY_AND_MONTH.search(value)))
    except (ValueError, ArithmeticError):
        return None


def _checked(*parts: str) -> Date:
    numbers = list(map(int, parts))
    date(*[*numbers, 1, 1][:3])
    return Date(*numbers)


def _from_number(digits: str) -> Date | None:
    if len(digits) in (3, 4):
        return _checked(digits)
    if len(digits) == 5:
        return Date(*(_SPREADSHEET_EPOCH + timedelta(int(digits))).timetuple()[:3])
    seconds = int(digits[:10])
    if len(digits) in (9, 10, 13, 16, 19) and seconds < time.time():  # in seconds, or in thousandths and so on
        return Date(*(_UNIX_EPOCH + timedelta(seconds=seconds)).timetuple()[:3])
    if len(digits) in (6, 8, 10, 12, 14) and "1000" <= digits[:4] <= "2100":
        return _checked(*filter(None, [digits[:4], digits[4:6], digits[6:8]]))
    return None


def _from_words(value: str, day_first: bool) -> Date | None:
    """A part that is not written comes from the default, so two defaults show which parts those are."""
    one, other = (
        parser.parse(value, default=default, dayfirst=day_first, ignoretz=True)
        for default in (datetime(2000, 1, 1), datetime(2004, 3, 20))
    )
    if one.year != other.year:
        return None
    is_future = one.year > date.today().year + 1 and str(one.year) not in value  # as 3/25/62 would be
    year = one.year - 100 * is_future
    return Date(year) if one.month != other.month else Date(year, one.month, one.day if one.day == other.day else None)
