"""Reads timestamps and durations as leniently as Java's utilities do.

JSON has stricter rules, which are in `jproto._json.times`.
"""

from __future__ import annotations

import re
from datetime import date

from jproto._lang import ParseException
from jproto._wire.checks import signed64

# A part may be out of range, and carries over. What follows the seconds is ignored.
_LOCAL_TIME = re.compile(
    r"{0}-{0}-{0}T{0}:{0}:{0}(?!\d)".format(r"[ \t]*(-?\d{1,9})"), re.ASCII
)
_LONG = re.compile(r"([+-]?)0*(\d{1,19})", re.ASCII)
_EPOCH_DAY = date(1970, 1, 1).toordinal()
_DAYS_IN_400_YEARS = 146_097


def read_timestamp(text: str) -> tuple[int, int]:
    """Seconds and nanos, which may be out of range."""
    clock = text.find("T")
    if clock < 0:
        raise ParseException(f'Failed to parse timestamp: invalid timestamp "{text}"')
    zone = next((at for mark in "Z+-" if (at := text.find(mark, clock)) >= 0), None)
    if zone is None:
        raise ParseException(
            "Failed to parse timestamp: missing valid timezone offset."
        )
    local, _, fraction = text[:zone].partition(".")
    return _local_seconds(local) - _offset_seconds(text[zone:]), _nanos(fraction)


def read_duration(text: str) -> tuple[int, int]:
    """Seconds and nanos, which may be out of range."""
    if not text.endswith("s"):
        raise ParseException(f"Invalid duration string: {text}")
    unsigned = text.removeprefix("-")
    whole, _, fraction = unsigned[:-1].partition(".")
    seconds = _long(whole)
    if seconds is None or seconds < 0:
        raise ParseException(f"Invalid duration string: {unsigned}")
    nanos = _nanos(fraction)
    return (seconds, nanos) if unsigned == text else (-seconds, -nanos)


def _local_seconds(text: str) -> int:
    match = _LOCAL_TIME.match(text)
    if match is None:
        raise ParseException(f'Unparseable date: "{text}"')
    year, month, day, hour, minute, second = map(int, match.groups())
    # The calendar repeats every 400 years, and `date` has no year 0.
    cycles, months = divmod((year - 1) * 12 + month - 1, 400 * 12)
    first = date(months // 12 + 1, months % 12 + 1, 1).toordinal()
    days = cycles * _DAYS_IN_400_YEARS + first + day - 1 - _EPOCH_DAY
    return ((days * 24 + hour) * 60 + minute) * 60 + second


def _offset_seconds(zone: str) -> int:
    if zone == "Z":
        return 0
    if zone[0] == "Z":
        raise ParseException(
            f'Failed to parse timestamp: invalid trailing data "{zone}"'
        )
    first, _, second = zone[1:].partition(":")
    hours, minutes = _long(first), _long(second)
    if hours is None or minutes is None:
        raise ParseException(f"Invalid offset value: {zone[1:]}")
    return (hours * 60 + minutes) * (60 if zone[0] == "+" else -60)


def _nanos(fraction: str) -> int:
    digits = fraction[:9].ljust(9, "0")
    if not (digits.isascii() and digits.isdigit()):
        raise ParseException("Invalid nanoseconds.")
    return int(digits)


def _long(text: str) -> int | None:
    match = _LONG.fullmatch(text)
    if match is None:
        return None
    number = int(match[1] + match[2])
    return number if signed64(number) == number else None
