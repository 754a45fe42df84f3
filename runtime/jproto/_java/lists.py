"""`java.util.List` as a read-only Python sequence."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from operator import index as as_int
from sys import maxsize
from typing import TYPE_CHECKING, Any, Generic, SupportsIndex, TypeVar, overload

from jproto._java.collection import JavaCollection
from jproto._java.iterators import ListIterator
from jproto._java.objects import (
    as_key,
    equal,
    fold_hashes,
    hash_code,
    not_none,
    read_only,
)
from jproto._lang import IllegalArgumentException, IndexOutOfBoundsException

if TYPE_CHECKING:
    _Sequence = Sequence
else:
    # ABCMeta would slow down isinstance, so the class is registered instead.
    _Sequence = Generic

T_co = TypeVar("T_co", covariant=True)


def check_index(index: int, size: int, *, end_allowed: bool = False) -> int:
    """`index` as an int, if Java would accept it for a list of `size` items."""
    if type(index) is not int:
        if isinstance(index, bool):
            raise TypeError("An index must be an int, not a bool")
        index = as_int(not_none(index, "index"))
    if not 0 <= index < size + end_allowed:
        raise IndexOutOfBoundsException(
            f"Index {index} out of bounds for length {size}"
        )
    return index


class JavaList(JavaCollection[T_co], _Sequence[T_co]):
    """A sequence with Java's read methods and Java's equality.

    `get(i)` refuses a negative index as Java does; `[i]` counts from the end.
    """

    __slots__ = ()

    @overload
    def __getitem__(self, index: SupportsIndex, /) -> T_co: ...
    @overload
    def __getitem__(self, index: slice, /) -> Sequence[T_co]: ...
    def __getitem__(self, index: SupportsIndex | slice, /) -> T_co | Sequence[T_co]:
        raise NotImplementedError

    def get(self, index: int, /) -> T_co:
        if type(index) is int and 0 <= index < len(self):
            return self[index]
        return self[check_index(index, len(self))]

    def getFirst(self) -> T_co:
        return self.iterator().next()

    def getLast(self) -> T_co:
        return self.listIterator(len(self)).previous()

    def indexOf(self, item: object, /) -> int:
        return next(self._positions(item), -1)

    def lastIndexOf(self, item: object, /) -> int:
        return max(self._positions(item), default=-1)

    def _positions(self, item: object) -> Iterator[int]:
        return (position for position, own in enumerate(self) if equal(item, own))

    def subList(self, start: int, end: int, /) -> JavaList[T_co]:
        """A view of the items from `start` up to, but without, `end`."""
        span = self._span(start, end)
        return ListView(lambda: span, self.get)

    def _span(self, start: int, end: int) -> range:
        if not_none(start, "start") < 0 or not_none(end, "end") > len(self):
            raise IndexOutOfBoundsException(
                f"Range [{start}, {end}) out of bounds for length {len(self)}"
            )
        if start > end:
            raise IllegalArgumentException(f"fromIndex({start}) > toIndex({end})")
        return range(start, end)

    def listIterator(self, index: int = 0, /) -> ListIterator[T_co]:
        return ListIterator(self, check_index(index, len(self), end_allowed=True))

    def hashCode(self) -> int:
        return fold_hashes(map(hash_code, self), 1)

    def index(
        self, item: Any, start: SupportsIndex = 0, stop: SupportsIndex = maxsize, /
    ) -> int:
        for position in range(len(self))[start:stop]:
            if equal(item, self[position]):
                return position
        raise ValueError(f"{item!r} is not in the list")

    def count(self, item: Any, /) -> int:
        return sum(1 for _ in self._positions(item))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, (JavaList, list, tuple)):
            return NotImplemented
        return len(self) == len(other) and all(map(equal, self, other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        # Equal to a tuple, so it must hash as one. Each NaN has a hash of its own.
        return hash(tuple([as_key(item) if item != item else item for item in self]))

    def add(self, indexOrItem: Any, item: Any = None, /) -> bool:
        read_only(self)

    def addAll(self, indexOrItems: Any, items: Iterable[Any] = (), /) -> bool:
        read_only(self)

    def set(self, index: int, item: Any, /) -> T_co:
        read_only(self)

    def replaceAll(self, operator: Callable[[T_co], Any], /) -> None:
        read_only(self)

    def sort(self, comparator: Callable[[T_co, T_co], int] | None = None, /) -> None:
        read_only(self)

    if not TYPE_CHECKING:
        # Hidden, so that a type checker reports these before they fail.
        __setitem__ = __delitem__ = read_only
        append = extend = insert = pop = reverse = read_only


Sequence.register(JavaList)


class FrozenList(tuple[T_co, ...], JavaList[T_co]):
    """A list that never changes. Being a tuple, it is built and read in C."""

    __slots__ = ()

    if not TYPE_CHECKING:
        __eq__ = JavaList.__eq__
        __ne__ = JavaList.__ne__
        __hash__ = JavaList.__hash__
        __repr__ = JavaList.__repr__
        index = JavaList.index
        count = JavaList.count

    def __contains__(self, item: object) -> bool:
        # The two languages disagree only about zeros and NaN.
        if isinstance(item, (int, float)) and (item == 0 or item != item):
            return JavaList.__contains__(self, item)
        return tuple.__contains__(self, item)

    def subList(self, start: int, end: int, /) -> JavaList[T_co]:
        self._span(start, end)
        return FrozenList(self[start:end])


class FloatList(FrozenList[float]):
    """The values of a `float` field, which print with a float's digits."""

    __slots__ = ()

    def toString(self) -> str:
        from jproto._java.numbers import float_to_string

        return f"[{', '.join(map(float_to_string, self))}]"


class ListView(JavaList[T_co]):
    """Shows whatever `fetch()` returns at the time, each item through `convert`."""

    __slots__ = ("_convert", "_fetch")

    def __init__(
        self,
        fetch: Callable[[], Sequence[Any]],
        convert: Callable[[Any], T_co] | None = None,
    ) -> None:
        self._fetch = fetch
        self._convert = convert

    def __len__(self) -> int:
        return len(self._fetch())

    def __iter__(self) -> Iterator[T_co]:
        backing = self._fetch()
        # Bounded, so that a loop which appends to the same field ends.
        items = islice(backing, len(backing))
        return items if self._convert is None else map(self._convert, items)

    @overload
    def __getitem__(self, index: SupportsIndex, /) -> T_co: ...
    @overload
    def __getitem__(self, index: slice, /) -> Sequence[T_co]: ...
    def __getitem__(self, index: SupportsIndex | slice, /) -> T_co | Sequence[T_co]:
        if isinstance(index, slice):
            return tuple([self[position] for position in range(len(self))[index]])
        item: T_co = self._fetch()[as_int(index)]
        return item if self._convert is None else self._convert(item)

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenList, (tuple(self),)
