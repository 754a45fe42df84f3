"""`Descriptor`, which describes a message type."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jproto._class_modules import LazyModule
from jproto._java.lists import FixedList, JavaList
from jproto._java.objects import not_none
from jproto._reflect.declarations import Declaration
from jproto._reflect.enum import EnumDescriptor
from jproto._reflect.features import Features
from jproto._reflect.field import FieldDescriptor
from jproto._reflect.generic import GenericDescriptor
from jproto._reflect.linking import link_fields
from jproto._reflect.oneof import OneofDescriptor
from jproto._reflect.protos import DescriptorProtos

if TYPE_CHECKING:
    from jproto._reflect import file as _file
else:
    _file = LazyModule("jproto._reflect.file")


class _Members:
    """A message's fields, oneofs and nested extensions, indexed."""

    __slots__ = (
        "by_name",
        "by_number",
        "extensions",
        "fields",
        "oneofs",
        "real_oneofs",
    )

    def __init__(self, message: Descriptor) -> None:
        pb = message._pb
        self.oneofs = FixedList(
            [OneofDescriptor(o, message, i) for i, o in enumerate(pb.oneof_decl)]
        )
        choices: list[list[FieldDescriptor]] = [[] for _ in self.oneofs]
        fields = []
        for index, field_pb in enumerate(pb.field):
            oneof = None
            # An index out of range is for validation to report.
            if choices and field_pb.has("oneof_index"):
                if 0 <= field_pb.oneof_index < len(choices):
                    oneof = self.oneofs[field_pb.oneof_index]
            fields.append(FieldDescriptor(field_pb, message, index, oneof))
            if oneof is not None:
                choices[oneof._index].append(fields[-1])
        for oneof, members in zip(self.oneofs, choices, strict=True):
            oneof._link(members)

        self.fields = FixedList(fields)
        self.real_oneofs = FixedList([o for o in self.oneofs if not o._synthetic])
        self.extensions = FixedList(
            [
                FieldDescriptor(extension, message, index, extension=True)
                for index, extension in enumerate(pb.extension)
            ]
        )
        self.by_number = {field._number: field for field in fields}
        self.by_name = {field._name: field for field in (*fields, *self.extensions)}
        # `buildFrom` links the fields of other files itself, as it checks them.
        if message._file._generated_extensions is not None:
            link_fields(message, self.by_name.values())


class Descriptor(GenericDescriptor):
    """Describes a message type. Its fields are worked out when first asked for."""

    __slots__ = (
        "_attachments",
        "_enum_types",
        "_features",
        "_index",
        "_map_entry",
        "_members",
        "_message_set",
        "_nested_types",
        "_parent",
        "_pb",
        "_prefix",
    )

    def __init__(
        self,
        pb: Declaration,
        parent: Descriptor | _file.FileDescriptor,
        index: int,
    ) -> None:
        self._pb = pb
        self._parent = parent
        self._index = index
        self._file = parent._file
        self._name = pb.name
        self._full_name = parent._prefix + self._name
        self._prefix: str = self._full_name + "."
        self._features: Features = parent._features
        self._map_entry = self._message_set = False
        if pb.has("options"):
            self._features = self._features.within(pb)
            self._map_entry = pb.options.map_entry
            self._message_set = pb.options.message_set_wire_format
        self._members: _Members | None = None
        self._attachments: dict[Any, Any] = {}
        self._file._messages[self._full_name] = self
        self._nested_types: JavaList[Descriptor] = FixedList(
            [Descriptor(nested, self, i) for i, nested in enumerate(pb.nested_type)]
        )
        self._enum_types: JavaList[EnumDescriptor] = FixedList(
            [EnumDescriptor(enum, self, i) for i, enum in enumerate(pb.enum_type)]
        )

    def _load(self) -> _Members:
        self._members = members = self._file._publish(self, _Members(self))
        return members

    def _as_message(self) -> Descriptor:
        return self

    def _route(self) -> tuple[GenericDescriptor, str, int]:
        method = "getMessageType" if self._parent is self._file else "getNestedType"
        return self._parent, method, self._index

    def getIndex(self) -> int:
        return self._index

    def getContainingType(self) -> Descriptor | None:
        return self._parent._as_message()

    def isPlaceholder(self) -> bool:
        """Whether this stands in for a type from an unknown dependency."""
        return self._file._placeholder

    def getFields(self) -> JavaList[FieldDescriptor]:
        """The fields, in declaration order."""
        return (self._members or self._load()).fields

    def getFieldCount(self) -> int:
        return len(self.getFields())

    def getField(self, index: int, /) -> FieldDescriptor:
        return self.getFields().get(index)

    def findFieldByName(self, name: str, /) -> FieldDescriptor | None:
        """The field, or the extension declared in this message, or None."""
        return (self._members or self._load()).by_name.get(name)

    def findFieldByNumber(self, number: int, /) -> FieldDescriptor | None:
        return (self._members or self._load()).by_number.get(number)

    def getOneofs(self) -> JavaList[OneofDescriptor]:
        return (self._members or self._load()).oneofs

    def getOneofCount(self) -> int:
        return len(self.getOneofs())

    def getOneof(self, index: int, /) -> OneofDescriptor:
        return self.getOneofs().get(index)

    def getRealOneofs(self) -> JavaList[OneofDescriptor]:
        """The oneofs, without those that stand for proto3's `optional`."""
        return (self._members or self._load()).real_oneofs

    def getRealOneofCount(self) -> int:
        return len(self.getRealOneofs())

    def getRealOneof(self, index: int, /) -> OneofDescriptor:
        return self.getRealOneofs().get(index)

    def getExtensions(self) -> JavaList[FieldDescriptor]:
        """The extensions declared in this message, whichever type they extend."""
        return (self._members or self._load()).extensions

    def getExtensionCount(self) -> int:
        return len(self.getExtensions())

    def getExtension(self, index: int, /) -> FieldDescriptor:
        return self.getExtensions().get(index)

    def getNestedTypes(self) -> JavaList[Descriptor]:
        return self._nested_types

    def getNestedTypeCount(self) -> int:
        return len(self._nested_types)

    def getNestedType(self, index: int, /) -> Descriptor:
        return self._nested_types.get(index)

    def findNestedTypeByName(self, name: str, /) -> Descriptor | None:
        return self._file._messages.get(f"{self._prefix}{name}")

    def getEnumTypes(self) -> JavaList[EnumDescriptor]:
        return self._enum_types

    def getEnumTypeCount(self) -> int:
        return len(self._enum_types)

    def getEnumType(self, index: int, /) -> EnumDescriptor:
        return self._enum_types.get(index)

    def findEnumTypeByName(self, name: str, /) -> EnumDescriptor | None:
        return self._file._enums.get(f"{self._prefix}{name}")

    def isExtendable(self) -> bool:
        return bool(self._pb.extension_range)

    def isExtensionNumber(self, number: int, /) -> bool:
        return any(span.start <= number < span.end for span in self._pb.extension_range)

    def isReservedNumber(self, number: int, /) -> bool:
        return any(span.start <= number < span.end for span in self._pb.reserved_range)

    def isReservedName(self, name: str, /) -> bool:
        return not_none(name, "name") in self._pb.reserved_name

    def toProto(self) -> DescriptorProtos.DescriptorProto:
        if isinstance(self._parent, Descriptor):
            return self._parent.toProto().getNestedType(self._index)
        return self._file.toProto().getMessageType(self._index)

    def getOptions(self) -> DescriptorProtos.MessageOptions:
        options: DescriptorProtos.MessageOptions = self._options()
        return options
