"""`java.util.List` as a read-only Python sequence."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from operator import ge, gt, le, lt
from operator import index as as_int
from sys import maxsize
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
    Generic,
    SupportsIndex,
    TypeVar,
    overload,
)

from jproto._aliases import forward
from jproto._java.collection import JavaCollection
from jproto._java.iterators import JavaIterator, ListIterator
from jproto._java.objects import (
    as_key,
    equal,
    fold_hashes,
    hash_code,
    not_none,
    read_only,
)
from jproto._java.tuple_like import TupleLike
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


def _as_tuples(operation: Callable[[Any, Any], Any]) -> Any:
    """Lets an operator of tuples take read-only lists, and Python's lists too."""

    def method(self: Any, other: Any) -> Any:
        if not isinstance(other, (JavaList, list, tuple)):
            return NotImplemented
        return operation(tuple(self), tuple(other))

    return method


class FixedList(TupleLike, JavaList[T_co]):  # type: ignore[misc]  # Java's mutators differ.
    """A list that never changes, and is read in C. It is no tuple, which `%` would
    spread over a format, but it has a tuple's operators and a tuple's hash."""

    __slots__ = ()

    if TYPE_CHECKING:

        def __init__(self, items: Iterable[T_co] = (), /) -> None: ...

    else:
        __eq__ = JavaList.__eq__
        __ne__ = JavaList.__ne__
        __hash__ = JavaList.__hash__
        index = JavaList.index
        count = JavaList.count
        __setitem__ = __delitem__ = append = extend = insert = read_only
        pop = reverse = remove = clear = sort = read_only
        __lt__, __le__, __gt__, __ge__ = map(_as_tuples, (lt, le, gt, ge))

        def __add__(self, other):
            if type(other) is list:
                return [*self, *other]
            is_sequence = isinstance(other, (JavaList, tuple))
            return (*self, *other) if is_sequence else NotImplemented

        __iadd__ = __add__

        def __radd__(self, other):
            # A list is left to do this itself, since `+=` must extend it in place.
            return other + tuple(self) if isinstance(other, tuple) else NotImplemented

        def __mul__(self, times):
            return tuple(self) * times

        __imul__ = __rmul__ = __mul__

    def __contains__(self, item: object) -> bool:
        # The two languages disagree only about zeros and NaN.
        if isinstance(item, (int, float)) and (item == 0 or item != item):
            return JavaList.__contains__(self, item)
        return list.__contains__(self, item)

    def subList(self, start: int, end: int, /) -> JavaList[T_co]:
        self._span(start, end)
        return FixedList(self[start:end])

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (tuple(self),)


class ScalarList(FixedList[T_co]):
    """Java does not wrap a field's list of scalars, so only a real change is refused."""

    __slots__ = ()

    def iterator(self) -> JavaIterator[T_co]:
        return JavaIterator(self, read_only)

    def listIterator(self, index: int = 0, /) -> ListIterator[T_co]:
        start = check_index(index, len(self), end_allowed=True)
        return ListIterator(self, start, read_only)

    def removeIf(self, predicate: Callable[[T_co], object], /) -> bool:
        return any(map(not_none(predicate, "predicate"), self)) and read_only(self)


class _Floats(ScalarList[float]):
    """The values of a `float` field, which print with a float's digits."""

    __slots__ = ()

    def toString(self) -> str:
        from jproto._java.numbers import float_to_string

        return f"[{', '.join(map(float_to_string, self))}]"


class FrozenList(tuple[T_co, ...], JavaList[T_co]):
    """The stored form of a repeated field. Users get a copy: C functions such as
    `heapq.heappush` change any list, and the core trusts what it has stored."""

    shown_as: ClassVar[Any] = ScalarList
    shown: Any = None
    """That copy, once it has been asked for."""

    if not TYPE_CHECKING:
        __eq__ = JavaList.__eq__
        __ne__ = JavaList.__ne__
        __hash__ = JavaList.__hash__
        __repr__ = JavaList.__repr__


class FloatList(FrozenList[float]):
    shown_as = _Floats

    def toString(self) -> str:
        return _Floats(self).toString()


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
        return FixedList, (tuple(self),)


class AdaptedList(ListView[T_co]):
    """A view that Java does not wrap either, such as a list of enum constants."""

    __slots__ = ()

    if not TYPE_CHECKING:
        iterator, listIterator = ScalarList.iterator, ScalarList.listIterator
        removeIf = ScalarList.removeIf


# Stored pickles name it here.
forward(__name__, "StringList", "jproto._wire.string_list")
