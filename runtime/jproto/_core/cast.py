"""Tells Cython the class of a value, without a check."""

from typing import Any

from jproto._core.record import Record
from jproto._layout.layout import Field


def record(value: Any) -> Record:
    return value  # type: ignore[no-any-return]


def field(value: Any) -> Field:
    return value  # type: ignore[no-any-return]
