"""Converts messages to and from the Builder flavour and Google's `_pb2`, by bytes."""

from __future__ import annotations

from typing import Any

from google.protobuf.message import Message as Pb2Message

from jproto._core import building
from jproto._cpp import decoder, encoder
from jproto._cpp.arguments import wrong_type
from jproto._cpp.cell import Cell
from jproto._cpp.layout import Layout
from jproto._cpp.message import MessageLite
from jproto._lang import ClassCastException, IllegalArgumentException
from jproto._message.files import imported_extensions
from jproto._message.generated import GeneratedMessage
from jproto._message.reading import MessageOrBuilder
from jproto._pb2 import REFUSALS, check_match


def _check_name(layout: Layout, name: str) -> None:
    if name != layout.name:
        raise ClassCastException(f"Expected a {layout.name}, not a {name}")


def imported(message: object, layout: Layout) -> Cell:
    if isinstance(message, MessageLite):
        _check_name(layout, message._c.layout.name)
        data = encoder.encode(message._c)
    elif isinstance(message, MessageOrBuilder):
        _check_name(layout, message.getDescriptorForType().getFullName())
        data = building.view(message).toByteArray()
    elif isinstance(message, Pb2Message):
        check_match(layout.descriptor, message.DESCRIPTOR)
        data = message.SerializePartialToString()
    else:
        raise wrong_type(message, f"a {layout.name} message")
    return decoder.parsed(layout, data)


def _extensions_in(root: Cell) -> set[str]:
    """The full names of the extensions that are set. An unopened cell has none."""
    names = set()
    cells = [root] if root.layout.core.has_extensions else []
    for cell in cells:
        present = cell.layout.present(vars(cell))
        names |= {slot.name for slot, _ in present if slot.field.extension}
        cells += cell.children()
    return names


def export(cell: Cell, cls: Any) -> Any:
    if isinstance(cls, type) and issubclass(cls, GeneratedMessage):
        _check_name(cell.layout, cls.getDescriptor().getFullName())
        registry = imported_extensions(_extensions_in(cell))
        return cls.parser().parsePartialFrom(encoder.encode(cell), registry)
    if isinstance(cls, type) and issubclass(cls, Pb2Message):
        check_match(cell.layout.descriptor, cls.DESCRIPTOR)
        try:
            return cls.FromString(encoder.encode(cell))
        except REFUSALS as error:
            raise IllegalArgumentException(
                f"The _pb2 class cannot hold this {cell.layout.name}: {error}"
            ) from error
    raise TypeError(f"Expected a Builder-flavour class or a _pb2 class, not {cls!r}")
