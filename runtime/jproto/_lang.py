"""The JDK's exceptions, each also the built-in that Python code would catch."""

from __future__ import annotations

import sys
from typing import Any, Self, TextIO

ABSENT: Any = type("Absent", (), {"__repr__": lambda self: "ABSENT"})()
"""Marks what was not given or not found. None cannot, since it is Java's null."""


class JavaObject:
    """The methods of `java.lang.Object`, in terms of Python's."""

    __slots__ = ()

    def equals(self, other: object, /) -> bool:
        return self == other

    def hashCode(self) -> int:
        return hash(self) & 0x7FFFFFFF

    def toString(self) -> str:
        return str(self)

    def getClass(self) -> type[Self]:
        return type(self)


class Throwable(JavaObject, Exception):
    """An exception with Java's constructors and accessors."""

    __module__ = "jproto"

    def __init__(
        self,
        message: str | BaseException | None = None,
        cause: BaseException | None = None,
    ) -> None:
        if isinstance(message, BaseException):
            cause = message
            message = describe(cause)
        # One argument at most: OSError would read two as (errno, strerror).
        super().__init__(*(() if message is None else (message,)))
        if cause is not None:
            self.__cause__ = cause

    def __init_subclass__(cls) -> None:
        # Tracebacks and pickles name the public path.
        if cls.__module__ == __name__:
            cls.__module__ = "jproto"

    def getMessage(self) -> str | None:
        return str(self.args[0]) if self.args else None

    def getLocalizedMessage(self) -> str | None:
        return self.getMessage()

    def getCause(self) -> BaseException | None:
        return self.__cause__

    def initCause(self, cause: BaseException | None) -> Throwable:
        self.__cause__ = cause
        return self

    def addSuppressed(self, other: BaseException, /) -> None:
        if other is self:
            raise IllegalArgumentException("Self-suppression not permitted", other)
        if other is None:
            raise NullPointerException("Cannot suppress a null exception.")
        vars(self).setdefault("_suppressed", []).append(other)
        self.add_note(f"Suppressed: {describe(other)}")

    def getSuppressed(self) -> list[BaseException]:
        return list(vars(self).get("_suppressed", ()))

    def printStackTrace(self, output: TextIO | None = None, /) -> None:
        import traceback  # Slow to import.

        traceback.print_exception(self, file=output or sys.stderr)

    def toString(self) -> str:
        return describe(self)


def describe(error: BaseException) -> str:
    """The class name and the message, as `Throwable.toString()` joins them."""
    name = type(error).__name__
    return f"{name}: {error}" if error.args else name


class RuntimeException(Throwable):
    """The base of Java's unchecked exceptions."""


class NullPointerException(RuntimeException, TypeError):
    """`None` was given where a value is needed."""


class UnsupportedOperationException(RuntimeException, TypeError):
    """The object does not offer the operation, such as changing a read-only list."""


class ClassCastException(RuntimeException, TypeError):
    """A value has the wrong class."""


class IllegalArgumentException(RuntimeException, ValueError):
    """An argument has an unacceptable value."""


class NumberFormatException(IllegalArgumentException):
    """A text is not a number."""


class IllegalStateException(RuntimeException, RuntimeError):
    """The object is not ready for the call."""


class ArithmeticException(RuntimeException, ArithmeticError):
    """A calculation overflowed."""


class IndexOutOfBoundsException(RuntimeException, IndexError):
    """An index is negative or past the end."""


class ArrayIndexOutOfBoundsException(IndexOutOfBoundsException):
    """An index into bytes is negative or past the end."""


class NoSuchElementException(RuntimeException, LookupError):
    """An iterator or an `Optional` has no value."""


class IOException(Throwable, OSError):
    """Reading or writing failed."""


class UnsupportedEncodingException(IOException, LookupError):
    """A character set is unknown."""


class ParseException(Throwable, ValueError):
    """`java.text.ParseException`: a timestamp or a duration is malformed."""

    def __init__(self, message: str | None = None, errorOffset: int = 0) -> None:
        super().__init__(message)
        self._error_offset = errorOffset

    def getErrorOffset(self) -> int:
        return self._error_offset
