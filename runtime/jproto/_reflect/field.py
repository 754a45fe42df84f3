"""`FieldDescriptor`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeAlias

from jproto._class_modules import LazyModule
from jproto._deprecation import deprecated
from jproto._java.lists import FixedList
from jproto._java.objects import not_none
from jproto._lang import IllegalArgumentException, UnsupportedOperationException
from jproto._reflect import field_types
from jproto._reflect.declarations import Declaration
from jproto._reflect.defaults import default_value
from jproto._reflect.features import EDITION_2023, EDITION_PROTO2, Features
from jproto._reflect.field_types import TYPE_BY_NUMBER
from jproto._reflect.generic import GenericDescriptor
from jproto._reflect.protos import DescriptorProtos

if TYPE_CHECKING:
    from jproto._reflect import enum as _enum
    from jproto._reflect import file as _file
    from jproto._reflect import message as _message
    from jproto._reflect import oneof as _oneof
    from jproto._wire import wire_format as _wire_format
else:
    _enum = LazyModule("jproto._reflect.enum")
    _file = LazyModule("jproto._reflect.file")
    _message = LazyModule("jproto._reflect.message")
    _oneof = LazyModule("jproto._reflect.oneof")
    _wire_format = LazyModule("jproto._wire.wire_format")

_LABEL_OPTIONAL, _LABEL_REQUIRED, _LABEL_REPEATED = 1, 2, 3
_MESSAGE = field_types.Type.MESSAGE
_GROUP = field_types.Type.GROUP
_STRING = field_types.Type.STRING
_EMPTY_LIST: FixedList[Any] = FixedList()


class FieldDescriptor(GenericDescriptor):
    """Describes a field of a message, or an extension."""

    __slots__ = (
        "_attachments",
        "_checks_utf8",
        "_closed_enum",
        "_containing_type",
        "_default",
        "_enum_type",
        "_extension",
        "_features",
        "_has_presence",
        "_index",
        "_json_name",
        "_map",
        "_message_type",
        "_number",
        "_oneof",
        "_packed",
        "_parent",
        "_pb",
        "_repeated",
        "_required",
        "_type",
    )

    Type: TypeAlias = field_types.Type
    JavaType: TypeAlias = field_types.JavaType

    _containing_type: _message.Descriptor

    def __init__(
        self,
        pb: Declaration,
        parent: _message.Descriptor | _file.FileDescriptor,
        index: int,
        oneof: _oneof.OneofDescriptor | None = None,
        *,
        extension: bool = False,
    ) -> None:
        self._pb = pb
        self._parent = parent
        self._index = index
        self._oneof = oneof
        self._extension = extension
        if extension:
            self._attachments: dict[Any, Any] = {}
        self._file = parent._file
        self._name = name = pb.name
        self._full_name = parent._prefix + name
        self._number: int = pb.number
        self._features: Features = (oneof or parent)._features.within(pb)
        self._default: Any = None
        self._json_name: str | None = None

    def _link(
        self,
        containing_type: _message.Descriptor,
        message_type: _message.Descriptor | None,
        enum_type: _enum.EnumDescriptor | None,
    ) -> None:
        """Work out everything that depends on the types that the field names."""
        pb, features = self._pb, self._features
        self._containing_type = containing_type
        self._message_type = message_type
        self._enum_type = enum_type

        label = pb.label
        repeated: bool = label == _LABEL_REPEATED
        self._repeated = repeated
        self._required = features.required
        field_type = TYPE_BY_NUMBER[pb.type]
        of_entries = False
        if message_type is not None:
            of_entries = message_type._map_entry
            if field_type is not _GROUP:
                in_map = of_entries or containing_type._map_entry
                field_type = _GROUP if features.delimited and not in_map else _MESSAGE
        elif enum_type is not None:
            field_type = field_types.Type.ENUM
        self._type = field_type

        packed = features.packed
        if self._file._edition < EDITION_2023:
            self._required |= label == _LABEL_REQUIRED
            if repeated and pb.has("options") and pb.options.has("packed"):
                packed = pb.options.packed
        self._packed = repeated and packed and field_type._packable
        self._map = repeated and of_entries and field_type is _MESSAGE
        self._has_presence = not repeated and (
            not features.implicit_presence
            or self._required
            or self._extension
            or message_type is not None
            or self._oneof is not None
            or pb.proto3_optional
        )
        self._checks_utf8 = field_type is _STRING and (
            features.verify_utf8
            or features.java_verify_utf8
            or containing_type._map_entry
        )
        # Java's own features do not count in a file that is built without imports.
        file = self._file
        is_alone = not file._dependencies and file._generated_extensions is None
        self._closed_enum = enum_type is not None and (
            (features.java_closed_enum and not is_alone)
            or enum_type._features.closed_enum
        )

    def _route(self) -> tuple[GenericDescriptor, str, int]:
        method = "getExtension" if self._extension else "getField"
        return self._parent, method, self._index

    def getIndex(self) -> int:
        """The position among the fields, or the extensions, of the same scope."""
        return self._index

    def getNumber(self) -> int:
        return self._number

    def getJsonName(self) -> str:
        if self._json_name is None:
            if self._pb.has("json_name"):
                self._json_name = self._pb.json_name
            else:
                first, *rest = self._name.split("_")
                raised = [word[:1].upper() + word[1:] for word in rest]
                self._json_name = first + "".join(raised)
        return self._json_name

    def getType(self) -> field_types.Type:
        """The type; `GROUP` also for a message with delimited encoding."""
        return self._type

    def getJavaType(self) -> field_types.JavaType:
        return self._type._java_type

    def getLiteType(self) -> _wire_format.WireFormat.FieldType:
        from jproto._wire.wire_format import WireFormat

        return WireFormat.FieldType.valueOf(self._type.name())

    def getLiteJavaType(self) -> _wire_format.WireFormat.JavaType:
        return self.getLiteType().getJavaType()

    def needsUtf8Check(self) -> bool:
        return self._checks_utf8

    def isMapField(self) -> bool:
        return self._map

    def isRequired(self) -> bool:
        return self._required

    @deprecated("Use not isRequired() and not isRepeated().")
    def isOptional(self) -> bool:
        return bool(self._pb.label == _LABEL_OPTIONAL) and not self._required

    @deprecated("Use hasPresence().")
    def hasOptionalKeyword(self) -> bool:
        """Whether the declaration starts with `optional`."""
        return bool(self._pb.proto3_optional) or (
            self._file._edition == EDITION_PROTO2
            and self._pb.label == _LABEL_OPTIONAL
            and self._oneof is None
        )

    def isRepeated(self) -> bool:
        return self._repeated

    def isPacked(self) -> bool:
        return self._packed

    def isPackable(self) -> bool:
        return self._repeated and self._type._packable

    def isExtension(self) -> bool:
        return self._extension

    def hasPresence(self) -> bool:
        """Whether an unset field differs from one that is set to its default."""
        return self._has_presence

    def hasDefaultValue(self) -> bool:
        """Whether the schema declares a default."""
        return self._pb.has("default_value")

    def getDefaultValue(self) -> Any:
        """The value of the field when it is unset. Message fields have none."""
        if self._default is None:
            if self._message_type is not None:
                raise UnsupportedOperationException(
                    "FieldDescriptor.getDefaultValue() called on an embedded message field."
                )
            self._default = _EMPTY_LIST if self._repeated else default_value(self)
        return self._default

    def getContainingType(self) -> _message.Descriptor:
        """The message that holds the field: for an extension, the extended one."""
        return self._containing_type

    def getContainingOneof(self) -> _oneof.OneofDescriptor | None:
        return self._oneof

    def getRealContainingOneof(self) -> _oneof.OneofDescriptor | None:
        """The oneof, unless it only stands for proto3's `optional`."""
        oneof = self._oneof
        return None if oneof is None or oneof._synthetic else oneof

    def getExtensionScope(self) -> _message.Descriptor | None:
        """The message in which the extension is declared, if any."""
        if not self._extension:
            raise self._is_not("an extension")
        return self._parent._as_message()

    def getMessageType(self) -> _message.Descriptor:
        if self._message_type is None:
            raise self._is_not("of message type")
        return self._message_type

    def getEnumType(self) -> _enum.EnumDescriptor:
        if self._enum_type is None:
            raise self._is_not("of enum type")
        return self._enum_type

    def _is_not(self, what: str) -> UnsupportedOperationException:
        return UnsupportedOperationException(
            f"This field is not {what}. ({self._full_name})"
        )

    def legacyEnumFieldTreatedAsClosed(self) -> bool:
        """Whether an unknown number goes to the unknown fields."""
        return self._closed_enum

    def _is_named_by_its_type(self) -> bool:
        """The text format names a MessageSet's item so."""
        return (
            self._containing_type._message_set
            and self.isOptional()
            and self._message_type is self._parent
        )

    def toProto(self) -> DescriptorProtos.FieldDescriptorProto:
        scope = self._parent._as_message()
        if scope is None or self._extension:
            return self._parent.toProto().getExtension(self._index)
        return scope.toProto().getField(self._index)

    def getOptions(self) -> DescriptorProtos.FieldOptions:
        options: DescriptorProtos.FieldOptions = self._options()
        return options

    def toString(self) -> str:
        return self._full_name

    def compareTo(self, other: FieldDescriptor, /) -> int:
        """Orders the fields of one message by number."""
        if not isinstance(not_none(other, "other"), FieldDescriptor):
            raise TypeError(f"Cannot compare {self!r} with {other!r}")
        if other._containing_type is not self._containing_type:
            raise IllegalArgumentException(
                "FieldDescriptors can only be compared to other FieldDescriptors "
                "for fields of the same message type."
            )
        return self._number - other._number

    def __lt__(self, other: FieldDescriptor) -> bool:
        return self.compareTo(other) < 0

    def __le__(self, other: FieldDescriptor) -> bool:
        return self.compareTo(other) <= 0
