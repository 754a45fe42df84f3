"""`java.util.Map` as a Python mapping."""

from __future__ import annotations

from collections.abc import Callable, ItemsView, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeVar, overload

from jproto._class_modules import LazyModule
from jproto._java.objects import equal, not_none, read_only, to_int32
from jproto._lang import ABSENT, UnsupportedOperationException

if TYPE_CHECKING:
    from jproto._java import map_views as _map_views

    _Mapping = Mapping
else:
    # ABCMeta would slow down isinstance, so the class is registered instead.
    _Mapping = Generic
    _map_views = LazyModule("jproto._java.map_views")

K = TypeVar("K")
V = TypeVar("V")
T = TypeVar("T")


class JavaMap(_Mapping[K, V]):
    """A read-only mapping with Java's methods. It shows `data` without copying it."""

    __slots__ = ("_data",)

    _is_read_only = True

    def __init__(self, data: dict[Any, Any]) -> None:
        self._data = data

    def __len__(self) -> int:
        return len(self._data)

    def __iter__(self) -> Iterator[K]:
        return iter(self._data)

    def __contains__(self, key: object) -> bool:
        return key in self._data

    def __getitem__(self, key: K) -> V:
        value: V = self._data[key]
        return value

    def _values(self) -> Iterable[V]:
        return self._data.values()

    def _pairs(self) -> Iterator[tuple[K, V]]:
        return zip(self._data, self._values(), strict=True)

    def _entries(self) -> Iterator[_map_views.Entry[K, V]]:
        from jproto._java.map_views import Entry

        return map(Entry, self._pairs())

    @overload
    def get(self, key: K, /) -> V | None: ...
    @overload
    def get(self, key: K, default: V, /) -> V: ...
    @overload
    def get(self, key: K, default: T, /) -> V | T: ...
    def get(self, key: K, default: object = None, /) -> object:
        """The value of `key`; if it has none, `default` or None.

        Overloads:
            get(key)
            get(key, default)
        """
        return self._data.get(key, default)

    def getOrDefault(self, key: K, default: T, /) -> V | T:
        return self.get(key, default)

    def size(self) -> int:
        return len(self._data)

    def isEmpty(self) -> bool:
        return not self._data

    def containsKey(self, key: object, /) -> bool:
        return key in self

    def containsValue(self, value: object, /) -> bool:
        return value in self.values()

    def keySet(self) -> _map_views.KeySet[K]:
        from jproto._java.map_views import KeySet

        return KeySet(self)

    def values(self) -> _map_views.Values[V]:
        from jproto._java.map_views import Values

        return Values(self)

    def entrySet(self) -> _map_views.EntrySet[K, V]:
        from jproto._java.map_views import EntrySet

        return EntrySet(self)

    def keys(self) -> _map_views.KeySet[K]:
        return self.keySet()

    def items(self) -> ItemsView[K, V]:
        return self.entrySet()  # type: ignore[return-value]  # A registered subclass.

    def forEach(self, action: Callable[[K, V], object], /) -> None:
        not_none(action, "action")
        for key, value in list(self._pairs()):
            action(key, value)

    def equals(self, other: object, /) -> bool:
        return self == other

    def hashCode(self) -> int:
        return to_int32(sum(entry.hashCode() for entry in self._entries()))

    def toString(self) -> str:
        return f"{{{', '.join(map(str, self._entries()))}}}"

    def __str__(self) -> str:
        return self.toString()

    def __repr__(self) -> str:
        return repr(dict(self._pairs()))

    def __reversed__(self) -> Iterator[K]:
        keys: dict[K, Any] = self._data
        return reversed(keys)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Mapping):
            return NotImplemented
        return len(self) == len(other) and all(
            equal(self.get(key, ABSENT), value) for key, value in other.items()
        )

    def __hash__(self) -> int:
        return hash(frozenset(self._entries()))

    def __reduce__(self) -> tuple[Any, ...]:
        return JavaMap, (dict(self._pairs()),)

    # Every mutator is written in terms of these three, which a writable map overrides.

    def _check_writable(self) -> None:
        read_only(self)

    def _stored_key(self, key: Any) -> Any:
        return key

    def _stored_value(self, value: Any) -> Any:
        return value

    def put(self, key: K, value: V, /) -> V | None:
        self._check_writable()
        stored_key, stored_value = self._stored_key(key), self._stored_value(value)
        previous = self.get(stored_key)
        self._data[stored_key] = stored_value
        return previous

    def putAll(self, entries: Mapping[K, V], /) -> None:
        self._check_writable()
        # Checked first, so that a bad entry adds nothing.
        checked = {
            self._stored_key(key): self._stored_value(value)
            for key, value in not_none(entries, "entries").items()
        }
        self._data.update(checked)

    def putIfAbsent(self, key: K, value: V, /) -> V | None:
        self._check_writable()
        previous = self.get(key)
        return self.put(key, value) if previous is None else previous

    @overload
    def remove(self, key: object, /) -> V | None: ...
    @overload
    def remove(self, key: object, value: object, /) -> bool: ...
    def remove(self, key: Any, value: object = ABSENT, /) -> object:
        """Remove `key`; given a `value`, only if it has that one.

        Overloads:
            remove(key)
            remove(key, value)
        """
        self._check_writable()
        present, previous = key in self, self.get(key)
        matches = present and (value is ABSENT or equal(previous, value))
        if matches:
            del self._data[self._stored_key(key)]
        return previous if value is ABSENT else matches

    @overload
    def replace(self, key: K, value: V, /) -> V | None: ...
    @overload
    def replace(self, key: K, expected: V, value: V, /) -> bool: ...
    def replace(self, key: K, expected_or_value: V, value: V = ABSENT, /) -> object:
        """Change the value of `key`, if it has one, or has the `expected` one.

        Overloads:
            replace(key, value)
            replace(key, expected, value)
        """
        self._check_writable()
        if value is ABSENT:
            return self.put(key, expected_or_value) if key in self else None
        matches = equal(self.get(key, ABSENT), expected_or_value)
        if matches:
            self.put(key, value)
        return matches

    def replaceAll(self, function: Callable[[K, V], V], /) -> None:
        self._check_writable()
        not_none(function, "function")
        self.forEach(lambda key, value: self.put(key, function(key, value)))

    def compute(
        self, key: K, function: Callable[[K, V | None], V | None], /
    ) -> V | None:
        self._check_writable()
        value = not_none(function, "function")(key, self.get(key))
        if value is None:
            self.remove(key)
        else:
            self.put(key, value)
        return value

    def computeIfAbsent(self, key: K, function: Callable[[K], V], /) -> V:
        self._check_writable()
        not_none(function, "function")
        present = self.get(key)
        if present is not None:
            return present
        value = function(key)
        if value is not None:
            self.put(key, value)
        return value

    def computeIfPresent(
        self, key: K, function: Callable[[K, V], V | None], /
    ) -> V | None:
        self._check_writable()
        not_none(function, "function")
        old = self.get(key)
        return None if old is None else self.compute(key, lambda *_: function(key, old))

    def merge(
        self, key: K, value: V, function: Callable[[V, V], V | None], /
    ) -> V | None:
        self._check_writable()
        not_none(function, "function")
        not_none(value, "value")
        return self.compute(
            key, lambda _, old: value if old is None else function(old, value)
        )

    def clear(self) -> None:
        self._check_writable()
        self._data.clear()

    if not TYPE_CHECKING:
        # Hidden, so that a type checker reports these before they fail.
        __setitem__ = __delitem__ = read_only
        pop = popitem = setdefault = update = read_only


