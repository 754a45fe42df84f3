"""Tells Cython that a value is a `Record`, without the walk through its class's bases."""

from typing import Any

from jproto._core.record import Record


def record(value: Any) -> Record:
    return value  # type: ignore[no-any-return]
