"""Java's `equals`, for Python's values."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from jproto._diff.explanation import LISTS
from jproto._java import objects


def equal(actual: Any, expected: Any) -> bool:
    """Unlike `==`: NaN equals NaN, -0.0 is not 0.0, True is not 1, and a tuple is a list."""
    if actual is expected:
        return True
    if isinstance(actual, int | float) and isinstance(expected, int | float):
        is_one_kind = isinstance(actual, bool) == isinstance(expected, bool)
        return is_one_kind and objects.equal(actual, expected)
    if isinstance(actual, LISTS) and isinstance(expected, LISTS):
        return len(actual) == len(expected) and all(map(equal, actual, expected))
    if isinstance(actual, Mapping) and isinstance(expected, Mapping):
        ours, theirs = dict(actual), dict(expected)
        return ours.keys() == theirs.keys() and all(
            equal(value, theirs[key]) for key, value in ours.items()
        )
    return bool(actual == expected)
