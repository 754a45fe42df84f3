"""What a coded stream needs of builders and parsers. Only annotations load this."""

from __future__ import annotations

from typing import Any, Protocol, TypeVar

from jproto._wire.coded_input import CodedInputStream

M_co = TypeVar("M_co", covariant=True)


class Builder(Protocol):
    def mergeFrom(self, source: CodedInputStream, registry: Any, /) -> object: ...


class Parser(Protocol[M_co]):
    def parsePartialFrom(self, source: CodedInputStream, registry: Any, /) -> M_co: ...
