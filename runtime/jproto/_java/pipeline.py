"""The operations that streams of objects and of numbers share."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, Self, TypeVar

from jproto._java import comparator
from jproto._java.iterators import JavaIterator
from jproto._java.objects import as_key, not_none
from jproto._lang import IllegalArgumentException, IllegalStateException

T = TypeVar("T")
U = TypeVar("U")


class Pipeline(Generic[T]):
    """Lazy, sequential and usable once. Python's `for` counts as that use.

    The stages are generators, not `map` and `filter`, which would end the stream
    silently if a user's function raised StopIteration.
    """

    __slots__ = ("_source",)

    def __init__(self, source: Iterable[T], /) -> None:
        self._source: Iterable[T] | None = source

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.__module__ = "jproto"

    def _take(self) -> Iterable[T]:
        source, self._source = self._source, None
        if source is None:
            raise IllegalStateException(
                "stream has already been operated upon or closed"
            )
        return source

    def _then(self, stage: Callable[[Iterable[T]], Iterable[T]]) -> Self:
        return type(self)(_deferred(stage, self._take()))

    def _mapped(self, mapper: Callable[[T], U]) -> Iterable[U]:
        not_none(mapper, "mapper")
        return _deferred(lambda items: (mapper(item) for item in items), self._take())

    def _flattened(self, mapper: Callable[[T], Iterable[U] | None]) -> Iterable[U]:
        parts = self._mapped(mapper)
        return (item for part in parts if part is not None for item in part)

    def __iter__(self) -> Iterator[T]:
        return iter(self._take())

    @classmethod
    def empty(cls) -> Self:
        return cls(())

    @classmethod
    def concat(cls, first: Pipeline[T], second: Pipeline[T], /) -> Self:
        parts = not_none(first, "first")._take(), not_none(second, "second")._take()
        return cls(itertools.chain(*parts))

    @classmethod
    def generate(cls, supplier: Callable[[], T], /) -> Self:
        not_none(supplier, "supplier")
        return cls(supplier() for _ in itertools.count())

    @classmethod
    def iterate(
        cls,
        seed: T,
        hasNextOrStep: Callable[[T], Any],
        step: Callable[[T], T] | None = None,
        /,
    ) -> Self:
        """`iterate(seed, step)` is endless; `iterate(seed, hasNext, step)` is not."""
        advance = not_none(step or hasNextOrStep, "step")

        def items(item: T) -> Iterator[T]:
            while step is None or hasNextOrStep(item):
                yield item
                item = advance(item)

        return cls(items(seed))

    def filter(self, predicate: Callable[[T], object], /) -> Self:
        not_none(predicate, "predicate")
        return self._then(lambda items: (item for item in items if predicate(item)))

    def peek(self, action: Callable[[T], object], /) -> Self:
        not_none(action, "action")

        def visit(item: T) -> T:
            action(item)
            return item

        return type(self)(self._mapped(visit))

    def distinct(self) -> Self:
        def first_of_each(items: Iterable[T]) -> Iterator[T]:
            seen = set()
            for item in items:
                key = as_key(item)
                if key not in seen:
                    seen.add(key)
                    yield item

        return self._then(first_of_each)

    def sorted(self, order: comparator.Order[T] | None = None, /) -> Self:
        return self._then(lambda items: comparator.sort(items, order))

    def limit(self, count: int, /) -> Self:
        _check_count(count)
        return self._then(lambda items: itertools.islice(items, count))

    def skip(self, count: int, /) -> Self:
        _check_count(count)
        return self._then(lambda items: itertools.islice(items, count, None))

    def takeWhile(self, predicate: Callable[[T], object], /) -> Self:
        not_none(predicate, "predicate")
        return self._then(lambda items: itertools.takewhile(predicate, items))

    def dropWhile(self, predicate: Callable[[T], object], /) -> Self:
        not_none(predicate, "predicate")
        return self._then(lambda items: itertools.dropwhile(predicate, items))

    def sequential(self) -> Self:
        return self

    def parallel(self) -> Self:
        """The stream itself: it always runs on the calling thread."""
        return self

    def unordered(self) -> Self:
        return self

    def isParallel(self) -> bool:
        return False

    def close(self) -> None:
        self._source = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def iterator(self) -> JavaIterator[T]:
        return JavaIterator(self)

    def forEach(self, action: Callable[[T], object], /) -> None:
        not_none(action, "action")
        for item in self:
            action(item)

    def forEachOrdered(self, action: Callable[[T], object], /) -> None:
        self.forEach(action)

    def toArray(self, generator: object = None, /) -> list[T]:
        """A new Python list. Java's argument only picks the array's type."""
        return list(self)

    def count(self) -> int:
        return sum(1 for _ in self)

    def anyMatch(self, predicate: Callable[[T], object], /) -> bool:
        return any(self._mapped(predicate))

    def allMatch(self, predicate: Callable[[T], object], /) -> bool:
        return all(self._mapped(predicate))

    def noneMatch(self, predicate: Callable[[T], object], /) -> bool:
        return not self.anyMatch(predicate)

    def _first(self) -> T | None:
        for item in self:
            return not_none(item, "The first element")
        return None

    def _fold(self, result: U, operator: Callable[[U, T], U]) -> U:
        not_none(operator, "operator")
        for item in self:
            result = operator(result, item)
        return result

    def _fold_from_first(self, operator: Callable[[T, T], T]) -> T | None:
        not_none(operator, "operator")
        items = iter(self)
        for first in items:
            return not_none(Pipeline(items)._fold(first, operator), "The result")
        return None

    def _gather(
        self, supplier: Callable[[], U], accumulator: Callable[[U, T], object]
    ) -> U:
        not_none(accumulator, "accumulator")
        container = not_none(supplier, "supplier")()
        for item in self:
            accumulator(container, item)
        return container


def varargs(arguments: tuple[Any, ...]) -> Iterable[Any]:
    """Java spreads an array over `T...`, as in `Stream.of(Color.values())`."""
    is_array = len(arguments) == 1 and type(arguments[0]) is list
    return arguments[0] if is_array else arguments


def _deferred(
    stage: Callable[[Iterable[T]], Iterable[U]], items: Iterable[T]
) -> Iterator[U]:
    """Leaves the source untouched until a terminal operation asks for an element."""
    yield from stage(items)


def _check_count(count: int) -> None:
    if not isinstance(not_none(count, "count"), int):
        raise TypeError(f"A count must be an int: {count!r}")
    if count < 0:
        raise IllegalArgumentException(str(count))
