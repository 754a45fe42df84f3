"""Argument and state checks, with Java's exception classes."""

from __future__ import annotations

import operator
from typing import TypeVar

from jproto._lang import (
    IllegalArgumentException,
    IllegalStateException,
    NullPointerException,
)

T = TypeVar("T")


def instance(value: T, expected: type, what: str) -> T:
    if value is None:
        raise NullPointerException(f"{what} is None")
    if not isinstance(value, expected):
        raise TypeError(
            f"{what} must be of type {expected.__qualname__}, "
            f"not {type(value).__qualname__}"
        )
    return value


def implements(value: T, what: str, *methods: str) -> T:
    """Accept any object that has the methods of a Java interface."""
    if value is None:
        raise NullPointerException(f"{what} is None")
    if isinstance(value, type):
        raise TypeError(f"{what} must be an instance, not the class {value.__name__}")
    for method in methods:
        if not hasattr(value, method):
            raise TypeError(
                f"{what} needs a method {method}(), which {type(value).__qualname__} lacks"
            )
    return value


def at_least(minimum: int, value: int, what: str) -> int:
    value = operator.index(value)
    if value < minimum:
        raise IllegalArgumentException(f"{what} must be at least {minimum}: {value}")
    return value


def state(holds: object, message: str) -> None:
    if not holds:
        raise IllegalStateException(message)
