"""`UnknownFieldSet.Field`: the values that arrived under one field number."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeAlias, final

from jproto._class_modules import LazyModule
from jproto._java.lists import JavaList, ScalarList
from jproto._lang import ABSENT, JavaObject
from jproto._wire import bytestring, checks, coded_output, codes, varint, wire_format
from jproto._wire.bytestring import ByteString
from jproto._wire.checks import MASK_32, MASK_64
from jproto._wire.coded_output import CodedOutputStream

if TYPE_CHECKING:
    from jproto._wire import unknown_fields as _unknown_fields
else:
    _unknown_fields = LazyModule("jproto._wire.unknown_fields")

_NONE: ScalarList[Any] = ScalarList()
_SLOTS = ("_delimited", "_fixed32", "_fixed64", "_groups", "_places", "_varints")


class NumberedFields(JavaObject):
    """The storage of an `UnknownFieldSet`, which a field reads in its groups."""

    __slots__ = ("_fields",)
    _fields: dict[int, Field]  # In order of number.


@final
class FieldBuilder(JavaObject):
    """Collects the values of a `Field`."""

    __module__ = "com.google.protobuf"
    __qualname__ = "UnknownFieldSet.Field.Builder"
    __slots__ = _SLOTS

    def __init__(self) -> None:
        self._varints: list[int] = []
        self._fixed32: list[int] = []
        self._fixed64: list[int] = []
        self._delimited: list[ByteString] = []
        self._groups: list[_unknown_fields.UnknownFieldSet] = []
        self._places: list[int] = []
        """For each length-delimited value, how many numbers come before it."""

    def _number_count(self) -> int:
        return len(self._varints) + len(self._fixed32) + len(self._fixed64)

    def _add_read(self, value: ByteString) -> None:
        self._delimited.append(value)
        self._places.append(self._number_count())

    def build(self) -> Field:
        field = object.__new__(Field)
        field._varints = ScalarList(self._varints) if self._varints else _NONE
        field._fixed32 = ScalarList(self._fixed32) if self._fixed32 else _NONE
        field._fixed64 = ScalarList(self._fixed64) if self._fixed64 else _NONE
        field._delimited = ScalarList(self._delimited) if self._delimited else _NONE
        field._groups = ScalarList(self._groups) if self._groups else _NONE
        field._places = tuple(self._places)
        return field

    def clone(self) -> FieldBuilder:
        return FieldBuilder().mergeFrom(self.build())

    __copy__ = clone

    def clear(self) -> Self:
        FieldBuilder.__init__(self)
        return self

    def mergeFrom(self, other: Field, /) -> Self:
        """Append each of the other field's lists to this one's."""
        count = self._number_count()
        self._places += [count + place for place in checked(other)._places]
        self._varints += other._varints
        self._fixed32 += other._fixed32
        self._fixed64 += other._fixed64
        self._delimited += other._delimited
        self._groups += other._groups
        return self

    def addVarint(self, value: int, /) -> Self:
        self._varints.append(checks.signed64(checks.bits64(value)))
        return self

    def addFixed32(self, value: int, /) -> Self:
        self._fixed32.append(checks.signed32(checks.bits32(value)))
        return self

    def addFixed64(self, value: int, /) -> Self:
        self._fixed64.append(checks.signed64(checks.bits64(value)))
        return self

    def addLengthDelimited(self, value: ByteString, /) -> Self:
        self._delimited.append(bytestring.checked(value))
        self._places.append(checks.MAX_INT)
        return self

    def addGroup(self, value: _unknown_fields.UnknownFieldSet, /) -> Self:
        if not isinstance(value, NumberedFields):
            raise checks.wrong_type(value, "an UnknownFieldSet")
        self._groups.append(value)
        return self


@final
class Field(JavaObject):
    """One list of values for each wire type. Integers are signed."""

    __module__ = "com.google.protobuf"
    __qualname__ = "UnknownFieldSet.Field"
    __slots__ = _SLOTS

    _varints: ScalarList[int]
    _fixed32: ScalarList[int]
    _fixed64: ScalarList[int]
    _delimited: ScalarList[ByteString]
    _groups: ScalarList[_unknown_fields.UnknownFieldSet]
    _places: tuple[int, ...]
    _default: ClassVar[Field]

    Builder: TypeAlias = FieldBuilder

    def __init__(self, *arguments: object) -> None:
        raise TypeError("UnknownFieldSet.Field has no constructor: use newBuilder()")

    @staticmethod
    def newBuilder(copyFrom: Field = ABSENT, /) -> FieldBuilder:
        builder = FieldBuilder()
        return builder if copyFrom is ABSENT else builder.mergeFrom(copyFrom)

    @staticmethod
    def getDefaultInstance() -> Field:
        return Field._default

    def getVarintList(self) -> JavaList[int]:
        return self._varints

    def getFixed32List(self) -> JavaList[int]:
        return self._fixed32

    def getFixed64List(self) -> JavaList[int]:
        return self._fixed64

    def getLengthDelimitedList(self) -> JavaList[ByteString]:
        return self._delimited

    def getGroupList(self) -> JavaList[_unknown_fields.UnknownFieldSet]:
        return self._groups

    def toByteString(self, fieldNumber: int, /) -> ByteString:
        return ByteString.copyFrom(encode([(fieldNumber, self)]))

    def writeTo(self, fieldNumber: int, output: CodedOutputStream, /) -> None:
        coded_output.checked(output).writeRawBytes(encode([(fieldNumber, self)]))

    def getSerializedSize(self, fieldNumber: int, /) -> int:
        return len(encode([(fieldNumber, self)]))

    def writeAsMessageSetExtensionTo(
        self, fieldNumber: int, output: CodedOutputStream, /
    ) -> None:
        """Write each length-delimited value as a MessageSet item, and no others."""
        for value in self._delimited:
            coded_output.checked(output).writeRawMessageSetExtension(fieldNumber, value)

    def getSerializedSizeAsMessageSetExtension(self, fieldNumber: int, /) -> int:
        size_of = CodedOutputStream.computeRawMessageSetExtensionSize
        return sum(size_of(fieldNumber, value) for value in self._delimited)

    def equals(self, other: object, /) -> bool:
        return type(other) is Field and all_equal([(self, other)])

    def hashCode(self) -> int:
        """The same number as in Java."""
        lists = (
            map(_long_hash, self._varints),
            self._fixed32,
            map(_long_hash, self._fixed64),
            [value.hashCode() for value in self._delimited],
            [group.hashCode() for group in self._groups],
        )
        return _list_hash(map(_list_hash, lists))

    def __eq__(self, other: object) -> bool:
        return self.equals(other) if type(other) is Field else NotImplemented

    def __hash__(self) -> int:
        return hash(encode([(1, self)]))


Field._default = FieldBuilder().build()
FieldBuilder.__name__ = "Builder"


def checked(field: Field) -> Field:
    if type(field) is not Field:
        raise checks.wrong_type(field, "an UnknownFieldSet.Field")
    return field


def _long_hash(value: int) -> int:
    return value ^ (value & MASK_64) >> 32


def _list_hash(codes: Iterable[int]) -> int:
    result = 1
    for code in codes:
        result = (result * 31 + code) & MASK_32
    return checks.signed32(result)


def all_equal(pairs: list[tuple[Field, Field]]) -> bool:
    """Whether each pair is equal. Uses `pairs` as its stack, so any depth works."""
    while pairs:
        left, right = pairs.pop()
        if left is right:
            continue
        if not (
            left._varints == right._varints
            and left._fixed32 == right._fixed32
            and left._fixed64 == right._fixed64
            and left._delimited == right._delimited
            and len(left._groups) == len(right._groups)
        ):
            return False
        for ours, theirs in zip(left._groups, right._groups, strict=True):
            if ours._fields.keys() != theirs._fields.keys():
                return False
            pairs += zip(ours._fields.values(), theirs._fields.values(), strict=True)
    return True


def _runs(field: Field) -> list[Field]:
    """Split a list that came partly packed, so that its items stay in order."""
    numbers = (field._varints, field._fixed32, field._fixed64)
    if field._groups or sum(map(bool, numbers)) != 1:
        return [field]
    runs, start = [], 0
    for index, place in enumerate((*field._places, checks.MAX_INT)):
        run, end = FieldBuilder(), max(start, place)
        run._varints, run._fixed32, run._fixed64 = (list(n[start:end]) for n in numbers)
        run._delimited = list(field._delimited[index : index + 1])
        runs.append(run.build())
        start = end
    return runs


def encode_for_message(fields: Mapping[int, Field]) -> bytes:
    """Java's order, except where that would reorder the items of a repeated field."""
    return encode(
        (number, run)
        for number, field in fields.items()
        for run in (_runs(field) if field._delimited else (field,))
    )


