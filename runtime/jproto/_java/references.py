"""The types of the methods that are often passed unbound, as in `map(Entry.getKey)`.

pyright does not infer the arguments of a generic class from such a reference, unless the
method is a descriptor. Only type checkers read this module.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol, TypeVar, overload

from jproto._java.collection import JavaCollection
from jproto._java.map_views import Entry
from jproto._java.optional import Optional
from jproto._java.streams import Stream

T = TypeVar("T")


class GetKey(Protocol):
    def __call__(self, receiver: Entry[T, Any], /) -> T: ...
    @overload
    def __get__(self, instance: None, owner: type, /) -> GetKey: ...
    @overload
    def __get__(self, instance: Entry[T, Any], owner: type, /) -> Callable[[], T]: ...


class GetValue(Protocol):
    def __call__(self, receiver: Entry[Any, T], /) -> T: ...
    @overload
    def __get__(self, instance: None, owner: type, /) -> GetValue: ...
    @overload
    def __get__(self, instance: Entry[Any, T], owner: type, /) -> Callable[[], T]: ...


class Get(Protocol):
    def __call__(self, receiver: Optional[T], /) -> T: ...
    @overload
    def __get__(self, instance: None, owner: type, /) -> Get: ...
    @overload
    def __get__(self, instance: Optional[T], owner: type, /) -> Callable[[], T]: ...


class ToStream(Protocol):
    def __call__(self, receiver: JavaCollection[T], /) -> Stream[T]: ...
    @overload
    def __get__(self, instance: None, owner: type, /) -> ToStream: ...
    @overload
    def __get__(
        self, instance: JavaCollection[T], owner: type, /
    ) -> Callable[[], Stream[T]]: ...
