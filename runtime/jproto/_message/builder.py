"""The methods that every builder has, whatever its fields."""

from __future__ import annotations

from typing import IO, TYPE_CHECKING, Any, NoReturn, Self, overload

from jproto._class_modules import LazyModule
from jproto._core import accessors, building, merging, operations, storage
from jproto._lang import (
    NullPointerException,
    UnsupportedOperationException,
)
from jproto._layout.layout import Field
from jproto._message import parsing, reflected
from jproto._message.parsing import Buffer, Registry, Source
from jproto._message.reading import MessageOrBuilder
from jproto._reflect.descriptors import FieldDescriptor, OneofDescriptor
from jproto._wire import io
from jproto._wire.unknown_fields import UnknownFieldSet

if TYPE_CHECKING:
    from jproto._message import message as _message
else:
    _message = LazyModule("jproto._message.message")


class Builder(MessageOrBuilder):
    """Collects the fields of a message. Not safe to share between threads."""

    __slots__ = ()

    def __new__(cls, /, *_: NoReturn, **__: NoReturn) -> Self:
        raise TypeError("Use the message class's newBuilder() to get a builder")

    def build(self) -> _message.Message:
        """The message, if it has all its required fields."""
        return building.build(self)  # type: ignore[no-any-return]

    def buildPartial(self) -> _message.Message:
        """The message, even if required fields are missing."""
        return building.build_partial(self)  # type: ignore[no-any-return]

    def clone(self) -> Self:
        """An independent builder with the same contents."""
        return storage.to_builder(building.build_partial(self))  # type: ignore[no-any-return]

    def clear(self) -> Self:
        """Unset every field, the unknown ones too."""
        storage.clear_all(self)
        return self

    @overload
    def mergeFrom(self, other: _message.Message, /) -> Self: ...
    @overload
    def mergeFrom(self, source: Source, registry: Registry = None, /) -> Self: ...
    @overload
    def mergeFrom(
        self, data: Buffer, offset: int, length: int, registry: Registry = None, /
    ) -> Self: ...
    def mergeFrom(self, source: Any, /, *arguments: Any) -> Self:
        """Merge a message, or the message that some bytes hold.

        Overloads:
            mergeFrom(other)
            mergeFrom(source, registry=None)
            mergeFrom(data, offset, length, registry=None)
        """
        if not isinstance(source, MessageOrBuilder):
            parsing.merge(self, *parsing.source_and_registry(source, arguments))
        elif arguments or isinstance(source, Builder):
            raise TypeError("mergeFrom takes one built message, or bytes to parse")
        else:
            merging.merge(self, source)
        return self

    def mergeDelimitedFrom(
        self, stream: IO[bytes], registry: Registry = None, /
    ) -> bool:
        """Merge the next size-prefixed message; False at the end of the stream."""
        data = io.read_delimited(stream)
        if data is not None:
            parsing.merge(self, data, parsing.extensions_of(registry))
        return data is not None

    def setField(self, field: FieldDescriptor, value: Any, /) -> Self:
        known = storage.layout_of(self).field_for(field)
        if not known.repeated:
            item = reflected.argument(known, value)
            storage.store(self, known, reflected.linked(self, known, item))
            return self
        items = reflected.arguments(known, value)
        _discard(self, known)
        for item in items:
            reflected.append(self, known, reflected.linked(self, known, item))
        return self

    def clearField(self, field: FieldDescriptor, /) -> Self:
        _discard(self, storage.layout_of(self).field_for(field))
        return self

    def clearOneof(self, oneof: OneofDescriptor, /) -> Self:
        field = MessageOrBuilder.getOneofFieldDescriptor(self, oneof)
        return self if field is None else Builder.clearField(self, field)

    def addRepeatedField(self, field: FieldDescriptor, value: Any, /) -> Self:
        known = self._repeated(field, "addRepeatedField")
        item = reflected.argument(known, value)
        reflected.append(self, known, reflected.linked(self, known, item))
        return self

    def setRepeatedField(
        self, field: FieldDescriptor, index: int, value: Any, /
    ) -> Self:
        known = self._repeated(field, "setRepeatedField")
        item = reflected.argument(known, value)
        if not known.is_map:
            accessors.replace(self, known, index, reflected.linked(self, known, item))
            return self
        entries = list(reflected.entries(self, known))
        entries[accessors.position(known, index, len(entries), 0)] = item
        return Builder.setField(self, field, entries)

    def newBuilderForField(self, field: FieldDescriptor, /) -> Builder:
        """An empty builder for a message field, or for an entry of a map."""
        known = _message_field(self, field, "newBuilderForField", self._misuse)
        return storage.new_builder(known.child)  # type: ignore[no-any-return]

    def getFieldBuilder(self, field: FieldDescriptor, /) -> Builder:
        known = _message_field(self, field, "getFieldBuilder")
        if known.is_map:
            raise UnsupportedOperationException(
                "Nested builder not supported for map fields."
            )
        if known.extension and known.repeated and known.owner.generated:
            if storage.count(self, known):
                raise UnsupportedOperationException(
                    "getFieldBuilder() called on a repeated field."
                )
        child: Builder = storage.child_builder(
            self, self._singular(field, "getFieldBuilder")
        )
        return child

    def getRepeatedFieldBuilder(self, field: FieldDescriptor, index: int, /) -> Builder:
        if _message_field(self, field, "getRepeatedFieldBuilder").is_map:
            raise UnsupportedOperationException("Map fields cannot be repeated")
        known = self._repeated(field, "getRepeatedFieldBuilder")
        child: Builder = operations.item_builder.on(self, known, index)
        return child

    def setUnknownFields(self, unknown: UnknownFieldSet, /) -> Self:
        _check_unknown(unknown)
        storage.store(self, storage.layout_of(self).unknown, None)
        return Builder.mergeUnknownFields(self, unknown)

    def mergeUnknownFields(self, unknown: UnknownFieldSet, /) -> Self:
        _check_unknown(unknown)
        if not unknown.isEmpty():
            storage.open_list(self, storage.layout_of(self).unknown).append(unknown)
        return self

    def equals(self, other: object, /) -> bool:
        return self is other

    def hashCode(self) -> int:
        return hash(self) & 0x7FFFFFFF

    def __reduce__(self) -> tuple[Any, ...]:
        from operator import methodcaller

        return methodcaller("toBuilder"), (building.view(self),)


def _message_field(
    builder: Builder,
    descriptor: FieldDescriptor,
    method: str,
    error: type[Exception] = UnsupportedOperationException,
) -> Field:
    field: Field = storage.layout_of(builder).field_for(descriptor)
    if not field.is_message:
        raise error(f"{method}() called on a non-Message type.")
    return field


def _discard(builder: Builder, field: Field) -> None:
    """Unlike `clearX`, reflection leaves earlier views of a map as they are."""
    if field.is_map:
        storage.store(builder, field, None)
    else:
        storage.clear(builder, field)


def _check_unknown(unknown: object) -> None:
    if not isinstance(unknown, UnknownFieldSet):
        error = NullPointerException if unknown is None else TypeError
        raise error(f"Expected an UnknownFieldSet, not {type(unknown).__qualname__}")
