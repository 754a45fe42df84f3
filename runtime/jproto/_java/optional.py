"""`java.util.Optional` and its numeric variants."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from jproto._class_modules import LazyModule
from jproto._java.objects import as_key, equal, hash_code, not_none, to_string
from jproto._lang import NoSuchElementException

if TYPE_CHECKING:
    from jproto._java import number_streams as _number_streams
    from jproto._java import references
    from jproto._java import streams as _streams
else:
    _number_streams = LazyModule("jproto._java.number_streams")
    _streams = LazyModule("jproto._java.streams")

T_co = TypeVar("T_co", covariant=True)
U = TypeVar("U")


class _Maybe(Generic[T_co]):
    __slots__ = ("_value",)

    def __init__(self, value: T_co | None) -> None:
        self._value = value

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.__module__ = "jproto"

    @classmethod
    def empty(cls) -> Self:
        return cls(None)

    # With `self` spelled out, pyright also infers the types of a method reference.
    def isPresent(self: _Maybe[object]) -> bool:
        return self._value is not None

    def isEmpty(self: _Maybe[object]) -> bool:
        return self._value is None

    def ifPresent(self, action: Callable[[T_co], object], /) -> None:
        if self._value is not None:
            action(self._value)

    def ifPresentOrElse(
        self, action: Callable[[T_co], object], otherwise: Callable[[], object], /
    ) -> None:
        if self._value is None:
            otherwise()
        else:
            action(self._value)

    def orElse(self, other: U, /) -> T_co | U:
        return other if self._value is None else self._value

    def orElseGet(self, supplier: Callable[[], U], /) -> T_co | U:
        return supplier() if self._value is None else self._value

    def orElseThrow(self, error: Callable[[], BaseException] | None = None, /) -> T_co:
        if self._value is None:
            raise error() if error else NoSuchElementException("No value present")
        return self._value

    def _items(self) -> list[T_co]:
        return [] if self._value is None else [self._value]

    def equals(self, other: object, /) -> bool:
        return self == other

    def hashCode(self) -> int:
        return hash_code(self._value)

    def toString(self) -> str:
        content = ".empty" if self._value is None else f"[{to_string(self._value)}]"
        return type(self).__name__ + content

    def __repr__(self) -> str:
        return self.toString()

    def __bool__(self) -> bool:
        return self._value is not None

    def __eq__(self, other: Any) -> bool:
        return type(other) is type(self) and equal(self._value, other._value)

    def __hash__(self) -> int:
        return hash(as_key(self._value))


class Optional(_Maybe[T_co]):
    """A value that may be absent. It is true if present, whatever the value."""

    __slots__ = ()

    if TYPE_CHECKING:
        get: ClassVar[references.Get]

        @classmethod
        def empty(cls) -> Optional[Any]: ...

    else:

        def get(self) -> T_co:
            return self.orElseThrow()

    @staticmethod
    def of(value: U, /) -> Optional[U]:
        return Optional(not_none(value, "value"))

    @staticmethod
    def ofNullable(value: U | None, /) -> Optional[U]:
        return Optional(value)

    def filter(self, predicate: Callable[[T_co], object], /) -> Optional[T_co]:
        not_none(predicate, "predicate")
        return self if self._value is None or predicate(self._value) else Optional(None)

    def map(self, mapper: Callable[[T_co], U | None], /) -> Optional[U]:
        not_none(mapper, "mapper")
        return Optional(None if self._value is None else mapper(self._value))

    def flatMap(self, mapper: Callable[[T_co], Optional[U]], /) -> Optional[U]:
        not_none(mapper, "mapper")
        if self._value is None:
            return Optional(None)
        return not_none(mapper(self._value), "The mapper's result")

    def or_(self, supplier: Callable[[], Optional[U]], /) -> Optional[T_co | U]:
        not_none(supplier, "supplier")
        return self if self else not_none(supplier(), "The supplier's result")

    def stream(self) -> _streams.Stream[T_co]:
        from jproto._java.streams import Stream

        return Stream(self._items())


class _MaybeNumber(_Maybe[T_co]):
    __slots__ = ()

    @classmethod
    def of(cls, value: Any, /) -> Self:
        return cls(not_none(value, "value"))


class OptionalInt(_MaybeNumber[int]):
    __slots__ = ()

    def getAsInt(self) -> int:
        return self.orElseThrow()

    def stream(self) -> _number_streams.IntStream:
        from jproto._java.number_streams import IntStream

        return IntStream(self._items())


class OptionalLong(_MaybeNumber[int]):
    __slots__ = ()

    def getAsLong(self) -> int:
        return self.orElseThrow()

    def stream(self) -> _number_streams.LongStream:
        from jproto._java.number_streams import LongStream

        return LongStream(self._items())


class OptionalDouble(_MaybeNumber[float]):
    __slots__ = ()

    def getAsDouble(self) -> float:
        return self.orElseThrow()

    def stream(self) -> _number_streams.DoubleStream:
        from jproto._java.number_streams import DoubleStream

        return DoubleStream(self._items())
