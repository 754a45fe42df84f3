"""`UnknownFieldSet`: the fields of a message that its schema does not declare."""

from __future__ import annotations

from typing import Any, ClassVar, Self, TypeAlias, final, overload

from jproto._java.maps import JavaMap
from jproto._lang import ABSENT, IllegalArgumentException, JavaObject
from jproto._wire import checks, codes, errors, io, unknown_field, varint
from jproto._wire.bytestring import ByteString
from jproto._wire.checks import Buffer
from jproto._wire.coded_input import CodedInputStream
from jproto._wire.coded_output import CodedOutputStream
from jproto._wire.errors import InvalidProtocolBufferException
from jproto._wire.unknown_field import FieldBuilder, NumberedFields
from jproto._wire.unknown_sources import Source, open_source

_Field: TypeAlias = unknown_field.Field


@final
class SetBuilder(JavaObject):
    """Collects unknown fields. It stays usable after `build()`."""

    __module__ = "com.google.protobuf"
    __qualname__ = "UnknownFieldSet.Builder"
    __slots__ = ("_fields",)

    def __init__(self) -> None:
        self._fields: dict[int, FieldBuilder] = {}

    def _field(self, number: int) -> FieldBuilder:
        field = self._fields.get(number)
        if field is None:
            field = self._fields[_checked_number(number)] = FieldBuilder()
        return field

    def build(self) -> UnknownFieldSet:
        fields = self._fields
        if not fields:
            return UnknownFieldSet._default
        return _new_set({number: fields[number].build() for number in sorted(fields)})

    buildPartial = build

    def clone(self) -> SetBuilder:
        return SetBuilder().mergeFrom(self.build())

    __copy__ = clone

    def getDefaultInstanceForType(self) -> UnknownFieldSet:
        return UnknownFieldSet._default

    def isInitialized(self) -> bool:
        return True

    def hasField(self, number: int, /) -> bool:
        return checks.int32(number) in self._fields

    def asMap(self) -> JavaMap[int, _Field]:
        """A snapshot of the fields, in order of number."""
        return self.build().asMap()

    def clear(self) -> Self:
        self._fields = {}
        return self

    def clearField(self, number: int, /) -> Self:
        self._fields.pop(_checked_number(number), None)
        return self

    def addField(self, number: int, field: _Field, /) -> Self:
        """Put `field` in place of whatever has that number."""
        number = _checked_number(number)
        self._fields[number] = FieldBuilder().mergeFrom(field)
        return self

    def mergeField(self, number: int, field: _Field, /) -> Self:
        """Append the values of `field` to those with that number."""
        number = _checked_number(number)
        unknown_field.checked(field)
        self._field(number).mergeFrom(field)
        return self

    def mergeVarintField(self, number: int, value: int, /) -> Self:
        number, value = _checked_number(number), checks.int32(value)
        self._field(number)._varints.append(value)
        return self

    def mergeLengthDelimitedField(self, number: int, value: ByteString, /) -> Self:
        return self.mergeField(number, FieldBuilder().addLengthDelimited(value).build())

    def mergeFieldFrom(self, tag: int, source: CodedInputStream, /) -> bool:
        """Read the value of `tag`, which was just read. False for an end-group tag."""
        if type(source) is not CodedInputStream:
            raise checks.wrong_type(source, "a CodedInputStream")
        if type(tag) is not int or tag < 0:
            tag = checks.bits32(tag)
        wire_type = tag & 7
        if wire_type == codes.VARINT:
            self._field(tag >> 3)._varints.append(source.readInt64())
        elif wire_type == codes.DELIMITED:
            self._field(tag >> 3)._add_read(source.readBytes())
        elif wire_type == codes.I32:
            self._field(tag >> 3)._fixed32.append(source.readFixed32())
        elif wire_type == codes.I64:
            self._field(tag >> 3)._fixed64.append(source.readFixed64())
        elif wire_type == codes.START_GROUP:
            self._merge_group(tag, source)
        elif wire_type == codes.END_GROUP:
            source.checkValidEndTag()
            return False
        else:
            raise errors.invalid_wire_type()
        return True

    def _merge_group(self, tag: int, source: CodedInputStream) -> None:
        """Read a group with no recursion, so that only the input's limit bounds depth."""
        parents: list[tuple[SetBuilder, int]] = []
        current = self
        while True:
            if tag & 7 == codes.START_GROUP:
                if source._depth + len(parents) >= source._recursion_limit:
                    raise errors.too_deep()
                parents.append((current, tag & checks.MASK_32))
                current = SetBuilder()
            elif tag and tag & 7 != codes.END_GROUP:
                current.mergeFieldFrom(tag, source)
            else:
                group = current.build()
                current, start_tag = parents.pop()
                source.checkLastTagWas(start_tag + 1)
                current._field(start_tag >> 3)._groups.append(group)
                if not parents:
                    return
            tag = source.readTag()

    @overload
    def mergeFrom(self, other: UnknownFieldSet, /) -> Self: ...
    @overload
    def mergeFrom(self, source: Source, registry: object = ..., /) -> Self: ...
    @overload
    def mergeFrom(
        self, data: Buffer, offset: int, length: int, registry: object = ..., /
    ) -> Self: ...
    def mergeFrom(self, source: Any, *rest: Any) -> Self:
        """Append the fields of another set, or those read from bytes or a stream.

        Overloads:
            mergeFrom(other)
            mergeFrom(source, registry=...)
            mergeFrom(data, offset, length, registry=...)
        """
        if type(source) is UnknownFieldSet and not rest:
            for number, field in source._fields.items():
                self._field(number).mergeFrom(field)
            return self
        if hasattr(source, "getSerializedSize"):
            raise IllegalArgumentException(
                "mergeFrom(MessageLite) can only merge messages of the same type."
            )
        coded = open_source(source, rest)
        while (tag := coded.readTag()) and self.mergeFieldFrom(tag, coded):
            pass
        return self

    def mergeDelimitedFrom(
        self, stream: io.InputStream, registry: object = None, /
    ) -> bool:
        """Merge one length-prefixed set. False at the end of the stream."""
        data = io.read_delimited(stream)
        if data is not None:
            self.mergeFrom(data)
        return data is not None


