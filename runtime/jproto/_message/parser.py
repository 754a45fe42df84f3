"""`Parser`, the parsing methods of a message class as an object."""

from __future__ import annotations

from collections.abc import Callable
from typing import IO, Any, Generic, TypeVar, overload

from jproto._layout.layout import Layout
from jproto._message import parsing
from jproto._message.parsing import Buffer, Registry, Source
from jproto._wire import io
from jproto._wire.errors import InvalidProtocolBufferException

M_co = TypeVar("M_co", covariant=True)


class Parser(Generic[M_co]):
    """Parses one type of message. The partial forms allow missing required fields."""

    __slots__ = ("_type",)

    def __init__(self, message_type: Layout) -> None:
        self._type = message_type

    @overload
    def parseFrom(self, source: Source, registry: Registry = None, /) -> M_co: ...
    @overload
    def parseFrom(
        self, data: Buffer, offset: int, length: int, registry: Registry = None, /
    ) -> M_co: ...
    def parseFrom(self, source: Any, /, *rest: Any) -> Any:
        """Parse a whole source, or a part of some bytes.

        Overloads:
            parseFrom(source, registry=None)
            parseFrom(data, offset, length, registry=None)
        """
        return self._run(parsing.parse, source, rest)

    @overload
    def parsePartialFrom(
        self, source: Source, registry: Registry = None, /
    ) -> M_co: ...
    @overload
    def parsePartialFrom(
        self, data: Buffer, offset: int, length: int, registry: Registry = None, /
    ) -> M_co: ...
    def parsePartialFrom(self, source: Any, /, *rest: Any) -> Any:
        """As `parseFrom`, even if required fields are missing.

        Overloads:
            parsePartialFrom(source, registry=None)
            parsePartialFrom(data, offset, length, registry=None)
        """
        return self._run(parsing.parse_partial, source, rest)

    def _run(self, parse: Callable[..., Any], source: Any, rest: Any) -> Any:
        """Unlike a message class, a parser wraps the error of a stream."""
        try:
            return parse(self._type, *parsing.source_and_registry(source, rest))
        except InvalidProtocolBufferException:
            raise
        except OSError as error:
            wrapped = InvalidProtocolBufferException(error)
            raise wrapped.setUnfinishedMessage(self._type.default) from error

    def parseDelimitedFrom(
        self, stream: IO[bytes], registry: Registry = None, /
    ) -> M_co | None:
        """The next size-prefixed message, or None at the end of the stream."""
        data = io.read_delimited(stream, wrapping=True)
        return None if data is None else self.parseFrom(data, registry)

    def parsePartialDelimitedFrom(
        self, stream: IO[bytes], registry: Registry = None, /
    ) -> M_co | None:
        data = io.read_delimited(stream, wrapping=True)
        return None if data is None else self.parsePartialFrom(data, registry)

    def __reduce__(self) -> tuple[Any, ...]:
        from operator import methodcaller

        return methodcaller("getParserForType"), (self._type.default,)
