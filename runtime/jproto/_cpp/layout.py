"""The tables behind one message class, with C++'s rules where Java's differ."""

from __future__ import annotations

from array import array
from collections.abc import Callable
from functools import partial
from typing import Any

from jproto._core import checks
from jproto._core.dynamic import dynamic_type
from jproto._core.fields import Field
from jproto._core.files import generated_class
from jproto._core.lazy import lazy
from jproto._cpp import files
from jproto._cpp.arrays import contents
from jproto._cpp.cell import Cell, ConstantCell
from jproto._lang import IllegalArgumentException
from jproto._reflect.descriptors import Descriptor, FieldDescriptor
from jproto._reflect.features import EDITION_PROTO2, _wire_values

# Field numbers of `(pb.cpp)` and of its `legacy_closed_enum`.
_CPP_FEATURES, _LEGACY_CLOSED_ENUM = 1000, 1

UNSIGNED_MASKS = {
    **dict.fromkeys(("UINT32", "FIXED32"), 2**32 - 1),
    **dict.fromkeys(("UINT64", "FIXED64"), 2**64 - 1),
}


class Slot:
    """One field. It stores numbers as Java spells them, strings as bytes, and cells."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.descriptor = descriptor = field.descriptor
        self.key, self.name, self.number = field.key, field.name, field.number
        self.kind = kind = field.kind
        self.repeated, self.is_map = field.repeated, field.is_map
        self.is_message = field.is_message
        self.is_string = kind in ("STRING", "BYTES")
        self.oneof = field.oneof
        self.checks_utf8 = kind == "STRING" and descriptor._features.verify_utf8
        self.closed_numbers = _closed_numbers(descriptor) if kind == "ENUM" else None
        self.entry: tuple[Slot, ...] = ()
        if self.is_map:
            self.entry = tuple(map(Slot, field.entry))
        self.holds_messages: bool = (self.entry[1] if self.entry else self).is_message
        self.checked: Callable[[Any], Any] = (
            self._checked_enum if kind == "ENUM" else partial(field.check, field)
        )
        """Gives the stored form of a number, a bool or an enum."""
        self.new_list: Callable[[], Any] = (
            partial(array, "f") if kind == "FLOAT" else list
        )
        """An array rounds floats to 32 bits, so `add_x` does not have to."""

    @lazy
    def child(self) -> Layout:
        """The type of a message field."""
        layout: Layout = generated_class(self.descriptor.getMessageType())._layout
        return layout

    @lazy
    def default(self) -> Any:
        if self.repeated:
            return ()
        if self.is_message:
            return None
        value = self.field.default
        if self.kind == "STRING":
            return checks.bytes_of(value)
        return value.toByteArray() if self.kind == "BYTES" else value

    @lazy
    def entry_checks(self) -> tuple[Callable[[Any], Any], ...]:
        """They give the stored forms of a map's key and, unless a message, its value."""
        return tuple(contents if s.is_string else s.checked for s in self.entry)

    @lazy
    def _settable(self) -> frozenset[int] | None:
        """The numbers of an enum that is itself closed."""
        enum = self.descriptor.getEnumType()
        return self.closed_numbers if enum.isClosed() else None

    def _checked_enum(self, value: Any) -> int:
        number: int = checks.int32(self.field, value)
        if self._settable is not None and number not in self._settable:
            enum = self.descriptor.getEnumType().getFullName()
            raise IllegalArgumentException(
                f"{self.name} takes a value of {enum}, not {number}"
            )
        return number

    def order(self, key: Any) -> Any:
        """What C++ sorts the map key `key` by."""
        mask = UNSIGNED_MASKS.get(self.kind)
        return key & mask if mask else key


def _closed_numbers(field: FieldDescriptor) -> frozenset[int] | None:
    """The numbers that a closed enum accepts from the wire; None if all are."""
    enum, file = field.getEnumType(), field.getFile()
    legacy = file._edition == EDITION_PROTO2
    for scope in (file, field):
        features = scope._pb.options.features.SerializePartialToString()
        for cpp in _wire_values(features, _CPP_FEATURES) if features else ():
            legacy = [legacy, *_wire_values(cpp, _LEGACY_CLOSED_ENUM)][-1]
    if legacy or enum.isClosed():
        return frozenset(value.getNumber() for value in enum.getValues())
    return None


class Layout:
    """Links a generated class to its fields, its cell classes and its upb class."""

    def __init__(self, cls: Any, descriptor: Descriptor) -> None:
        self.cls = cls
        self.descriptor = descriptor
        self.name = descriptor.getFullName()
        self.core = dynamic_type(descriptor)
        self.declared = [Slot(field) for field in self.core.declared]
        self.by_number = {slot.number: slot for slot in self.declared}
        self.slots = {slot.key: slot for slot in self.declared}
        """By key. It also gets each extension that is met."""
        self.converted = {
            slot.key: slot
            for slot in self.declared
            if slot.is_message or slot.kind == "UINT32"
        }
        """The fields that upb does not take as they are stored."""
        defaults = {slot.key: slot.default for slot in self.declared}
        self.open_cell = self._cell_class(Cell, defaults)

    def _cell_class(self, base: Any, members: dict[str, Any]) -> type[Cell]:
        members = {**members, "__slots__": (), "layout": self}
        return type(base.__name__, (base,), members)

    @lazy
    def parsed_cell(self) -> type[Cell]:
        from jproto._cpp import opening  # It imports Google's runtime.

        return self._cell_class(opening.ParsedCell, opening.parsed_members(self))

    @lazy
    def default(self) -> Cell:
        fields = {s.key: ConstantCell.field(s.default) for s in self.declared}
        return self._cell_class(ConstantCell, fields)(None)

    def extension(self, number: int) -> Slot | None:
        """The extension with this number, if a loaded file declares one."""
        found = files.find_extension(self.descriptor, number)
        if found is None:
            return None
        field = self.core.field_for(found)
        return self.slots.get(field.key) or self.slots.setdefault(
            field.key, Slot(field)
        )

    def present(self, values: dict[str, Any]) -> list[tuple[Slot, Any]]:
        """Those of a cell's `values` that count as set, by number."""
        found = [
            (slot, value)
            for key, value in values.items()
            if (slot := self.slots.get(key)) and slot.field.is_set(value)
        ]
        return sorted(found, key=lambda pair: pair[0].number)

    @lazy
    def _reached(self) -> set[Layout]:
        """The types below this one, not counting extensions."""
        reached: set[Layout] = set()
        pending = [self]
        while pending:
            for slot in pending.pop().declared:
                if slot.holds_messages:
                    child = (slot.entry[1] if slot.is_map else slot).child
                    if child not in reached:
                        reached.add(child)
                        pending.append(child)
        return reached

    def may_hold(self, other: Layout) -> bool:
        return other in self._reached or self.core.has_extensions

    @lazy
    def _extendable(self) -> list[str]:
        layouts = {self, *self._reached}
        return [layout.name for layout in layouts if layout.descriptor.isExtendable()]

    @lazy
    def _suits_upb(self) -> bool:
        # The schema that upb sees closes the enums that Java closes.
        return self.core.native and all(
            part.closed_numbers == part.field.closed_numbers
            for layout in (self, *self._reached)
            for slot in layout.declared
            for part in slot.entry or (slot,)
        )

    def is_native(self) -> bool:
        """Whether upb parses it as C++ does."""
        extendable = self._extendable
        return self._suits_upb and (
            not extendable or files.EXTENDERS.keys().isdisjoint(extendable)
        )
