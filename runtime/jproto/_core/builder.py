"""The methods that every builder has, whatever its fields."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, BinaryIO, NoReturn, Self, overload

from jproto._core import checks, merging, parsing, reflected, required
from jproto._core.accessors import Accessors
from jproto._core.reading import MessageOrBuilder
from jproto._core.values import NOTHING_OPEN, UNKNOWN
from jproto._lang import (
    IllegalArgumentException,
    NullPointerException,
    UnsupportedOperationException,
)
from jproto._reflect.descriptors import FieldDescriptor, OneofDescriptor
from jproto._wire import io
from jproto._wire.bytestring import ByteString
from jproto._wire.errors import UninitializedMessageException
from jproto._wire.unknown_fields import UnknownFieldSet

if TYPE_CHECKING:
    from jproto._core.fields import Field
    from jproto._core.message import Message
    from jproto._core.parsing import Buffer, Registry, Source


class Builder(Accessors):
    """Collects the fields of a message. Not safe to share between threads."""

    __slots__ = ()

    def __init__(self, /, *_: NoReturn, **__: NoReturn) -> None:
        raise TypeError("Use the message class's newBuilder() to get a builder")

    def build(self) -> Message:
        """The message, if it has all its required fields."""
        message = self.buildPartial()
        if self._type.may_be_incomplete and not required.is_complete(message):
            raise UninitializedMessageException(required.missing_paths(message))
        return message

    def buildPartial(self) -> Message:
        """The message, even if required fields are missing."""
        return self._type.wrap_values(self._freeze())

    def clone(self) -> Self:
        """An independent builder with the same contents."""
        return self.buildPartial()._edited()  # type: ignore[return-value]

    def clear(self) -> Self:
        """Unset every field, the unknown ones too."""
        self._edit()
        self._v = self._w = self._type.values()
        self._open = NOTHING_OPEN
        if self._links:
            for key in list(self._links.live):
                self._clear(key)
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
            merging.merge(self, source._view())
        return self

    def mergeDelimitedFrom(
        self, stream: BinaryIO, registry: Registry = None, /
    ) -> bool:
        """Merge the next size-prefixed message; False at the end of the stream."""
        data = io.read_delimited(stream)
        if data is not None:
            parsing.merge(self, data, parsing.checked_registry(registry))
        return data is not None

    def setField(self, field: FieldDescriptor, value: Any, /) -> Self:
        known = self._type.field_for(field)
        if not known.repeated:
            self._set(known.key, self._from_java(known, value))
            return self
        try:
            items = checks.listed(known, value)
        except TypeError as error:
            raise (
                error if value is None else IllegalArgumentException(*error.args)
            ) from None
        items = [self._from_java(known, item) for item in items]
        self._discard(known.key)
        for item in items:
            self._append(known, item)
        return self

    def _from_java(self, field: Field, value: Any) -> Any:
        if field.kind == "STRING" and isinstance(value, ByteString):
            return self._text(field.key, value)
        return reflected.item_from_java(field, value)

    def _append(self, field: Field, item: Any) -> None:
        if field.is_map:
            self._map(field.key)[item._value("key_1")] = item._value("value_2")
        else:
            self._list(field.key).append(item)

    def clearField(self, field: FieldDescriptor, /) -> Self:
        self._discard(self._type.field_for(field).key)
        return self

    def _discard(self, key: str) -> None:
        """Unlike `clearX`, reflection leaves earlier views of a map as they are."""
        self._open.pop(key, None)
        self._clear(key)

    def clearOneof(self, oneof: OneofDescriptor, /) -> Self:
        field = MessageOrBuilder.getOneofFieldDescriptor(self, oneof)
        return self if field is None else Builder.clearField(self, field)

    def addRepeatedField(self, field: FieldDescriptor, value: Any, /) -> Self:
        known = self._repeated(field, "addRepeatedField")
        self._append(known, self._from_java(known, value))
        return self

    def setRepeatedField(
        self, field: FieldDescriptor, index: int, value: Any, /
    ) -> Self:
        known = self._repeated(field, "setRepeatedField")
        item = self._from_java(known, value)
        if not known.is_map:
            self._replace(known.key, index, item)
            return self
        entries = list(reflected.entries(known, self._value(known.key)))
        entries[self._position(known.key, index, len(entries))] = item
        return Builder.setField(self, field, entries)

    def _message_field(self, field: Field, method: str) -> Field:
        if not field.is_message:
            raise UnsupportedOperationException(
                f"{method}() called on a non-Message type."
            )
        return field

    def newBuilderForField(self, field: FieldDescriptor, /) -> Builder:
        """An empty builder for a message field, or for an entry of a map."""
        known = self._message_field(self._type.field_for(field), "newBuilderForField")
        return known.child.default._edited()

    def getFieldBuilder(self, field: FieldDescriptor, /) -> Builder:
        known = self._singular(field, "getFieldBuilder")
        child: Builder = self._child_builder(
            self._message_field(known, "getFieldBuilder").key
        )
        return child

    def getRepeatedFieldBuilder(self, field: FieldDescriptor, index: int, /) -> Builder:
        known = self._repeated(field, "getRepeatedFieldBuilder")
        if known.is_map:
            raise UnsupportedOperationException("Map fields cannot be repeated")
        self._message_field(known, "getRepeatedFieldBuilder")
        child: Builder = self._item_builder(known.key, index)
        return child

    def setUnknownFields(self, unknown: UnknownFieldSet, /) -> Self:
        _check_unknown(unknown)
        self._clear(UNKNOWN)
        if not unknown.isEmpty():
            self._w.unknown = unknown
        return self

    def mergeUnknownFields(self, unknown: UnknownFieldSet, /) -> Self:
        _check_unknown(unknown)
        if not unknown.isEmpty():
            self._unknown().mergeFrom(unknown)
        return self

    def equals(self, other: object, /) -> bool:
        return self is other

    def hashCode(self) -> int:
        return hash(self) & 0x7FFFFFFF

    def __reduce__(self) -> tuple[Any, ...]:
        from operator import methodcaller

        return methodcaller("toBuilder"), (self._view(),)


def _check_unknown(unknown: object) -> None:
    if not isinstance(unknown, UnknownFieldSet):
        error = NullPointerException if unknown is None else TypeError
        raise error(f"Expected an UnknownFieldSet, not {type(unknown).__qualname__}")
