"""`Objects`, and what Java asks of any object, class or exception."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from typing import Any, Self, TypeVar

from jproto._java.comparator import compare_naturally
from jproto._java.objects import equal, fold_hashes, hash_code, to_string
from jproto._lang import (
    ClassCastException,
    JavaException,
    JavaObject,
    NullPointerException,
    RuntimeException,
    class_name,
)

T = TypeVar("T")


class Objects:
    @staticmethod
    def equals(a: object, b: object, /) -> bool:
        """Boxes of different kinds differ, although to Python `1 == 1.0 == True`."""
        return equal(a, b) and all(
            isinstance(a, kind) == isinstance(b, kind) for kind in (bool, float)
        )

    @staticmethod
    def hashCode(value: object, /) -> int:
        return hash_code(value)

    @staticmethod
    def hash(*values: object) -> int:
        return fold_hashes(map(hash_code, values), 1)

    @staticmethod
    def toString(value: object, default: str = "null", /) -> str:
        return default if value is None else to_string(value)

    @staticmethod
    def compareTo(a: Any, b: Any, /) -> int:
        """`a.compareTo(b)`, also for strings and numbers."""
        return compare_naturally(a, b)

    @staticmethod
    def requireNonNull(
        value: T | None, message: str | Callable[[], str] | None = None, /
    ) -> T:
        if value is None:
            raise NullPointerException(message() if callable(message) else message)
        return value

    @staticmethod
    def requireNonNullElse(value: T | None, default: T | None, /) -> T:
        return Objects.requireNonNull(default if value is None else value)


class Class:
    """Each method takes the class first."""

    @staticmethod
    def getName(cls: type, /) -> str:
        return class_name(cls)

    @staticmethod
    def getCanonicalName(cls: type, /) -> str:
        return class_name(cls).replace("$", ".")

    @staticmethod
    def getSimpleName(cls: type, /) -> str:
        return Class.getCanonicalName(cls).rpartition(".")[2]

    @staticmethod
    def cast(cls: type[T], value: Any, /) -> T:
        result: T = value
        if value is None or isinstance(value, cls):
            return result
        raise ClassCastException(
            f"Cannot cast {class_name(type(value))} to {class_name(cls)}"
        )


class ToStringHelper(JavaObject):
    """What `MoreObjects.toStringHelper` returns."""

    def __init__(self, subject: object, /) -> None:
        cls = subject if isinstance(subject, type) else type(subject)
        self._name = subject if isinstance(subject, str) else Class.getSimpleName(cls)
        self._parts: list[tuple[str, object]] = []
        self._omits_none = False

    def add(self, name: str, value: object, /) -> Self:
        self._parts.append((f"{name}=", value))
        return self

    def addValue(self, value: object, /) -> Self:
        self._parts.append(("", value))
        return self

    def omitNullValues(self) -> Self:
        self._omits_none = True
        return self

    def __str__(self) -> str:
        shown = (
            label + to_string(value)
            for label, value in self._parts
            if value is not None or not self._omits_none
        )
        return f"{self._name}{{{', '.join(shown)}}}"


class Throwables:
    @staticmethod
    def throwIfInstanceOf(error: BaseException, cls: type, /) -> None:
        if isinstance(error, cls):
            raise error

    @staticmethod
    def throwIfUnchecked(error: BaseException, /) -> None:
        """Python's own errors count as unchecked."""
        if isinstance(error, RuntimeException) or not isinstance(error, JavaException):
            raise error

    @staticmethod
    def getRootCause(error: BaseException, /) -> BaseException:
        chain = [error]
        while (cause := chain[-1].__cause__) is not None and cause not in chain:
            chain.append(cause)
        return chain[-1]

    @staticmethod
    def getStackTraceAsString(error: BaseException, /) -> str:
        """Python's traceback."""
        return "".join(traceback.format_exception(error))
