"""`OneofDescriptor`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jproto._class_modules import LazyModule
from jproto._deprecation import deprecated
from jproto._java.lists import FixedList, JavaList
from jproto._reflect.declarations import Declaration
from jproto._reflect.features import Features
from jproto._reflect.generic import GenericDescriptor
from jproto._reflect.protos import DescriptorProtos

if TYPE_CHECKING:
    from jproto._reflect import field as _field
    from jproto._reflect import message as _message
else:
    _field = LazyModule("jproto._reflect.field")
    _message = LazyModule("jproto._reflect.message")


class OneofDescriptor(GenericDescriptor):
    """Describes a oneof."""

    __slots__ = ("_features", "_fields", "_index", "_parent", "_synthetic")

    def __init__(
        self, pb: Declaration, parent: _message.Descriptor, index: int
    ) -> None:
        self._parent = parent
        self._index = index
        self._file = parent._file
        self._name = pb.name
        self._full_name = parent._prefix + self._name
        self._features: Features = parent._features.within(pb)

    def _link(self, fields: list[_field.FieldDescriptor]) -> None:
        self._fields = FixedList(fields)
        self._synthetic = len(fields) == 1 and fields[0]._pb.proto3_optional

    def _route(self) -> tuple[GenericDescriptor, str, int]:
        return self._parent, "getOneof", self._index

    def getIndex(self) -> int:
        return self._index

    def getContainingType(self) -> _message.Descriptor:
        return self._parent

    def getFields(self) -> JavaList[_field.FieldDescriptor]:
        return self._fields

    def getFieldCount(self) -> int:
        return len(self._fields)

    def getField(self, index: int, /) -> _field.FieldDescriptor:
        return self._fields.get(index)

    @deprecated("Use Descriptor.getRealOneofs() or getRealContainingOneof().")
    def isSynthetic(self) -> bool:
        """Whether protoc made it up for a proto3 field that is `optional`."""
        return bool(self._synthetic)

    def toProto(self) -> DescriptorProtos.OneofDescriptorProto:
        return self._parent.toProto().getOneofDecl(self._index)

    def getOptions(self) -> DescriptorProtos.OneofOptions:
        options: DescriptorProtos.OneofOptions = self._options()
        return options
