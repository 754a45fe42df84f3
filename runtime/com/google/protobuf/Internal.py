"""`com.google.protobuf.Internal`."""

from typing import TypeAlias

from jproto._message import enums

EnumLite: TypeAlias = enums.EnumLite
EnumLiteMap: TypeAlias = enums.EnumLiteMap


class Internal:
    """The two interfaces that code which handles any enum names."""

    EnumLite: TypeAlias = enums.EnumLite
    EnumLiteMap: TypeAlias = enums.EnumLiteMap
