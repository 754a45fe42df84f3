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

_OURS = "jproto._grpc."


def instance(value: T, expected: type, what: str) -> T:
    if value is None:
        raise NullPointerException(f"{what} is None")
    if not isinstance(value, expected):
        wanted, given = expected.__qualname__, _kind_of(value)
        if given != type(value).__qualname__ and expected.__module__.startswith(_OURS):
            wanted = f"io_.grpc's {wanted}"
        elif given == wanted:
            wanted = f"{expected.__module__}.{wanted}"
            given = f"{type(value).__module__}.{given}"
        raise TypeError(f"{what} must be of type {wanted}, not {given}")
    return value


def _kind_of(value: object) -> str:
    """The name of its class. grpcio's classes have the same names as ours, so say whose."""
    cls = type(value)
    for base in cls.__mro__:
        package = base.__module__.split(".")
        if package[0] == "grpc":
            owner = "grpc.aio" if "aio" in package else "grpcio"
            return f"{owner}'s {base.__qualname__.lstrip('_')}"
    return cls.__qualname__


def implements(value: T, what: str, *methods: str) -> T:
    """Accept any object that has the methods of a Java interface."""
    if value is None:
        raise NullPointerException(f"{what} is None")
    if isinstance(value, type):
        raise TypeError(f"{what} must be an instance, not the class {value.__name__}")
    for method in methods:
        if not hasattr(value, method):
            raise TypeError(
                f"{what} needs a method {method}(), which {_kind_of(value)} lacks"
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
