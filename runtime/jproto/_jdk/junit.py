"""The assertions of JUnit 4 and 5, with JUnit 4's wording."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NoReturn, TypeAlias, TypeVar

from jproto._java.objects import equal, to_string
from jproto._lang import JavaAssertionError, class_name
from jproto._language.errors import as_java

__tracebackhide__ = True

T = TypeVar("T")
Message: TypeAlias = str | Callable[[], str] | None


def _fail(message: Message, finding: str | None = None) -> NoReturn:
    text = message() if callable(message) else message
    raise JavaAssertionError(" ".join(filter(None, (text, finding))) or None)


def _agree(a: Any, b: Any, delta: float | None) -> bool:
    return equal(a, b) or (delta is not None and abs(a - b) <= delta)


def _mismatch(expected: object, actual: object) -> str:
    return f"expected:<{to_string(expected)}> but was:<{to_string(actual)}>"


class Assert:
    """The message is a keyword, since JUnit 4 has it first and JUnit 5 last."""

    @staticmethod
    def fail(message: Message = None) -> NoReturn:
        _fail(message)

    @staticmethod
    def assertTrue(condition: bool, /, *, message: Message = None) -> None:
        if not condition:
            _fail(message)

    @staticmethod
    def assertFalse(condition: bool, /, *, message: Message = None) -> None:
        if condition:
            _fail(message)

    @staticmethod
    def assertNull(value: object, /, *, message: Message = None) -> None:
        if value is not None:
            _fail(message, f"expected null, but was:<{to_string(value)}>")

    @staticmethod
    def assertNotNull(value: object, /, *, message: Message = None) -> None:
        if value is None:
            _fail(message)

    @staticmethod
    def assertEquals(
        expected: object,
        actual: object,
        delta: float | None = None,
        /,
        *,
        message: Message = None,
    ) -> None:
        if not _agree(expected, actual, delta):
            _fail(message, _mismatch(expected, actual))

    @staticmethod
    def assertNotEquals(
        unexpected: object,
        actual: object,
        delta: float | None = None,
        /,
        *,
        message: Message = None,
    ) -> None:
        if _agree(unexpected, actual, delta):
            _fail(message, f"Values should be different. Actual: {to_string(actual)}")

    @staticmethod
    def assertSame(
        expected: object, actual: object, /, *, message: Message = None
    ) -> None:
        if expected is not actual:
            shown = f"<{to_string(expected)}> was not:<{to_string(actual)}>"
            _fail(message, f"expected same:{shown}")

    @staticmethod
    def assertNotSame(
        unexpected: object, actual: object, /, *, message: Message = None
    ) -> None:
        if unexpected is actual:
            _fail(message, "expected not same")

    @staticmethod
    def assertArrayEquals(
        expected: Iterable[object] | None,
        actual: Iterable[object] | None,
        delta: float | None = None,
        /,
        *,
        message: Message = None,
    ) -> None:
        """Also `assertIterableEquals`. Nested arrays are compared by their items."""
        if expected is None or actual is None:
            return Assert.assertEquals(expected, actual, message=message)
        left, right = list(expected), list(actual)
        if len(left) != len(right):
            _fail(
                message, f"array lengths differed; {_mismatch(len(left), len(right))}"
            )
        for index, (a, b) in enumerate(zip(left, right, strict=True)):
            if not _agree(a, b, delta):
                place = f"arrays first differed at element [{index}]"
                _fail(message, f"{place}; {_mismatch(a, b)}")

    @staticmethod
    def assertInstanceOf(
        expected: type[T], value: object, /, *, message: Message = None
    ) -> T:
        if not isinstance(value, expected):
            _fail(message, _mismatch(class_name(expected), class_name(type(value))))
        return value

    @staticmethod
    def assertThrows(
        expected: type[T], action: Callable[[], object], /, *, message: Message = None
    ) -> T:
        """Python's own errors count as Java's would, such as a division by zero."""
        try:
            action()
        except Exception as raised:
            error = raised if isinstance(raised, expected) else as_java(raised)
            if isinstance(error, expected):
                return error
            names = _mismatch(class_name(expected), class_name(type(error)))
            _fail(message, f"unexpected exception type thrown; {names}")
        name = class_name(expected)
        _fail(message, f"expected {name} to be thrown, but nothing was thrown")