def encode(fields: Iterable[tuple[int, Field]]) -> bytes:
    """The numbered fields on the wire, each in Java's order of wire types."""
    parts: list[bytes] = []
    # The next thing to write is last: a field, or a ready tag of a group.
    pending: list[tuple[int, Field] | bytes] = list(fields)
    pending.reverse()
    while pending:
        item = pending.pop()
        if isinstance(item, bytes):
            parts.append(item)
            continue
        number, field = item
        key = wire_format.make_tag(number, 0)
        if field._varints:
            tag = varint.encode(key | codes.VARINT)
            for value in field._varints:
                parts += tag, varint.encode(value)
        if field._fixed32:
            tag = varint.encode(key | codes.I32)
            for value in field._fixed32:
                parts += tag, value.to_bytes(4, "little", signed=True)
        if field._fixed64:
            tag = varint.encode(key | codes.I64)
            for value in field._fixed64:
                parts += tag, value.to_bytes(8, "little", signed=True)
        if field._delimited:
            tag = varint.encode(key | codes.DELIMITED)
            for data in field._delimited:
                parts += tag, varint.encode(len(data)), data.toByteArray()
        for group in reversed(field._groups):
            pending.append(varint.encode(key | codes.END_GROUP))
            pending += reversed(group._fields.items())
            pending.append(varint.encode(key | codes.START_GROUP))
    return b"".join(parts)
