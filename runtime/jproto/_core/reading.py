"""What messages and builders share: the getters' slow paths, and reflection."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from jproto._core import checks, reflected, required
from jproto._java.lists import FrozenList, JavaList, ListView
from jproto._java.maps import JavaMap, MapView
from jproto._lang import (
    IllegalArgumentException,
    IndexOutOfBoundsException,
    NullPointerException,
    UnsupportedOperationException,
)
from jproto._reflect.descriptors import Descriptor, FieldDescriptor, OneofDescriptor
from jproto._wire.bytestring import ByteString
from jproto._wire.unknown_fields import UnknownFieldSet

if TYPE_CHECKING:
    from jproto._core.fields import Field
    from jproto._core.message import Message
    from jproto._core.message_type import MessageType


class MessageOrBuilder:
    """Reads the fields of a message or of a builder."""

    __slots__ = ()

    _type: ClassVar[MessageType]
    _v: Any
    """The source of numbers and strings: a `Values`, or a upb message."""
    _o: Any
    """The other fields, as far as they are ready; a falsy one needs the slow path."""

    _misuse: ClassVar[type[Exception]] = UnsupportedOperationException

    def _value(self, key: str) -> Any:
        """The stored form of any field, or its default."""
        raise NotImplementedError

    def _has(self, key: str) -> bool:
        raise NotImplementedError

    def _sequence(self, key: str) -> Any:
        """The items of a repeated field, to be used at once."""
        raise NotImplementedError

    def _dict(self, key: str) -> dict[Any, Any]:
        """The entries of a map, to be used at once."""
        raise NotImplementedError

    def _view(self) -> Message:
        """A message with the present contents."""
        raise NotImplementedError

    def _or_builder(self, key: str) -> Any:
        return self._value(key)

    def _or_builders(self, key: str) -> Any:
        return self._value(key)

    def _settled(self, item: Any) -> Any:
        """An item of a list or a map, where a builder may stand for its message."""
        return item

    def _count(self, key: str) -> int:
        return len(self._sequence(key))

    def _size_of(self, key: str) -> int:
        return len(self._dict(key))

    def _position(self, key: str, index: Any, size: int, slack: int = 0) -> int:
        """Check an index; an insertion has one more place to choose from."""
        if type(index) is not int:
            index = checks.as_int(self._type.fields[key], index, "an int index")
        if not 0 <= index < size + slack:
            raise IndexOutOfBoundsException(
                f"Index {index} out of bounds for length {size}"
            )
        position: int = index
        return position

    def _item_or_builder(self, key: str, index: int) -> Any:
        items = self._sequence(key)
        return items[self._position(key, index, len(items))]

    def _item(self, key: str, index: int) -> Any:
        return self._settled(self._item_or_builder(key, index))

    def _utf8(self, text: str) -> ByteString:
        return ByteString._wrap(checks.bytes_of(text))

    def _enums(self, key: str) -> JavaList[Any]:
        numbers = self._sequence(key)
        constants = self._type.fields[key].enum_class._by_number
        return ListView(lambda: numbers, constants.__getitem__)

    def _enum_map(self, key: str) -> JavaMap[Any, Any]:
        constants = self._type.fields[key].entry[1].enum_class._by_number
        return MapView(self._dict(key), constants.__getitem__)

    def _find(self, key: str, map_key: Any, default: Any = None) -> Any:
        keys = self._type.fields[key].entry[0]
        if type(map_key) is not keys.unchecked_type:
            map_key = keys.check(keys, map_key)
        found = self._dict(key).get(map_key)
        return default if found is None else self._settled(found)

    def _find_enum(self, key: str, map_key: Any, default: Any = None) -> Any:
        number = self._find(key, map_key)
        if number is None:
            return default
        return self._type.fields[key].entry[1].enum_class._by_number[number]

    def _found(self, value: Any) -> Any:
        if value is None:
            raise IllegalArgumentException()
        return value

    def _case(self, oneof: int) -> int:
        """The number of the field that a oneof holds, or 0."""
        values, message_type = self._v, self._type
        if isinstance(values, message_type.values):
            for key in message_type.oneofs[oneof].intersection(values.__dict__):
                return message_type.fields[key].number
            return 0
        key = values.WhichOneof(f"oneof{oneof}")
        return 0 if key is None else message_type.fields[key].number

    def _singular(self, descriptor: FieldDescriptor, method: str) -> Field:
        field = self._type.field_for(descriptor)
        if field.repeated:
            error = IllegalArgumentException if field.extension else self._misuse
            raise error(f"{method}() called on a repeated field.")
        return field

    def _repeated(self, descriptor: FieldDescriptor, method: str) -> Field:
        field = self._type.field_for(descriptor)
        if not field.repeated:
            error = IllegalArgumentException if field.extension else self._misuse
            raise error(f"{method}() called on a singular field.")
        return field

    def getDescriptorForType(self) -> Descriptor:
        return self._type.descriptor

    def getDefaultInstanceForType(self) -> Message:
        return self._type.default

    def getClass(self) -> type[Any]:
        return type(self)

    def getAllFields(self) -> JavaMap[FieldDescriptor, Any]:
        """The fields that are set, in the order of their numbers."""
        return JavaMap(
            {
                field.descriptor: reflected.to_java(field, value)
                for field, value in self._view()._present()
            }
        )

    def hasField(self, field: FieldDescriptor, /) -> bool:
        return self._has(self._singular(field, "hasField").key)

    def getField(self, field: FieldDescriptor, /) -> Any:
        """A field's value: an enum as its descriptor, a map as a list of entries."""
        known = self._type.field_for(field)
        return reflected.to_java(known, self._value(known.key))

    def getRepeatedFieldCount(self, field: FieldDescriptor, /) -> int:
        known = self._repeated(field, "getRepeatedFieldCount")
        return len(self._dict(known.key)) if known.is_map else self._count(known.key)

    def getRepeatedField(self, field: FieldDescriptor, index: int, /) -> Any:
        known = self._repeated(field, "getRepeatedField")
        if known.is_map:
            position = self._position(known.key, index, self._size_of(known.key))
            return self._entry_at(known, position)
        return reflected.item_to_java(known, self._item(known.key, index))

    def _entry_at(self, field: Field, position: int) -> Message:
        return reflected.entries(field, self._value(field.key))[position]

    def hasOneof(self, oneof: OneofDescriptor, /) -> bool:
        return MessageOrBuilder.getOneofFieldDescriptor(self, oneof) is not None

    def getOneofFieldDescriptor(
        self, oneof: OneofDescriptor, /
    ) -> FieldDescriptor | None:
        if not isinstance(oneof, OneofDescriptor):
            error = NullPointerException if oneof is None else TypeError
            raise error(f"Expected a OneofDescriptor, not {oneof!r}")
        if oneof.getContainingType() is not self._type.descriptor:
            raise IllegalArgumentException(
                "OneofDescriptor does not match message type."
            )
        for key in self._type.oneofs[oneof.getIndex()]:
            if self._has(key):
                return self._type.fields[key].descriptor
        return None

    def getUnknownFields(self) -> UnknownFieldSet:
        return self._unknown_set() or UnknownFieldSet.getDefaultInstance()

    def _unknown_set(self) -> UnknownFieldSet | None:
        unknown: UnknownFieldSet | None = self._view()._values().unknown
        return unknown

    def isInitialized(self) -> bool:
        """Whether every required field is set, at every depth."""
        return not self._type.may_be_incomplete or required.is_complete(self._view())

    def findInitializationErrors(self) -> JavaList[str]:
        """The paths of the required fields that are missing."""
        return FrozenList(required.missing_paths(self._view()))

    def getInitializationErrorString(self) -> str:
        return ", ".join(required.missing_paths(self._view()))

    def toString(self) -> str:
        """The text format."""
        from jproto._text.printer import to_string

        return to_string(self._view())

    def __str__(self) -> str:
        return self.toString()

    def __repr__(self) -> str:
        fields = " ".join(line.strip() for line in self.toString().splitlines())
        return f"<{type(self).__qualname__}{' ' if fields else ''}{fields}>"
