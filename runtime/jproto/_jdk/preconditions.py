"""Guava's `Preconditions` and `Verify`."""

from __future__ import annotations

from typing import TypeVar

from jproto._java.objects import to_string
from jproto._jdk.errors import VerifyException
from jproto._lang import (
    ABSENT,
    IllegalArgumentException,
    IllegalStateException,
    IndexOutOfBoundsException,
    NullPointerException,
)

T = TypeVar("T")


def lenient_format(template: object, arguments: tuple[object, ...]) -> str:
    """Fills each `%s`. Further arguments follow in brackets."""
    texts = [to_string(argument) for argument in arguments]
    head, *rest = pieces = to_string(template).split("%s")
    used = min(len(rest), len(texts))
    text = head + "".join(map(str.__add__, texts, pieces[1:]))
    text += "".join(f"%s{piece}" for piece in rest[used:])
    return f"{text} [{', '.join(texts[used:])}]" if texts[used:] else text


def _message(template: object, arguments: tuple[object, ...]) -> str | None:
    return None if template is ABSENT else lenient_format(template, arguments)


def _check_index(index: int, size: int, name: str, limit: int, rule: str) -> int:
    if index < 0:
        raise IndexOutOfBoundsException(f"{name} ({index}) must not be negative")
    if size < 0:
        raise IllegalArgumentException(f"negative size: {size}")
    if index > limit:
        raise IndexOutOfBoundsException(f"{name} ({index}) must {rule} size ({size})")
    return index


class Preconditions:
    @staticmethod
    def checkArgument(
        condition: bool, message: object = ABSENT, /, *arguments: object
    ) -> None:
        if not condition:
            raise IllegalArgumentException(_message(message, arguments))

    @staticmethod
    def checkState(
        condition: bool, message: object = ABSENT, /, *arguments: object
    ) -> None:
        if not condition:
            raise IllegalStateException(_message(message, arguments))

    @staticmethod
    def checkNotNull(
        value: T | None, message: object = ABSENT, /, *arguments: object
    ) -> T:
        if value is None:
            raise NullPointerException(_message(message, arguments))
        return value

    @staticmethod
    def checkElementIndex(index: int, size: int, name: str = "index", /) -> int:
        return _check_index(index, size, name, size - 1, "be less than")

    @staticmethod
    def checkPositionIndex(index: int, size: int, name: str = "index", /) -> int:
        return _check_index(index, size, name, size, "not be greater than")


class Verify:
    @staticmethod
    def verify(
        condition: bool, message: object = ABSENT, /, *arguments: object
    ) -> None:
        if not condition:
            raise VerifyException(_message(message, arguments))

    @staticmethod
    def verifyNotNull(
        value: T | None,
        message: object = "expected a non-null reference",
        /,
        *arguments: object,
    ) -> T:
        if value is None:
            raise VerifyException(_message(message, arguments))
        return value
