"""An immutable message."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, BinaryIO, NoReturn, Self, TypeAlias

from jproto._core import builder, encoder, equality, opening
from jproto._core.reading import MessageOrBuilder
from jproto._core.values import NOTHING_OPEN, Deferred, Values
from jproto._lang import NullPointerException
from jproto._wire import io, varint
from jproto._wire.bytestring import ByteString
from jproto._wire.coded_output import CodedOutputStream

if TYPE_CHECKING:
    from jproto._core.fields import Field
    from jproto._core.parser import Parser

_new = object.__new__


class Message(MessageOrBuilder):
    """An immutable message: hashable, comparable and safe to share between threads.

    A built message has one `Values` as both `_v` and `_o`. A parsed one has a upb
    message as `_v`, and `_o` collects its children as they are read.
    """

    __slots__ = ("__weakref__", "_complete", "_hash", "_o", "_size", "_v")

    # Unset until first needed, which makes creating a message cheaper.
    _complete: bool
    _hash: int
    _size: int

    Builder: TypeAlias = builder.Builder

    def __init__(self, /, *_: NoReturn, **__: NoReturn) -> None:
        name = type(self).__qualname__
        raise TypeError(f"Use {name}.newBuilder() or {name}.parseFrom() to get one")

    def _values(self) -> Values:
        """All the fields of this level as Python values."""
        values: Values = self._o
        if type(values) is not self._type.values:
            values = self._o = opening.open_message(self)
        return values

    def _present(self) -> list[tuple[Field, Any]]:
        """The fields that are set, with their stored values, by number."""
        message_type = self._type
        if message_type.is_entry:
            return [(field, self._value(field.key)) for field in message_type.declared]
        fields = message_type.fields
        present = [
            (field, value.open() if type(value) is Deferred else value)
            for key, value in self._values().__dict__.items()
            if (field := fields.get(key)) is not None and field.is_set(value)
        ]
        present.sort(key=_number)
        return present

    def _value(self, key: str) -> Any:
        return self._type.loaders[key](self)

    def _has(self, key: str) -> bool:
        field = self._type.fields[key]
        if field.implicit:
            return field.is_set(self._value(key))
        if field.extension:
            return key in self._o.__dict__
        return self._type.is_entry or bool(self._v.HasField(key))

    def _sequence(self, key: str) -> Any:
        return getattr(self._o, key, None) or self._value(key)

    def _count(self, key: str) -> int:
        return len(getattr(self._v, key, ()))

    def _item(self, key: str, index: int) -> Any:
        items = getattr(self._o, key, None) or self._value(key)
        if type(index) is not int or not 0 <= index < len(items):
            index = self._position(key, index, len(items))
        return items[index]

    def _dict(self, key: str) -> dict[Any, Any]:
        entries: dict[Any, Any] = self._type.loaders[key](self)._data
        return entries

    def _view(self) -> Message:
        return self

    def _edited(self) -> builder.Builder:
        """A builder that shares these values until it is changed."""
        edited = _new(self._type.builder_class)
        edited._v = self._values()
        edited._w = edited._links = None
        edited._open = NOTHING_OPEN
        return edited

    def toBuilder(self) -> builder.Builder:
        """A builder that starts from this message."""
        return self._edited()

    def newBuilderForType(self) -> builder.Builder:
        return self._type.default._edited()

    def getDefaultInstanceForType(self) -> Self:
        return self._type.default  # type: ignore[return-value]

    def getParserForType(self) -> Parser[Self]:
        return self._type.parser

    def toByteArray(self) -> bytes:
        return encoder.encode(self)

    def toByteString(self) -> ByteString:
        return ByteString._wrap(encoder.encode(self))

    def getSerializedSize(self) -> int:
        try:
            return self._size
        except AttributeError:
            self._size = len(encoder.encode(self))
            return self._size

    def writeTo(self, output: BinaryIO | CodedOutputStream, /) -> None:
        if isinstance(output, CodedOutputStream):
            output.writeRawBytes(encoder.encode(self, output._deterministic))
        else:
            _write(output, encoder.encode(self))

    def writeDelimitedTo(self, output: BinaryIO, /) -> None:
        """Write the size, then the message."""
        data = encoder.encode(self)
        _write(output, varint.encode(len(data)) + data)

    def equals(self, other: object, /) -> bool:
        return isinstance(other, Message) and equality.equal(self, other)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        return equality.equal(self, other)

    def hashCode(self) -> int:
        try:
            return self._hash
        except AttributeError:
            self._hash = equality.hash_of(self)
            return self._hash

    __hash__ = hashCode

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        from jproto._core.pickling import reduce_message

        return reduce_message(self)


def _number(present: tuple[Field, Any]) -> int:
    return present[0].number


def _write(output: BinaryIO, data: bytes) -> None:
    if output is None:
        raise NullPointerException("The output stream is None")
    io.write_all(output, data)
