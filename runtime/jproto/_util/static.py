"""The base of the utility classes, and the check of their arguments."""

from __future__ import annotations

from typing import TypeVar

from jproto._wire.checks import wrong_type

T = TypeVar("T")


class Static:
    """A class of `com.google.protobuf.util` that has only static members."""

    def __init_subclass__(cls) -> None:
        cls.__module__ = f"com.google.protobuf.util.{cls.__name__}"

    def __init__(self) -> None:
        raise TypeError(f"{type(self).__name__} has only static members")


def expect(value: object, cls: type[T]) -> T:
    if isinstance(value, cls):
        return value
    if hasattr(value, "SerializeToString"):
        raise TypeError(
            f"Expected a {cls.__name__}, got a _pb2 one: convert it with jproto.from_pb2"
        )
    raise wrong_type(value, f"a {cls.__name__}")
