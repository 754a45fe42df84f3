"""C++'s text format. It differs from Java's in numbers, escapes and unknown fields."""

from __future__ import annotations

import math
from array import array
from collections.abc import Iterator
from typing import Any

from jproto._cpp import decoder, files, unknown
from jproto._cpp import wire_types as wire
from jproto._cpp.cell import UNKNOWN, Cell
from jproto._cpp.layout import UNSIGNED_MASKS, Slot
from jproto._cpp.reader import Malformed
from jproto._cpp.required import is_complete
from jproto._message.printer import label_of
from jproto._message.redaction import is_sensitive
from jproto._reflect import facts
from jproto._wire import utf8

_ESCAPES = [chr(byte) if 32 <= byte < 127 else f"\\{byte:03o}" for byte in range(256)]
for _character, _letter in zip("\n\r\t\"'\\", "nrt\"'\\", strict=True):
    _ESCAPES[ord(_character)] = "\\" + _letter

# How many levels of unknown bytes are shown as messages.
_UNKNOWN_DEPTH = 10
_SMALLEST_NORMAL_FLOAT = 2.0**-126


def debug_text(root: Cell, *, single_line: bool) -> str:
    lines = _lines(root, _Printer("" if single_line else "  ", debugs=True))
    return " ".join(lines) if single_line else "\n".join([*lines, ""])


def saved_text(root: Cell) -> str:
    """What `TextFormat` prints: nothing is redacted, and no `Any` is expanded."""
    return "\n".join([*_lines(root, _Printer("  ", debugs=False)), ""])


def _lines(root: Cell, printer: _Printer) -> list[str]:
    """Each level is a generator that yields its children, so any depth works."""
    levels = [printer.message(root)]
    while levels:
        child = next(levels[-1], None)
        if child is None:
            levels.pop()
        else:
            levels.append(printer.message(child))
    return printer.lines


def _quoted(data: bytes) -> str:
    return f'"{data.decode("latin-1").translate(_ESCAPES)}"'


def _float(value: float) -> str:
    short = f"{value:.6g}"
    # C++ reads the short form back, and takes an underflow for a failure.
    is_tiny = 0 < abs(value) < _SMALLEST_NORMAL_FLOAT
    exact = array("f", [float(short)])[0] == value and not is_tiny
    return short if exact or math.isnan(value) else f"{value:.9g}"


def _double(value: float) -> str:
    short = f"{value:.15g}"
    return short if float(short) == value else f"{value:.17g}"


def _spelling(slot: Slot, value: Any) -> str:
    if slot.is_string:
        return _quoted(value)
    match slot.kind:
        case "BOOL":
            return "true" if value else "false"
        case "FLOAT":
            return _float(value)
        case "DOUBLE":
            return _double(value)
        case "ENUM":
            named = slot.descriptor.getEnumType().findValueByNumber(value)
            return named.getName() if named else str(value)
    return str(value & UNSIGNED_MASKS.get(slot.kind, -1))


def _any_content(values: dict[str, Any]) -> Cell | None:
    """The message in an `Any`, if its class is loaded and it parses."""
    _, slash, name = bytes(values.get("type_url_1", b"")).rpartition(b"/")
    cls = files.CLASSES.get(name.decode("latin-1"))
    if cls is None or not slash:
        return None
    content: Cell = cls._layout.open_cell(None, 0)
    stop = decoder.merge(content, bytes(values.get("value_2", b"")))
    is_whole = stop is not None and stop[1] is None
    return content if is_whole and is_complete(content) else None


class _Printer:
    def __init__(self, step: str, *, debugs: bool) -> None:
        self.lines: list[str] = []
        self._step = step
        self._debugs = debugs
        self._depth = 0

    def _line(self, text: str) -> None:
        self.lines.append(self._step * self._depth + text)

    def _open(self, label: str) -> None:
        self._line(label + " {")
        self._depth += 1

    def _close(self) -> None:
        self._depth -= 1
        self._line("}")

    def message(self, cell: Cell) -> Iterator[Cell]:
        layout, values = cell.layout, cell.read()
        expands = self._debugs and layout.name == "google.protobuf.Any"
        if expands and (content := _any_content(values)):
            self._open(f"[{utf8.decode_lossy(values['type_url_1'])}]")
            yield content
            self._close()
            return
        for slot, value in layout.present(values):
            yield from self._field(slot, value)
        data = values.get(UNKNOWN, b"")
        try:
            self._unknown(unknown.stored(data), _UNKNOWN_DEPTH)
        except Malformed:
            # The caller wrote them through mutable_unknown_fields().
            self._line(f"# malformed unknown fields: {_quoted(data)}")

    def _field(self, slot: Slot, value: Any) -> Iterator[Cell]:
        label = label_of(slot.descriptor)
        items = value if slot.repeated else (value,)
        has_options = facts.declaration_of(slot.descriptor).has("options")
        if self._debugs and has_options and is_sensitive(slot.descriptor):
            for _ in (value,) if slot.is_map else items:
                self._line(f"{label}: [REDACTED]")
        elif slot.is_map:
            keys, values = slot.entry
            for key in sorted(value, key=keys.order):
                self._open(label)
                yield from self._field(keys, key)
                yield from self._field(values, value[key])
                self._close()
        elif slot.is_message:
            for child in items:
                self._open(label)
                yield child
                self._close()
        else:
            for item in items:
                self._line(f"{label}: {_spelling(slot, item)}")

    def _unknown(self, fields: list[unknown.Field], depth_left: int) -> None:
        for number, wire_type, data in fields:
            number -= number >> 31 << 32  # That of a MessageSet's item may overflow.
            if wire_type == wire.VARINT:
                self._line(f"{number}: {data}")
            elif wire_type == wire.FIXED32:
                self._line(f"{number}: {data:#010x}")
            elif wire_type == wire.FIXED64:
                self._line(f"{number}: {data:#018x}")
            elif wire_type == wire.START_GROUP:
                self._nested(number, data, depth_left)
            elif inner := _as_fields(data, depth_left):
                self._nested(number, inner, depth_left)
            else:
                self._line(f"{number}: {_quoted(data)}")

    def _nested(
        self, number: int, fields: list[unknown.Field], depth_left: int
    ) -> None:
        self._open(str(number))
        self._unknown(fields, depth_left - 1)
        self._close()


def _as_fields(data: bytes, depth_left: int) -> list[unknown.Field]:
    try:
        return unknown.parse(data, depth_left) if depth_left > 0 else []
    except Malformed:
        return []