Mapping.register(JavaMap)


class MapView(JavaMap[K, V]):
    """Shows each value of `data` through `convert`."""

    __slots__ = ("_convert",)

    def __init__(self, data: dict[Any, Any], convert: Callable[[Any], V]) -> None:
        self._data = data
        self._convert = convert

    def __getitem__(self, key: K) -> V:
        return self._convert(self._data[key])

    def _values(self) -> Iterable[V]:
        return map(self._convert, self._data.values())

    if not TYPE_CHECKING:

        def get(self, key, default=None, /):
            return self[key] if key in self._data else default


class WritableMap(JavaMap[K, V]):
    """Adds Python's mutators to a map that allows Java's."""

    __slots__ = ()

    _is_read_only = False

    def _check_writable(self) -> None:
        pass

    def _entries(self) -> Iterator[_map_views.Entry[K, V]]:
        from jproto._java.map_views import WritableEntry

        for pair in self._pairs():
            entry: WritableEntry[K, V] = WritableEntry(pair)
            entry._map = self
            yield entry

    def __setitem__(self, key: K, value: V) -> None:
        self.put(key, value)

    def __delitem__(self, key: K) -> None:
        self.pop(key)

    def pop(self, key: K, default: T = ABSENT, /) -> V | T:
        value = self[key] if default is ABSENT else self.get(key, default)
        self.remove(key)
        return value

    def popitem(self) -> tuple[K, V]:
        for key in reversed(self):
            return key, self.pop(key)
        raise KeyError("the map is empty")

    def setdefault(self, key: K, default: V, /) -> V:
        self.putIfAbsent(key, default)
        return self[self._stored_key(key)]

    def update(self, entries: Mapping[K, V] | Iterable[tuple[K, V]], /) -> None:
        self.putAll(dict(entries))


def _unchanged(value: T) -> T:
    return value


class MutableMapView(WritableMap[K, V], MapView[K, V]):
    """Writes checked entries through to `data` for as long as `is_open()`."""

    __slots__ = ("_check_key", "_check_value", "_is_open")

    def __init__(
        self,
        data: dict[Any, Any],
        check_key: Callable[[Any], Any],
        check_value: Callable[[Any], Any],
        is_open: Callable[[], bool],
        convert: Callable[[Any], V] | None = None,
    ) -> None:
        super().__init__(data, convert or _unchanged)
        self._check_key = check_key
        self._check_value = check_value
        self._is_open = is_open

    def _check_writable(self) -> None:
        if not self._is_open():
            raise UnsupportedOperationException(
                "This map became read-only when its builder was built"
            )

    def _stored_key(self, key: Any) -> Any:
        return self._check_key(key)

    def _stored_value(self, value: Any) -> Any:
        return self._check_value(value)
