"""Timestamps and durations as the JSON mapping spells them, from seconds and nanos."""

from __future__ import annotations

import re
from datetime import datetime, timedelta

from jproto._lang import IllegalArgumentException

MIN_TIMESTAMP_SECONDS = -62_135_596_800
MAX_TIMESTAMP_SECONDS = 253_402_300_799
MAX_DURATION_SECONDS = 315_576_000_000
MAX_NANOS = 999_999_999

_EPOCH = datetime(1970, 1, 1)
_SECOND = timedelta(seconds=1)
_TIMESTAMP = re.compile(
    r"(\d{4}-\d\d-\d\dT(?:[01]\d|2[0-3]):\d\d:\d\d)(?:\.(\d{1,9}))?"
    r"(?:Z|([+-])([01]\d|2[0-3]):([0-5]\d))",
    re.ASCII,
)
_DURATION = re.compile(r"(-?)(\d{1,18})(?:\.(\d{1,9}))?s", re.ASCII)


def is_valid_timestamp(seconds: int, nanos: int) -> bool:
    return (
        MIN_TIMESTAMP_SECONDS <= seconds <= MAX_TIMESTAMP_SECONDS
        and 0 <= nanos <= MAX_NANOS
    )


def is_valid_duration(seconds: int, nanos: int) -> bool:
    return (
        abs(seconds) <= MAX_DURATION_SECONDS
        and abs(nanos) <= MAX_NANOS
        and seconds * nanos >= 0
    )


def check_timestamp(seconds: int, nanos: int) -> None:
    if not is_valid_timestamp(seconds, nanos):
        raise IllegalArgumentException(
            "Timestamp is not valid. See proto definition for valid values. "
            f"Seconds ({seconds}) must be in range "
            "[-62,135,596,800, +253,402,300,799]. "
            f"Nanos ({nanos}) must be in range [0, +999,999,999]."
        )


def check_timestamp_seconds(seconds: int) -> None:
    """Java words this check differently when it comes before the nanos are carried."""
    if not is_valid_timestamp(seconds, 0):
        raise IllegalArgumentException(
            "Timestamp is not valid. Input seconds is too large. "
            f"Seconds ({seconds}) must be in range "
            "[-62,135,596,800, +253,402,300,799]. "
        )


def check_duration(seconds: int, nanos: int) -> None:
    if not is_valid_duration(seconds, nanos):
        raise IllegalArgumentException(
            "Duration is not valid. See proto definition for valid values. "
            f"Seconds ({seconds}) must be in range "
            "[-315,576,000,000, +315,576,000,000]. "
            f"Nanos ({nanos}) must be in range [-999,999,999, +999,999,999]. "
            "Nanos must have the same sign as seconds"
        )


def format_timestamp(seconds: int, nanos: int) -> str:
    """RFC 3339 in UTC. Raises IllegalArgumentException if out of range."""
    check_timestamp(seconds, nanos)
    return f"{(_EPOCH + timedelta(0, seconds)).isoformat()}{_fraction(nanos)}Z"


def format_duration(seconds: int, nanos: int) -> str:
    """Such as `-1.500s`. Raises IllegalArgumentException if out of range."""
    check_duration(seconds, nanos)
    sign = "-" if seconds < 0 or nanos < 0 else ""
    return f"{sign}{abs(seconds)}{_fraction(abs(nanos))}s"


def parse_timestamp(text: str) -> tuple[int, int] | None:
    """Seconds and nanos, or None unless the text is strict RFC 3339 and in range."""
    match = _TIMESTAMP.fullmatch(text)
    if match is None:
        return None
    local, fraction, sign, hours, minutes = match.groups()
    try:
        seconds = (datetime.fromisoformat(local) - _EPOCH) // _SECOND
    except ValueError:
        return None
    if sign:
        offset = int(hours) * 3600 + int(minutes) * 60
        seconds += offset if sign == "-" else -offset
    nanos = _nanos(fraction)
    return (seconds, nanos) if is_valid_timestamp(seconds, nanos) else None


def parse_duration(text: str) -> tuple[int, int] | None:
    """Seconds and nanos, or None unless the text is well formed and in range."""
    match = _DURATION.fullmatch(text)
    if match is None:
        return None
    sign = -1 if match[1] else 1
    seconds, nanos = sign * int(match[2]), sign * _nanos(match[3])
    return (seconds, nanos) if is_valid_duration(seconds, nanos) else None


def _fraction(nanos: int) -> str:
    if nanos % 1000:
        return f".{nanos:09}"
    if nanos % 1_000_000:
        return f".{nanos // 1000:06}"
    return f".{nanos // 1_000_000:03}" if nanos else ""


def _nanos(fraction: str | None) -> int:
    return int(fraction.ljust(9, "0")) if fraction else 0
