"""What tests call of JUnit 4 and 5. Assertions have JUnit 4's wording."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NoReturn, Self, TypeAlias, TypeVar
from unittest import SkipTest

from jproto._java.objects import to_string
from jproto._jdk.files import Files
from jproto._jdk.objects import Objects
from jproto._lang import IOException, JavaAssertionError, class_name
from jproto._language.errors import as_java

__tracebackhide__ = True

T = TypeVar("T")
Message: TypeAlias = str | Callable[[], str] | None


def _fail(message: Message, finding: str | None = None) -> NoReturn:
    text = message() if callable(message) else message
    raise JavaAssertionError(" ".join(filter(None, (text, finding))) or None)


def _agree(a: Any, b: Any, delta: float | None) -> bool:
    return Objects.equals(a, b) or (delta is not None and abs(a - b) <= delta)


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

    @staticmethod
    def assertAll(*assertions: Callable[[], object]) -> None:
        failures = []
        for assertion in assertions:
            try:
                assertion()
            except AssertionError as failure:
                failures.append(str(failure))
        if failures:
            _fail("\n".join(failures))

    @staticmethod
    def assumeTrue(condition: bool, /, *, message: Message = None) -> None:
        if not condition:
            raise SkipTest((message() if callable(message) else message) or "")

    @staticmethod
    def assumeFalse(condition: bool, /, *, message: Message = None) -> None:
        Assert.assumeTrue(not condition, message=message)


class Arguments(Sequence[Any]):
    """The cases of a test with `count` parameters, made when pytest first asks."""

    def __init__(self, factory: Callable[[], Iterable[Any]], count: int, /) -> None:
        self._factory, self._count = factory, count

    @staticmethod
    def of(*values: object) -> tuple[object, ...]:
        return values

    @cached_property
    def _cases(self) -> list[Any]:
        rows = (case if type(case) is tuple else (case,) for case in self._factory())
        return [row[: self._count] if self._count > 1 else row[0] for row in rows]

    def __getitem__(self, index: Any) -> Any:
        return self._cases[index]

    def __len__(self) -> int:
        return len(self._cases)


class TemporaryFolder:
    """A context manager, whose block stands for JUnit's test."""

    def __enter__(self) -> Self:
        self._folder = tempfile.TemporaryDirectory(prefix="junit")
        return self

    def __exit__(self, *_: object) -> None:
        self._folder.cleanup()

    def getRoot(self) -> Path:
        return Path(self._folder.name)

    def newFile(self, name: str = "", /) -> Path:
        path = self.getRoot() / name if name else self.newFolder() / "junit.tmp"
        if path.exists():
            raise IOException(f"{name} already exists in the test folder")
        return Files.write(path, b"")

    def newFolder(self, *names: str) -> Path:
        if not names:
            return Path(tempfile.mkdtemp(dir=self.getRoot()))
        path = self.getRoot().joinpath(*names)
        if not Files.mkdirs(path):
            raise IOException(f"{path} already exists in the test folder")
        return path
