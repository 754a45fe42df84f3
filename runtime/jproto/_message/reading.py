"""What messages and builders share: reflection, and the text of `toString`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from jproto._class_modules import LazyModule
from jproto._core import accessors, building, required, storage, views
from jproto._core.record import Record
from jproto._java.lists import JavaList
from jproto._java.maps import JavaMap
from jproto._lang import (
    IllegalArgumentException,
    NullPointerException,
    UnsupportedOperationException,
)
from jproto._layout.layout import Field
from jproto._message import reflected
from jproto._message.message_type import MessageType
from jproto._reflect.descriptors import Descriptor, FieldDescriptor, OneofDescriptor
from jproto._wire.unknown_fields import UnknownFieldSet

if TYPE_CHECKING:
    from jproto._message import message as _message
else:
    _message = LazyModule("jproto._message.message")


class MessageOrBuilder(Record):
    """Reads the fields of a message or of a builder."""

    __slots__ = ()

    _type: ClassVar[MessageType]
    _misuse: ClassVar[type[Exception]] = UnsupportedOperationException

    if not TYPE_CHECKING:
        # Read-only: a class's accessors trust that its objects have its slots.
        __class__ = property(type)

    def _singular(self, descriptor: FieldDescriptor, method: str) -> Field:
        field: Field = storage.layout_of(self).field_for(descriptor)
        if field.repeated:
            error = IllegalArgumentException if field.extension else self._misuse
            raise error(f"{method}() called on a repeated field.")
        return field

    def _repeated(self, descriptor: FieldDescriptor, method: str) -> Field:
        field: Field = storage.layout_of(self).field_for(descriptor)
        if not field.repeated:
            error = IllegalArgumentException if field.extension else self._misuse
            raise error(f"{method}() called on a singular field.")
        return field

    def getDescriptorForType(self) -> Descriptor:
        return self._type.descriptor

    def getDefaultInstanceForType(self) -> _message.Message:
        return self._type.default  # type: ignore[no-any-return]

    def getClass(self) -> type[Any]:
        return type(self)

    def getAllFields(self) -> JavaMap[FieldDescriptor, Any]:
        """The fields that are set, in the order of their numbers."""
        message = building.view(self)
        present = [field for field, _ in storage.present(message)]
        return JavaMap({f.descriptor: reflected.to_java(message, f) for f in present})

    def hasField(self, field: FieldDescriptor, /) -> bool:
        return storage.is_set(self, self._singular(field, "hasField"))

    def getField(self, field: FieldDescriptor, /) -> Any:
        """A field's value: an enum as its descriptor, a map as a list of entries."""
        return reflected.to_java(self, storage.layout_of(self).field_for(field))

    def getRepeatedFieldCount(self, field: FieldDescriptor, /) -> int:
        return storage.count(self, self._repeated(field, "getRepeatedFieldCount"))

    def getRepeatedField(self, field: FieldDescriptor, index: int, /) -> Any:
        known = self._repeated(field, "getRepeatedField")
        if known.is_map:
            index = accessors.as_index(known, index)
            position = accessors.position(known, index, storage.count(self, known), 0)
            return reflected.entry_at(self, known, position)
        return reflected.item_to_java(known, accessors.stored_item(self, known, index))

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
        for member in oneof.getFields():
            if storage.is_set(self, storage.layout_of(self).field_for(member)):
                return member
        return None

    def getUnknownFields(self) -> UnknownFieldSet:
        pieces = views.stored_list(self, storage.layout_of(self).unknown)
        return pieces.fields if pieces else UnknownFieldSet.getDefaultInstance()

    def isInitialized(self) -> bool:
        """Whether every required field is set, at every depth."""
        return not self._type.may_be_incomplete or required.is_complete(
            building.view(self)
        )

    def findInitializationErrors(self) -> JavaList[str]:
        """The paths of the required fields that are missing."""
        from jproto._java.mutable import ArrayList

        return ArrayList(required.missing_paths(building.view(self)))

    def getInitializationErrorString(self) -> str:
        return ", ".join(required.missing_paths(building.view(self)))

    def toString(self) -> str:
        """The text format."""
        from jproto._message.printer import Options, Writer

        return Writer(Options()).message(building.view(self)).text()

    def __str__(self) -> str:
        return self.toString()

    def __repr__(self) -> str:
        fields = " ".join(line.strip() for line in self.toString().splitlines())
        return f"<{type(self).__qualname__}{' ' if fields else ''}{fields}>"
