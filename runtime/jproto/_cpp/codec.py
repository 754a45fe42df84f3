"""Parses and serializes cells with the core, and reports as C++ does."""

from __future__ import annotations

from jproto._core import reader, required, sizes, writer
from jproto._core.cell import Cell, new_cell, snapshot
from jproto._cpp import files, merging
from jproto._layout.layout import Layout
from jproto._wire import codes
from jproto._wire.coded_input import CodedInputStream
from jproto._wire.errors import InvalidProtocolBufferException


def merge(cell: Cell, data: bytes, room: int = codes.RECURSION_LIMIT) -> bool:
    """False for bad input, of which the fields before the fault are merged."""
    cell.check_writable()
    extensions = files.linked_extensions()
    try:
        if cell.is_blank():
            cell.become(reader.parse(cell.layout, data, extensions, room))
        else:
            merging.merge_by(cell, lambda b: reader.merge(b, data, extensions, room))
    except InvalidProtocolBufferException as error:
        if (unfinished := error.getUnfinishedMessage()) is not None:
            cell.become(unfinished)
        return False
    return True


def closing_tag(layout: Layout, data: bytes, room: int) -> tuple[int, int] | None:
    """The end and the value of the zero or end-group tag that a merge failed at, if so."""
    start = reader.stop_of(layout, data, files.linked_extensions(), room)
    stream = CodedInputStream.newInstance(
        data[start : start + 5] if start >= 0 else b""
    )
    try:
        tag = stream.readRawVarint32() % 2**32
    except InvalidProtocolBufferException:
        return None
    is_closing = tag == 0 or tag & 7 == codes.END_GROUP
    return (start + stream.getTotalBytesRead(), tag) if is_closing else None


def parsed(layout: Layout, data: bytes, room: int) -> Cell:
    """A new cell from the bytes of a message. Unlike `merge`, it says why it fails."""
    try:
        message = reader.parse(layout, data, files.linked_extensions(), room)
    except InvalidProtocolBufferException as error:
        raise InvalidProtocolBufferException(
            f"Cannot read this {layout.name}: {error}"
        ) from None
    return new_cell(message, None, 0)


def measure(cell: Cell) -> int:
    cell.size = sizes.size_of(snapshot(cell, True), 0)
    return cell.size


def encode(cell: Cell, deterministic: bool = False) -> bytes:
    data = writer.to_bytes(snapshot(cell, True), deterministic)
    cell.size = len(data)
    return data


def is_complete(cell: Cell) -> bool:
    return not cell.layout.may_be_incomplete or required.is_complete(
        snapshot(cell, False)
    )


def missing_paths(cell: Cell) -> list[str]:
    return required.missing_paths(snapshot(cell, False))