@final
class UnknownFieldSetParser(JavaObject):
    """Parses any message as unknown fields. Errors carry the fields read so far."""

    __module__ = "com.google.protobuf"
    __qualname__ = "UnknownFieldSet.Parser"
    __slots__ = ()

    @overload
    def parseFrom(
        self, source: Source, registry: object = ..., /
    ) -> UnknownFieldSet: ...
    @overload
    def parseFrom(
        self, data: Buffer, offset: int, length: int, registry: object = ..., /
    ) -> UnknownFieldSet: ...
    def parseFrom(self, source: Any, *rest: Any) -> UnknownFieldSet:
        """Parse a whole source, or a part of some bytes.

        Overloads:
            parseFrom(source, registry=...)
            parseFrom(data, offset, length, registry=...)
        """
        coded = open_source(source, rest)
        builder = SetBuilder()
        try:
            return builder.mergeFrom(coded).build()
        except InvalidProtocolBufferException as error:
            error.setUnfinishedMessage(builder.build())
            raise
        except OSError as error:
            wrapped = InvalidProtocolBufferException(error)
            raise wrapped.setUnfinishedMessage(builder.build()) from error

    def parseDelimitedFrom(
        self, stream: io.InputStream, registry: object = None, /
    ) -> UnknownFieldSet | None:
        """The next length-prefixed set, or None at the end of the stream."""
        data = io.read_delimited(stream, wrapping=True)
        return None if data is None else self.parseFrom(data)

    # No field is required, so nothing is ever partial.
    parsePartialFrom = parseFrom
    parsePartialDelimitedFrom = parseDelimitedFrom


