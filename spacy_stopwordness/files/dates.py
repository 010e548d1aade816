"""Dates as people write them."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import cache

from dateutil import parser

_DAY_AND_MONTH = re.compile(r"(\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d)\b")
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_UNIX_EPOCH = date(1970, 1, 1)


def parse_dates(written: Iterable[str | None], day_first: bool | None = None) -> list[date | None]:
    """A corpus's dates, read together: one 25/03/2024 settles every 01/02/2024. A year or a month is its first day."""
    values = [(value or "").strip() for value in written]
    if day_first is None:
        day_first = _is_day_first([found for value in values if (found := _DAY_AND_MONTH.match(value))])
    parse = cache(_parse)
    return [parse(value, day_first) if value else None for value in values]


def _is_day_first(dates: list[re.Match[str]]) -> bool:
    day_first = next((found for found in dates if int(found[1]) > 12 or found[2] == "."), None)
    month_first = next((found for found in dates if int(found[3]) > 12), None)
    if day_first and month_first:
        raise ValueError(f"The dates {day_first[0]!r} and {month_first[0]!r} mix two orders. Write them as YYYY-MM-DD.")
    unclear = next((found for found in dates if int(found[1]) != int(found[3])), None)
    if unclear and not day_first and not month_first:
        raise ValueError(f"The date {unclear[0]!r} may have its day or its month first. Write dates as YYYY-MM-DD.")
    return bool(day_first)


def _parse(value: str, day_first: bool) -> date:
    try:
        if re.fullmatch(r"\d{3,4}(\.0)?", value):
            return date(int(float(value)), 1, 1)
        if re.fullmatch(r"\d{5}(\.\d+)?", value):
            return _SPREADSHEET_EPOCH + timedelta(float(value))
        if re.fullmatch(r"\d{9,10}(\.\d+)?|\d{13}", value):
            return _UNIX_EPOCH + timedelta(seconds=float(value) / (1000 if float(value) > 1e11 else 1))
        day_first = day_first and bool(_DAY_AND_MONTH.match(value))
        parsed = parser.parse(value, default=datetime.min, dayfirst=day_first, ignoretz=True).date()
        if parsed.year == date.min.year:
            raise ValueError("it has no year")
    except (ValueError, OverflowError) as error:
        raise ValueError(f"{value!r} is not a date. Write dates as YYYY-MM-DD.") from error
    return parsed
