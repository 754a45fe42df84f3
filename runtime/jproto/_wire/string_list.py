"""`ProtocolStringList`, and the bytes of a string field."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jproto._java import sharing
from jproto._java.lists import FrozenList, JavaList, ScalarList
from jproto._wire import bytestring, utf8
from jproto._wire.bytestring import ByteString

if TYPE_CHECKING:
    # `ScalarList` starts from a bare `list`, whose items have no type.
    _Strings = JavaList[str]
else:
    _Strings = ScalarList[str]


def bytes_of(text: str) -> ByteString:
    """As in Java, one string gives the same object each time."""
    if not text:
        return ByteString.EMPTY
    known: ByteString | None = sharing.find(text, ByteString)
    if known is not None:
        return known
    return sharing.share(text, ByteString, bytestring.wrap(utf8.bytes_of(text)))


class ProtocolStringList(_Strings):
    """The values of a repeated string field."""

    __slots__ = ()

    def asByteStringList(self) -> JavaList[ByteString]:
        return ScalarList(map(bytes_of, self))


class StringList(FrozenList[str]):
    """The stored form of a `ProtocolStringList`."""

    shown_as = ProtocolStringList

    def asByteStringList(self) -> JavaList[ByteString]:
        """For the lists in older pickles, which have this class."""
        return ScalarList(map(bytes_of, self))