@final
class UnknownFieldSet(NumberedFields):
    """An immutable map from field numbers to the values that were read for them."""

    __module__ = "com.google.protobuf"
    __slots__ = ("_bytes", "_hash_code")

    _bytes: bytes | None
    _hash_code: int | None
    _default: ClassVar[UnknownFieldSet]

    Builder: TypeAlias = SetBuilder
    Field: TypeAlias = unknown_field.Field
    Parser: TypeAlias = UnknownFieldSetParser

    def __init__(self, *arguments: object) -> None:
        raise TypeError("UnknownFieldSet has no constructor: use newBuilder()")

    @staticmethod
    def newBuilder(copyFrom: UnknownFieldSet = ABSENT, /) -> SetBuilder:
        if copyFrom is ABSENT:
            return SetBuilder()
        if type(copyFrom) is not UnknownFieldSet:
            raise checks.wrong_type(copyFrom, "an UnknownFieldSet")
        return copyFrom.toBuilder()

    @staticmethod
    def getDefaultInstance() -> UnknownFieldSet:
        return UnknownFieldSet._default

    @staticmethod
    def parseFrom(source: Source, /) -> UnknownFieldSet:
        return SetBuilder().mergeFrom(open_source(source, ())).build()

    def getDefaultInstanceForType(self) -> UnknownFieldSet:
        return UnknownFieldSet._default

    def getParserForType(self) -> UnknownFieldSetParser:
        return _PARSER

    def newBuilderForType(self) -> SetBuilder:
        return SetBuilder()

    def toBuilder(self) -> SetBuilder:
        return SetBuilder().mergeFrom(self)

    def isInitialized(self) -> bool:
        return True

    def isEmpty(self) -> bool:
        return not self._fields

    def asMap(self) -> JavaMap[int, _Field]:
        """A copy that can be changed, in order of number."""
        from jproto._java.sorted import TreeMap

        return TreeMap(self._fields)

    def hasField(self, number: int, /) -> bool:
        return checks.int32(number) in self._fields

    def getField(self, number: int, /) -> _Field:
        """The field with that number, or an empty one."""
        return self._fields.get(checks.int32(number), _Field._default)

    def toByteArray(self) -> bytes:
        if self._bytes is None:
            self._bytes = unknown_field.encode(self._fields.items())
        return self._bytes

    def toByteString(self) -> ByteString:
        return ByteString.copyFrom(self.toByteArray())

    def getSerializedSize(self) -> int:
        return len(self.toByteArray())

    def writeTo(self, output: CodedOutputStream | io.OutputStream, /) -> None:
        if isinstance(output, CodedOutputStream):
            output.writeRawBytes(self.toByteArray())
        else:
            io.write_all(output, self.toByteArray())

    def writeDelimitedTo(self, stream: io.OutputStream, /) -> None:
        data = self.toByteArray()
        io.write_all(stream, varint.encode(len(data)) + data)

    def writeAsMessageSetTo(self, output: CodedOutputStream, /) -> None:
        """Write each length-delimited value as a MessageSet item, and no others."""
        for number, field in self._fields.items():
            field.writeAsMessageSetExtensionTo(number, output)

    def getSerializedSizeAsMessageSet(self) -> int:
        return sum(
            field.getSerializedSizeAsMessageSetExtension(number)
            for number, field in self._fields.items()
        )

    def toString(self) -> str:
        """The fields in the text format."""
        from jproto._wire.unknown_text import UnknownWriter

        return UnknownWriter(UnknownFieldSet.parseFrom).unknown_fields(self).text()

    def equals(self, other: object, /) -> bool:
        if type(other) is not UnknownFieldSet:
            return False
        ours, theirs = self._fields, other._fields
        return ours is theirs or (
            ours.keys() == theirs.keys()
            and unknown_field.all_equal(
                list(zip(ours.values(), theirs.values(), strict=True))
            )
        )

    def hashCode(self) -> int:
        """The same number as in Java."""
        if self._hash_code is None:
            # Children first, so that each set finds the codes of its groups cached.
            unhashed = [self]
            for parent in unhashed:
                for field in parent._fields.values():
                    unhashed += (g for g in field._groups if g._hash_code is None)
            for each in reversed(unhashed):
                codes = (n ^ field.hashCode() for n, field in each._fields.items())
                each._hash_code = checks.signed32(sum(codes))
        return self._hash_code or 0

    def __eq__(self, other: object) -> bool:
        return self.equals(other) if type(other) is UnknownFieldSet else NotImplemented

    def __hash__(self) -> int:
        return hash(self.toByteArray())

    def __str__(self) -> str:
        return self.toString()

    def __repr__(self) -> str:
        return f"<UnknownFieldSet numbers={list(self._fields)}>"

    def __bytes__(self) -> bytes:
        return self.toByteArray()

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    # Pickled as bytes: pickle's own recursion would not reach 100 nested groups.
    def __getstate__(self) -> tuple[bytes]:
        return (self.toByteArray(),)

    def __setstate__(self, state: tuple[bytes]) -> None:
        coded = CodedInputStream.newInstance(state[0])
        coded.setRecursionLimit(checks.MAX_INT)
        self._fields = UnknownFieldSet.parseFrom(coded)._fields
        self._bytes = self._hash_code = None


def _new_set(fields: dict[int, _Field]) -> UnknownFieldSet:
    result = object.__new__(UnknownFieldSet)
    result._fields = fields
    result._bytes = result._hash_code = None
    return result


def _checked_number(number: int) -> int:
    number = checks.int32(number)
    if number <= 0:
        raise IllegalArgumentException(f"{number} is not a valid field number.")
    return number


UnknownFieldSet._default = _new_set({})
SetBuilder.__name__ = "Builder"
UnknownFieldSetParser.__name__ = "Parser"
_PARSER = UnknownFieldSetParser()
