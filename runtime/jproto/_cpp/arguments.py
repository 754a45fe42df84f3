"""Checks the arguments that several classes take."""

from __future__ import annotations

import operator
from typing import Any

from jproto._lang import IllegalArgumentException, NullPointerException


def wrong_type(value: object, expected: str) -> TypeError:
    if value is None:
        return NullPointerException(f"Expected {expected}, not None")
    return TypeError(f"Expected {expected}, not {type(value).__qualname__}")


def whole(value: Any) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise wrong_type(value, "an int")
    return operator.index(value)


def count(value: Any) -> int:
    size = whole(value)
    if size < 0:
        raise IllegalArgumentException(f"A size cannot be negative: {size}")
    return size
