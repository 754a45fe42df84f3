"""`LegacyDescriptorsUtil`, protobuf-java 3's way round its own deprecations."""

from __future__ import annotations

from typing import ClassVar, Self

from jproto._java.enums import JavaEnum, new_constant
from jproto._java.objects import not_none
from jproto._lang import IllegalArgumentException
from jproto._reflect.descriptors import FieldDescriptor, FileDescriptor, OneofDescriptor


class LegacyDescriptorsUtil:
    """Tells how things are declared in proto2 and proto3."""

    class LegacyFileDescriptor:
        class Syntax(JavaEnum):
            UNKNOWN: ClassVar[Self]
            PROTO2: ClassVar[Self]
            PROTO3: ClassVar[Self]

        @classmethod
        def getSyntax(
            cls, file: FileDescriptor, /
        ) -> LegacyDescriptorsUtil.LegacyFileDescriptor.Syntax:
            name = not_none(file, "file").getSyntax().name()
            if name == "EDITIONS":
                raise IllegalArgumentException("Unexpected syntax")
            return cls.Syntax.valueOf(name)

    class LegacyFieldDescriptor:
        @staticmethod
        def hasOptionalKeyword(field: FieldDescriptor, /) -> bool:
            return not_none(field, "field").hasOptionalKeyword()

    class LegacyOneofDescriptor:
        @staticmethod
        def isSynthetic(oneof: OneofDescriptor, /) -> bool:
            return not_none(oneof, "oneof").isSynthetic()


_Syntax = LegacyDescriptorsUtil.LegacyFileDescriptor.Syntax
for _name in ("UNKNOWN", "PROTO2", "PROTO3"):
    setattr(_Syntax, _name, new_constant(_Syntax, _name))
