"""Lets a `catch` get Python's own errors as the exceptions that Java would throw."""

from __future__ import annotations

from types import TracebackType
from typing import Any, Generic, NoReturn, TypeVar

from jproto import _lang

T = TypeVar("T")

_COUNTERPARTS: dict[type[BaseException], type[_lang.Throwable]] = {
    ZeroDivisionError: _lang.ArithmeticException,
    IndexError: _lang.ArrayIndexOutOfBoundsException,
    # `map[key]` is written only where Java would go on to use the null.
    KeyError: _lang.NullPointerException,
    FileNotFoundError: _lang.NoSuchFileException,
    OSError: _lang.IOException,
    AssertionError: _lang.JavaAssertionError,
    RecursionError: _lang.StackOverflowError,
    MemoryError: _lang.OutOfMemoryError,
}


class NotPorted(NotImplementedError):
    """A `TODO(port)` was reached. No ported `catch` gets it."""

    __module__ = "jproto.lang"


def unported(reason: str, /) -> Any:
    """Stands for Java that is left to a person."""
    raise NotPorted(reason)


class unported_field:
    """A static field whose value is left to a person. Reading it raises."""

    def __init__(self, reason: str, /) -> None:
        self._reason = reason

    def __get__(self, instance: object, owner: type, /) -> NoReturn:
        raise NotPorted(self._reason)


def as_java(error: BaseException, /) -> BaseException:
    """Java's exception in the same case, or else `error` itself."""
    if isinstance(error, _lang.Throwable):
        return error
    cls = next(
        (_COUNTERPARTS[c] for c in type(error).__mro__ if c in _COUNTERPARTS), None
    )
    message = str(error)
    if isinstance(error, AttributeError | TypeError) and "NoneType" in message:
        cls = _lang.NullPointerException
    elif isinstance(error, IndexError) and message.startswith("string"):
        cls = _lang.StringIndexOutOfBoundsException
    elif isinstance(error, ZeroDivisionError):
        message = "/ by zero"
    if cls is None:
        return error
    return cls(message or None).with_traceback(error.__traceback__)


class java_exceptions:
    """Raises Python's errors in its block as Java's exceptions."""

    def __enter__(self) -> None:
        pass

    def __exit__(
        self, cls: object, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if error is not None and (converted := as_java(error)) is not error:
            raise converted from None


class resource(Generic[T]):
    """A resource of `try`. It may be null, and a failure to close hides no other."""

    def __init__(self, value: T, /) -> None:
        self._value = value

    def __enter__(self) -> T:
        return self._value

    def __exit__(
        self, cls: object, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        value: Any = self._value
        try:
            if value is not None:
                value.close()
        except Exception as failure:
            if error is None:
                raise
            if isinstance(error, _lang.Throwable):
                error.addSuppressed(as_java(failure))
