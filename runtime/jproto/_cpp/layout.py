"""The layout of a message class, with C++'s rules where Java's differ."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from operator import and_
from typing import Any

from jproto._core import building, storage, writer
from jproto._core.cell import Cell, new_cell
from jproto._cpp import unknown
from jproto._cpp.arrays import contents
from jproto._java.lazy import lazy
from jproto._lang import IllegalArgumentException
from jproto._layout import checks
from jproto._layout.layout import Field, Layout
from jproto._message.files import generated_class
from jproto._message.message_type import MessageType
from jproto._reflect import facts
from jproto._reflect.descriptors import Descriptor
from jproto._wire import utf8


class CppType(MessageType):
    """Its builders are cells, and its messages their snapshots."""

    map_class: Callable[[Field], Any]
    """Finds the `facade` of a map field."""

    def __init__(self, descriptor: Descriptor, facade: Any = None) -> None:
        """`facade` is the generated class; a map's entries have none."""
        super().__init__(descriptor, storage.Bare, Cell, generated=False)
        self.facade = facade
        self.like_cpp = True
        self.unknown.list_class = unknown.Pieces

    def adapt(self, field: Field) -> None:
        if field.kind in ("STRING", "BYTES"):
            hold_bytes(field)
            field.checks_utf8 = field.kind == "STRING" and facts.verifies_utf8(
                field.descriptor
            )
            field.keeps_raw_text = not field.checks_utf8
        elif field.kind == "ENUM":
            field.closed_numbers = facts.closed_numbers_in_cpp(field.descriptor)
            field.check = _checked_enum
            if field.closed_numbers is None:
                field.plain_type, field.bits = int, 32
        elif field.type.unsigned:
            field.key_order = partial(and_, 2**field.bits - 1)

    def child_of(self, field: Field) -> Layout:
        descriptor = field.descriptor.getMessageType()
        if field.is_map:
            known = facts.attachments(descriptor)
            entry: Layout = known.get(CppType) or known.setdefault(
                CppType, CppType(descriptor)
            )
            return entry
        layout: Layout = generated_class(descriptor)._layout
        return layout

    @lazy
    def constant(self) -> Cell:
        """The default instance."""
        cell = new_cell(self.default, None, 1)
        cell.constant = True
        return cell

    def entry_bytes(self, key: Any, value: Any) -> bytes:
        entry = storage.new_builder(self)
        storage.store(entry, self.map_key, key)
        storage.store(entry, self.map_value, value)
        return writer.to_bytes(building.build_partial(entry), False)

    def may_hold(self, other: Layout) -> bool:
        return self.has_extensions or other in self._reached

    @lazy
    def _reached(self) -> set[Layout]:
        """The types below this one, not counting extensions."""
        reached: set[Layout] = set()
        pending: list[Layout] = [self]
        while pending:
            for field in pending.pop().declared:
                if field.is_message and field.child not in reached:
                    reached.add(field.child)
                    pending.append(field.child)
        return reached


def hold_bytes(field: Field) -> None:
    field.as_bytes, field.plain_type, field.check = True, bytes, _checked_text
    if not field.repeated:
        text = field.unset or ""
        field.unset = utf8.bytes_of(text) if isinstance(text, str) else bytes(text)


def _checked_text(field: Field, value: Any) -> bytes:
    return contents(value)


def _checked_enum(field: Field, value: Any) -> int:
    number: int = checks.int32(field, value)
    enum = field.descriptor.getEnumType()
    if enum.isClosed() and enum.findValueByNumber(number) is None:
        raise IllegalArgumentException(
            f"{field.name} takes a value of {enum.getFullName()}, not {number}"
        )
    return number
