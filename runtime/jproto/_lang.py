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
            message = (
                cause.toString() if isinstance(cause, Throwable) else describe(cause)
            )
        # One argument at most: OSError would read two as (errno, strerror).
        super().__init__(*(() if message is None else (message,)))
        if cause is not None:
            self.__cause__ = cause

    def __init_subclass__(cls, package: str = "") -> None:
        """`package` is Java's, for the classes that `jproto` exports."""
        if package or cls.__module__ == __name__:
            # Tracebacks and pickles name the public path.
            cls.__module__ = "jproto"
            name = cls.__name__.removeprefix("Java")
            _JAVA_NAMES[cls] = f"{package or 'java.lang'}.{name}"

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
        name, message = class_name(type(self)), self.getLocalizedMessage()
        return name if message is None else f"{name}: {message}"


_JAVA_NAMES: dict[type, str] = {
    bool: "java.lang.Boolean",
    float: "java.lang.Double",
    object: "java.lang.Object",
    str: "java.lang.String",
    Throwable: "java.lang.Throwable",
}


def class_name(cls: type) -> str:
    """`Class.getName()`, for the JDK's exceptions, bindings and ported classes."""
    if cls in _JAVA_NAMES:
        return _JAVA_NAMES[cls]
    # A module that is run as a program has its own name only here.
    spec = getattr(sys.modules.get(cls.__module__), "__spec__", None)
    *package, file = (spec.name if spec else cls.__module__).split(".")
    names = cls.__qualname__.split(".")
    if not file[:1].isupper():
        return cls.__name__
    nested = "$".join(names if names[0] == file else [file, *names])
    return ".".join([*(part.removesuffix("_") for part in package), nested])


def describe(error: BaseException) -> str:
    """The simple name of the class, and the message."""
    name = type(error).__name__
    return f"{name}: {error}" if error.args else name


class Error(Throwable):
    """The base of what Java's `catch (Exception e)` lets pass."""


class JavaAssertionError(Error, AssertionError):
    """`java.lang.AssertionError`."""


class StackOverflowError(Error, RecursionError):
    """Calls are nested too deeply."""


class OutOfMemoryError(Error, MemoryError):
    """There is no memory left."""


class JavaException(Throwable):
    """`java.lang.Exception`, for raising and extending. Catch `Exception` instead."""


class RuntimeException(JavaException):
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


class StringIndexOutOfBoundsException(IndexOutOfBoundsException):
    """An index into a string is negative or past the end."""


class NegativeArraySizeException(RuntimeException, ValueError):
    """An array was asked to have fewer than no items."""


class NoSuchElementException(RuntimeException, LookupError, package="java.util"):
    """An iterator or an `Optional` has no value."""


class IOException(JavaException, OSError, package="java.io"):
    """Reading or writing failed."""


class NoSuchFileException(IOException, FileNotFoundError, package="java.nio.file"):
    """A file does not exist."""


class UnsupportedEncodingException(IOException, LookupError, package="java.io"):
    """A character set is unknown."""


class ParseException(JavaException, ValueError, package="java.text"):
    """`java.text.ParseException`: a timestamp or a duration is malformed."""

    def __init__(self, message: str | None = None, errorOffset: int = 0) -> None:
        super().__init__(message)
        self._error_offset = errorOffset

    def getErrorOffset(self) -> int:
        return self._error_offset
