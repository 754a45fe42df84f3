"""`EnumDescriptor` and `EnumValueDescriptor`."""

from __future__ import annotations

from _thread import RLock
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from jproto._class_modules import LazyModule
from jproto._java.lists import FixedList, JavaList
from jproto._java.objects import not_none
from jproto._reflect.declarations import Declaration
from jproto._reflect.features import Features
from jproto._reflect.generic import GenericDescriptor
from jproto._reflect.protos import DescriptorProtos, protos

if TYPE_CHECKING:
    from jproto._reflect import file as _file
    from jproto._reflect import message as _message
else:
    _file = LazyModule("jproto._reflect.file")
    _message = LazyModule("jproto._reflect.message")

# Weak, because input decides how many unknown numbers there are.
_unknown_values: WeakValueDictionary[tuple[int, int], EnumValueDescriptor]
_unknown_values = WeakValueDictionary()
_unknown_values_lock = RLock()


class _Values:
    """An enum's values, indexed."""

    __slots__ = ("by_name", "by_number", "in_order")

    def __init__(self, enum: EnumDescriptor) -> None:
        self.in_order: JavaList[EnumValueDescriptor]
        self.by_name: dict[str, EnumValueDescriptor]
        if enum.isPlaceholder():
            name = f"UNKNOWN_ENUM_VALUE_{enum._name}_0"
            only = EnumValueDescriptor(name, 0, enum, -1)
            self.in_order = FixedList([only])
            self.by_name, self.by_number = {}, {0: only}
            return
        self.in_order = FixedList(
            [
                EnumValueDescriptor(pb.name, pb.number, enum, index)
                for index, pb in enumerate(enum._pb.value)
            ]
        )
        self.by_name = {value._name: value for value in self.in_order}
        # Reversed, so that the first of several aliases wins.
        self.by_number = {value._number: value for value in reversed(self.in_order)}


class EnumDescriptor(GenericDescriptor):
    """Describes an enum type."""

    __slots__ = ("_features", "_index", "_parent", "_pb", "_values")

    def __init__(
        self,
        pb: Declaration,
        parent: _message.Descriptor | _file.FileDescriptor,
        index: int,
    ) -> None:
        self._pb = pb
        self._parent = parent
        self._index = index
        self._file = parent._file
        self._name = pb.name
        self._full_name = parent._prefix + self._name
        self._features: Features = parent._features.within(pb)
        self._values: _Values | None = None
        self._file._enums[self._full_name] = self

    def _load(self) -> _Values:
        self._values = values = self._file._publish(self, _Values(self))
        return values

    def _route(self) -> tuple[GenericDescriptor, str, int]:
        return self._parent, "getEnumType", self._index

    def getIndex(self) -> int:
        return self._index

    def getContainingType(self) -> _message.Descriptor | None:
        return self._parent._as_message()

    def isPlaceholder(self) -> bool:
        return self._file._placeholder

    def isClosed(self) -> bool:
        return self._features.closed_enum

    def getValues(self) -> JavaList[EnumValueDescriptor]:
        return (self._values or self._load()).in_order

    def getValueCount(self) -> int:
        return len(self.getValues())

    def getValue(self, index: int, /) -> EnumValueDescriptor:
        return self.getValues().get(index)

    def findValueByName(self, name: str, /) -> EnumValueDescriptor | None:
        return (self._values or self._load()).by_name.get(name)

    def findValueByNumber(self, number: int, /) -> EnumValueDescriptor | None:
        """The first value with this number, or None."""
        return (self._values or self._load()).by_number.get(number)

    def findValueByNumberCreatingIfUnknown(self, number: int, /) -> EnumValueDescriptor:
        """Makes up a value for an unknown number: the same one while it is in use."""
        value = (self._values or self._load()).by_number.get(number)
        if value is not None:
            return value
        if not isinstance(not_none(number, "number"), int):
            raise TypeError(f"An enum number must be an int: {number!r}")
        name = f"UNKNOWN_ENUM_VALUE_{self._name}_{number}"
        value = EnumValueDescriptor(name, number, self, -1)
        with _unknown_values_lock:
            # The value keeps its enum alive, so the id stays taken.
            return _unknown_values.setdefault((id(self), number), value)

    def isReservedNumber(self, number: int, /) -> bool:
        return any(span.start <= number <= span.end for span in self._pb.reserved_range)

    def isReservedName(self, name: str, /) -> bool:
        return not_none(name, "name") in self._pb.reserved_name

    def toProto(self) -> DescriptorProtos.EnumDescriptorProto:
        return self._parent.toProto().getEnumType(self._index)

    def getOptions(self) -> DescriptorProtos.EnumOptions:
        options: DescriptorProtos.EnumOptions = self._options()
        return options


class EnumValueDescriptor(GenericDescriptor):
    """Describes one value of an enum."""

    __slots__ = ("_index", "_number", "_type")

    def __init__(
        self, name: str, number: int, enum: EnumDescriptor, index: int
    ) -> None:
        self._name = name
        self._number = number
        self._type = enum
        self._index = index
        self._file = enum._file
        self._full_name = f"{enum._full_name}.{name}"

    def _route(self) -> tuple[GenericDescriptor, str, int]:
        if self._index < 0:
            return self._type, "findValueByNumberCreatingIfUnknown", self._number
        return self._type, "getValue", self._index

    def getIndex(self) -> int:
        """The position in the enum; -1 for an unknown value."""
        return self._index

    def getNumber(self) -> int:
        return self._number

    def getType(self) -> EnumDescriptor:
        return self._type

    def toProto(self) -> DescriptorProtos.EnumValueDescriptorProto:
        if self._index >= 0:
            return self._type.toProto().getValue(self._index)
        builder: DescriptorProtos.EnumValueDescriptorProto.Builder = (
            protos().EnumValueDescriptorProto.newBuilder()
        )
        return builder.setName(self._name).setNumber(self._number).build()

    def getOptions(self) -> DescriptorProtos.EnumValueOptions:
        options: DescriptorProtos.EnumValueOptions = self._options()
        return options

    def toString(self) -> str:
        return self._name
