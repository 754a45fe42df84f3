"""`ProtocolStringList`."""

from __future__ import annotations

from jproto._java.lists import FrozenList, JavaList
from jproto._wire import utf8
from jproto._wire.bytestring import ByteString


class StringList(FrozenList[str]):
    """Java's `ProtocolStringList`."""

    __slots__ = ()

    def asByteStringList(self) -> JavaList[ByteString]:
        return FrozenList(map(ByteString.copyFrom, map(utf8.bytes_of, self)))
