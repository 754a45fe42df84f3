"""The tables behind one message class, with C++'s rules where Java's differ."""

from __future__ import annotations

from array import array
from collections.abc import Callable
from functools import partial
from typing import Any

from jproto._cpp import files
from jproto._cpp.arrays import contents
from jproto._cpp.cell import Cell, ConstantCell
from jproto._java.lazy import lazy
from jproto._lang import IllegalArgumentException
from jproto._layout import checks
from jproto._layout.layout import Field
from jproto._message.dynamic import dynamic_type
from jproto._message.files import generated_class
from jproto._reflect import facts
from jproto._reflect.descriptors import Descriptor
from jproto._wire import utf8

UNSIGNED_MASKS = {
    **dict.fromkeys(("UINT32", "FIXED32"), 2**32 - 1),
    **dict.fromkeys(("UINT64", "FIXED64"), 2**64 - 1),
}


def key_of(field: Field) -> str:
    """The attribute that holds a field. Generated code spells it the same way."""
    if field.extension:
        return f"extension {field.name}"
    stem = field.short_name.lstrip("_")
    return f"{stem if stem[:1].isalpha() else 'f' + stem}_{field.number}"


class Slot:
    """One field. It stores numbers as Java spells them, strings as bytes, and cells."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.descriptor = descriptor = field.descriptor
        self.key, self.name, self.number = key_of(field), field.name, field.number
        self.kind = kind = field.kind
        self.repeated, self.is_map = field.repeated, field.is_map
        self.is_message = field.is_message
        self.is_string = kind in ("STRING", "BYTES")
        oneof = descriptor.getRealContainingOneof()
        members = [field.owner.field_for(f) for f in oneof.getFields()] if oneof else []
        self.oneof = frozenset(map(key_of, members)) - {self.key}
        self.checks_utf8 = kind == "STRING" and facts.verifies_utf8(descriptor)
        self.closed_numbers = (
            facts.closed_numbers_in_cpp(descriptor) if kind == "ENUM" else None
        )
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
            return utf8.bytes_of(value)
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

    def is_set(self, value: Any) -> bool:
        """Whether a stored value counts as present."""
        if self.repeated:
            return len(value) > 0
        if self.field.implicit:
            return bool(value) or (self.field.is_float and repr(value) == "-0.0")
        return True

    def order(self, key: Any) -> Any:
        """What C++ sorts the map key `key` by."""
        mask = UNSIGNED_MASKS.get(self.kind)
        return key & mask if mask else key


class Layout:
    """Links a generated class to its fields and its cell classes."""

    def __init__(self, cls: Any, descriptor: Descriptor) -> None:
        self.cls = cls
        self.descriptor = descriptor
        self.name = descriptor.getFullName()
        self.core = dynamic_type(descriptor)
        self.declared = [Slot(field) for field in self.core.declared]
        self.by_number = {slot.number: slot for slot in self.declared}
        self.slots = {slot.key: slot for slot in self.declared}
        """By key. It also gets each extension that is met."""
        defaults = {slot.key: slot.default for slot in self.declared}
        self.open_cell = self._cell_class(Cell, defaults)

    def _cell_class(self, base: Any, members: dict[str, Any]) -> type[Cell]:
        members = {**members, "__slots__": (), "layout": self}
        return type(base.__name__, (base,), members)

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
        return self.slots.get(key_of(field)) or self.slots.setdefault(
            key_of(field), Slot(field)
        )

    def present(self, values: dict[str, Any]) -> list[tuple[Slot, Any]]:
        """Those of a cell's `values` that count as set, by number."""
        found = [
            (slot, value)
            for key, value in values.items()
            if (slot := self.slots.get(key)) and slot.is_set(value)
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
