"""The methods that every builder has, whatever its fields."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, BinaryIO, NoReturn, Self, overload

from jproto._core import accessors, building, merging, operations, storage
from jproto._lang import (
    IllegalArgumentException,
    NullPointerException,
    UnsupportedOperationException,
)
from jproto._layout import checks
from jproto._layout.layout import Field
from jproto._message import parsing, reflected
from jproto._message.parsing import Buffer, Registry, Source
from jproto._message.reading import MessageOrBuilder
from jproto._reflect.descriptors import FieldDescriptor, OneofDescriptor
from jproto._wire import io
from jproto._wire.unknown_fields import UnknownFieldSet

if TYPE_CHECKING:
    from jproto._message.message import Message


class Builder(MessageOrBuilder):
    """Collects the fields of a message. Not safe to share between threads."""

    __slots__ = ()

    def __new__(cls, /, *_: NoReturn, **__: NoReturn) -> Self:
        raise TypeError("Use the message class's newBuilder() to get a builder")

    def build(self) -> Message:
        """The message, if it has all its required fields."""
        return building.build(self)  # type: ignore[no-any-return]

    def buildPartial(self) -> Message:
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
    def mergeFrom(self, other: Message, /) -> Self: ...
    @overload
    def mergeFrom(self, source: Source, registry: Registry = None, /) -> Self: ...
    @overload
    def mergeFrom(
        self, data: Buffer, offset: int, length: int, registry: Registry = None, /
    ) -> Self: ...
    def mergeFrom(self, source: Any, /, *arguments: Any) -> Self:
        """Merge a message, or the message that some bytes hold."""
        if not isinstance(source, MessageOrBuilder):
            parsing.merge(self, *parsing.source_and_registry(source, arguments))
        elif arguments or isinstance(source, Builder):
            raise TypeError("mergeFrom takes one built message, or bytes to parse")
        else:
            merging.merge(self, source)
        return self

    def mergeDelimitedFrom(
        self, stream: BinaryIO, registry: Registry = None, /
    ) -> bool:
        """Merge the next size-prefixed message; False at the end of the stream."""
        data = io.read_delimited(stream)
        if data is not None:
            parsing.merge(self, data, parsing.extensions_of(registry))
        return data is not None

    def setField(self, field: FieldDescriptor, value: Any, /) -> Self:
        known = storage.layout_of(self).field_for(field)
        if not known.repeated:
            storage.store(self, known, reflected.item_from_java(known, value))
            return self
        try:
            items = checks.listed(known, value)
        except TypeError as error:
            raise (
                error if value is None else IllegalArgumentException(*error.args)
            ) from None
        items = [reflected.item_from_java(known, item) for item in items]
        _discard(self, known)
        for item in items:
            reflected.append(self, known, item)
        return self

    def clearField(self, field: FieldDescriptor, /) -> Self:
        _discard(self, storage.layout_of(self).field_for(field))
        return self

    def clearOneof(self, oneof: OneofDescriptor, /) -> Self:
        field = MessageOrBuilder.getOneofFieldDescriptor(self, oneof)
        return self if field is None else Builder.clearField(self, field)

    def addRepeatedField(self, field: FieldDescriptor, value: Any, /) -> Self:
        known = self._repeated(field, "addRepeatedField")
        reflected.append(self, known, reflected.item_from_java(known, value))
        return self

    def setRepeatedField(
        self, field: FieldDescriptor, index: int, value: Any, /
    ) -> Self:
        known = self._repeated(field, "setRepeatedField")
        item = reflected.item_from_java(known, value)
        if not known.is_map:
            accessors.replace(self, known, index, item)
            return self
        entries = list(reflected.entries(self, known))
        entries[accessors.position(known, index, len(entries), 0)] = item
        return Builder.setField(self, field, entries)

    def newBuilderForField(self, field: FieldDescriptor, /) -> Builder:
        """An empty builder for a message field, or for an entry of a map."""
        known = _message_field(
            storage.layout_of(self).field_for(field), "newBuilderForField"
        )
        return storage.new_builder(known.child)  # type: ignore[no-any-return]

    def getFieldBuilder(self, field: FieldDescriptor, /) -> Builder:
        known = self._singular(field, "getFieldBuilder")
        child: Builder = storage.child_builder(
            self, _message_field(known, "getFieldBuilder")
        )
        return child

    def getRepeatedFieldBuilder(self, field: FieldDescriptor, index: int, /) -> Builder:
        known = self._repeated(field, "getRepeatedFieldBuilder")
        if known.is_map:
            raise UnsupportedOperationException("Map fields cannot be repeated")
        _message_field(known, "getRepeatedFieldBuilder")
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


def _message_field(field: Field, method: str) -> Field:
    if not field.is_message:
        raise UnsupportedOperationException(f"{method}() called on a non-Message type.")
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
