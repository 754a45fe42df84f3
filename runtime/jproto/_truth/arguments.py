"""Refuses the arguments that Truth refuses."""

from __future__ import annotations

import math
from typing import Any

from jproto._lang import IllegalArgumentException


def is_tolerance(number: float) -> bool:
    return math.isfinite(number) and math.copysign(1, number) > 0


def checked_tolerance(tolerance: float) -> float:
    if not is_tolerance(tolerance):
        raise IllegalArgumentException(
            f"A tolerance must be finite and not negative, but is {tolerance}"
        )
    return tolerance


def entries(keys_and_values: tuple[object, ...]) -> dict[Any, Any]:
    """The map that is given as `key, value, key, value`."""
    keys, values = keys_and_values[::2], keys_and_values[1::2]
    if len(keys) != len(values):
        raise IllegalArgumentException(f"The key {keys[-1]!r} has no value")
    found = dict(zip(keys, values, strict=True))
    if len(found) != len(keys):
        raise IllegalArgumentException(f"A key is given twice among {list(keys)!r}")
    return found
