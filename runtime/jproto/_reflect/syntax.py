"""`FileDescriptor.Syntax` of protobuf-java 3."""

from __future__ import annotations

from typing import ClassVar

from jproto._deprecation import deprecated
from jproto._java.enums import JavaEnum, new_constant
from jproto._reflect.generic import PUBLIC_MODULE


@deprecated("Ask for a behaviour instead, as with hasPresence() or isClosed().")
class Syntax(JavaEnum):
    """The keyword that a file starts with."""

    __module__ = PUBLIC_MODULE
    __qualname__ = "FileDescriptor.Syntax"

    UNKNOWN: ClassVar[Syntax]
    PROTO2: ClassVar[Syntax]
    PROTO3: ClassVar[Syntax]
    EDITIONS: ClassVar[Syntax]


for _name in ("UNKNOWN", "PROTO2", "PROTO3", "EDITIONS"):
    setattr(Syntax, _name, new_constant(Syntax, _name))
