"""Reads timestamps and durations as leniently as Java does, into seconds and nanos.

The strict rules are in `jproto._json.times`.
"""

from __future__ import annotations

import re
from datetime import date

from jproto._json import times
from jproto._lang import IllegalArgumentException, NumberFormatException, ParseException
from jproto._wire.checks import signed32, signed64

_PART = re.compile(r"[ \t]*(-?\d+(?:E-?\d+)?)?")
_LONG = re.compile(r"([+-]?)0*(\d{1,19})")
_EPOCH_DAY = date(1970, 1, 1).toordinal()
_DAYS_IN_400_YEARS = 146_097


class NoSuchTime(ParseException):
    """The text has the form of a timestamp, but no calendar or clock shows it."""


def read_timestamp(text: str, *, carry: bool) -> tuple[int, int]:
    """With `carry`, a thirteenth month is January; without, it is an error."""
    clock = text.find("T")
    if clock < 0:
        raise ParseException(f'Failed to parse timestamp: invalid timestamp "{text}"')
    zone = next((at for mark in "Z+-" if (at := text.find(mark, clock)) >= 0), None)
    if zone is None:
        raise ParseException(
            "Failed to parse timestamp: missing valid timezone offset."
        )
    local, _, fraction = text[:zone].partition(".")
    year, month, day, hour, minute, second = _parts(local)
    nanos = _nanos(fraction)
    sign, zone_hours, zone_minutes = _offset(text[zone:])
    first_day = _first_day(year, month)
    if not carry:
        _check_part("month", month, 1, 12)
        _check_part("day", day, 1, _first_day(year, month + 1) - first_day)
        # ISO 8601 has 24:00:00 for the end of a day, and leap seconds.
        _check_part("hour", hour, 0, 23 if minute or second or nanos else 24)
        _check_part("minute", minute, 0, 59)
        _check_part("second", second, 0, 60)
        _check_part("offset's hour", zone_hours, 0, 23)
        _check_part("offset's minute", zone_minutes, 0, 59)
    hours = (first_day + day - 1) * 24 + hour - sign * zone_hours
    seconds = signed64((hours * 60 + minute - sign * zone_minutes) * 60 + second)
    try:
        times.check_timestamp_seconds(seconds)
    except IllegalArgumentException as error:
        raise ParseException(
            f"Failed to parse timestamp {text} Timestamp is out of range."
        ) from error
    return seconds, nanos


def read_duration(text: str) -> tuple[int, int]:
    if not text.endswith("s"):
        raise ParseException(f"Invalid duration string: {text}")
    unsigned = text.removeprefix("-")
    whole, _, fraction = unsigned[:-1].partition(".")
    try:
        seconds = _long(whole)
    except NumberFormatException:
        raise ParseException(f"Invalid duration string: {unsigned}") from None
    nanos = _nanos(fraction)
    if seconds < 0:
        raise ParseException(f"Invalid duration string: {unsigned}")
    if unsigned != text:
        seconds, nanos = -seconds, -nanos
    try:
        times.check_duration(seconds, nanos)
    except IllegalArgumentException as error:
        raise ParseException("Duration value is out of range.") from error
    return seconds, nanos


def _parts(text: str) -> list[int]:
    """The six numbers from the year to the second. What follows them is ignored."""
    parts, offset = [], 0
    for mark in ("", *"--T::"):
        match = text.startswith(mark, offset) and _PART.match(text, offset + len(mark))
        if match:
            # Spaces count as read only if something follows them.
            blank = match[1] is None and match.end() == len(text)
            offset = match.start() if blank else match.end()
        if not match or match[1] is None:
            raise ParseException(f'Unparseable date: "{text}"', offset)
        number = float(match[1])
        if abs(number) < 2**63:
            parts.append(signed32(int(number)))
        else:
            parts.append(2**31 - 1 if number > 0 else -(2**31))
    return parts


def _first_day(year: int, month: int) -> int:
    """Days from the epoch to a month, which may lie outside its year."""
    # The calendar repeats every 400 years, and `date` has no year 0.
    cycles, months = divmod((year - 1) * 12 + month - 1, 400 * 12)
    first = date(months // 12 + 1, months % 12 + 1, 1).toordinal()
    return cycles * _DAYS_IN_400_YEARS + first - _EPOCH_DAY


def _check_part(name: str, number: int, low: int, high: int) -> None:
    if not low <= number <= high:
        raise NoSuchTime(f"The {name} is {number}, not from {low} to {high}.")


def _offset(zone: str) -> tuple[int, int, int]:
    """The sign, the hours and the minutes."""
    if zone == "Z":
        return 1, 0, 0
    if zone[0] == "Z":
        raise ParseException(
            f'Failed to parse timestamp: invalid trailing data "{zone}"'
        )
    hours, colon, minutes = zone[1:].partition(":")
    problem = f"Invalid offset value: {zone[1:]}"
    if not colon:
        raise ParseException(problem)
    try:
        return 1 if zone[0] == "+" else -1, _long(hours), _long(minutes)
    except NumberFormatException as error:
        raise ParseException(problem) from error


def _nanos(fraction: str) -> int:
    digits = fraction[:9].ljust(9, "0")
    if not (digits.isascii() and digits.isdigit()):
        raise ParseException("Invalid nanoseconds.")
    return int(digits)


def _long(text: str) -> int:
    match = _LONG.fullmatch(text)
    if match is None or signed64(number := int(match[1] + match[2])) != number:
        raise NumberFormatException(f'For input string: "{text}"')
    return number
