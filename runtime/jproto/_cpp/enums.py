"""The helper functions of an enum, whose values are plain ints."""

from __future__ import annotations

from jproto._cpp.arguments import whole
from jproto._cpp.arrays import BytePointer, Text, contents, string
from jproto._cpp.descriptors import DescriptorPointer
from jproto._cpp.streams import IntTarget, put_int
from jproto._java.lazy import lazy
from jproto._message.files import file_of
from jproto._reflect.descriptors import EnumDescriptor


class Enum:
    def __init__(self, module: str, full_name: str) -> None:
        """`module` is that of the enum's file; it loads when a helper is called."""
        self._module, self._full_name = module, full_name

    @lazy
    def _descriptor(self) -> EnumDescriptor:
        file = file_of(self._module)
        found: EnumDescriptor = file.find(self._full_name, "findEnumTypeByName")
        return found

    def descriptor(self) -> DescriptorPointer[EnumDescriptor]:
        return DescriptorPointer(self._descriptor)

    def IsValid(self, number: int, /) -> bool:
        return self._descriptor.findValueByNumber(whole(number)) is not None

    def Name(self, number: int, /) -> BytePointer:
        """The first name of `number`; empty if it has none."""
        value = self._descriptor.findValueByNumber(whole(number))
        return string(value.getName().encode() if value else b"")

    def Parse(self, name: Text, target: IntTarget, /) -> bool:
        """Put the number of `name` into `target`, or return False."""
        value = self._descriptor.findValueByName(contents(name).decode("latin-1"))
        if value is not None:
            put_int(target, value.getNumber())
        return value is not None
