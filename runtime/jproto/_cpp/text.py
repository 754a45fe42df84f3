"""C++'s text format. It differs from Java's in numbers, escapes and unknown fields."""

from __future__ import annotations

import math
from array import array
from collections.abc import Iterator
from typing import Any

from jproto._core import building, storage
from jproto._core.cell import Cell, new_cell, snapshot
from jproto._cpp import codec, files, unknown
from jproto._cpp.strings import unknown_bytes
from jproto._layout.layout import Field
from jproto._message.printer import label_of
from jproto._message.redaction import is_sensitive
from jproto._reflect import facts
from jproto._wire import codes, utf8
from jproto._wire.errors import InvalidProtocolBufferException

_ESCAPES = [chr(byte) if 32 <= byte < 127 else f"\\{byte:03o}" for byte in range(256)]
for _character, _letter in zip("\n\r\t\"'\\", "nrt\"'\\", strict=True):
    _ESCAPES[ord(_character)] = "\\" + _letter

# How many levels of unknown bytes are shown as messages.
_UNKNOWN_DEPTH = 10
_ANY_FIELDS = "type_url", "value"
_SMALLEST_NORMAL_FLOAT = 2.0**-126


def debug_text(root: Cell, *, single_line: bool) -> str:
    lines = _lines(root, _Printer("" if single_line else "  ", debugs=True))
    return " ".join(lines) if single_line else "\n".join([*lines, ""])


def saved_text(root: Cell) -> str:
    """What `TextFormat` prints: nothing is redacted, and no `Any` is expanded."""
    return "\n".join([*_lines(root, _Printer("  ", debugs=False)), ""])


def _lines(root: Cell, printer: _Printer) -> list[str]:
    """Each level is a generator that yields its children, so any depth works."""
    levels = [printer.message(snapshot(root, False))]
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


def _spelling(field: Field, value: Any) -> str:
    if field.as_bytes:
        return _quoted(value)
    match field.kind:
        case "BOOL":
            return "true" if value else "false"
        case "FLOAT":
            return _float(value)
        case "DOUBLE":
            return _double(value)
        case "ENUM":
            named = field.descriptor.getEnumType().findValueByNumber(value)
            return named.getName() if named else str(value)
    return str(field.key_order(value) if field.key_order else value)


def _any_content(message: Any) -> tuple[bytes, Any] | None:
    """The URL and the message in an `Any`, if its class is loaded and it parses."""
    fields = storage.layout_of(message).by_name
    if not all(name in fields and fields[name].as_bytes for name in _ANY_FIELDS):
        return None
    url, data = (building.value_of(message, fields[name]) for name in _ANY_FIELDS)
    if type(url) is not bytes or type(data) is not bytes:
        return None
    _, slash, name = url.rpartition(b"/")
    cls = files.CLASSES.get(name.decode("latin-1"))
    if cls is None or not slash:
        return None
    content = new_cell(cls._layout.default, None, 0)
    is_whole = codec.merge(content, data) and codec.is_complete(content)
    return (url, snapshot(content, False)) if is_whole else None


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

    def message(self, message: Any) -> Iterator[Any]:
        is_any = storage.layout_of(message).name == "google.protobuf.Any"
        if self._debugs and is_any and (content := _any_content(message)):
            self._open(f"[{utf8.decode_lossy(content[0])}]")
            yield content[1]
            self._close()
            return
        for field, value in storage.present(message):
            yield from self._field(field, value)
        data = unknown_bytes(message)
        try:
            self._unknown(unknown.items(data, codes.MAX_SIZE), _UNKNOWN_DEPTH)
        except InvalidProtocolBufferException:
            # The caller wrote them through mutable_unknown_fields().
            self._line(f"# malformed unknown fields: {_quoted(data)}")

    def _field(self, field: Field, value: Any) -> Iterator[Any]:
        label = label_of(field.descriptor)
        items = value if field.repeated else (value,)
        has_options = facts.declaration_of(field.descriptor).has("options")
        if self._debugs and has_options and is_sensitive(field.descriptor):
            for _ in (value,) if field.is_map else items:
                self._line(f"{label}: [REDACTED]")
        elif field.is_map:
            keys, values = field.entry
            for key in sorted(value, key=keys.key_order):
                self._open(label)
                yield from self._field(keys, key)
                yield from self._field(values, value[key])
                self._close()
        elif field.is_message:
            for child in items:
                self._open(label)
                yield child
                self._close()
        else:
            for item in items:
                self._line(f"{label}: {_spelling(field, item)}")

    def _unknown(self, items: list[unknown.Item], depth_left: int) -> None:
        for number, wire_type, data in items:
            number -= number >> 31 << 32  # That of a MessageSet's item may overflow.
            if wire_type == codes.VARINT:
                self._line(f"{number}: {data}")
            elif wire_type == codes.I32:
                self._line(f"{number}: {data:#010x}")
            elif wire_type == codes.I64:
                self._line(f"{number}: {data:#018x}")
            elif wire_type == codes.START_GROUP:
                self._open(str(number))
                depth_left -= 1
            elif wire_type == codes.END_GROUP:
                self._close()
                depth_left += 1
            elif inner := _as_items(data, depth_left):
                self._open(str(number))
                self._unknown(inner, depth_left - 1)
                self._close()
            else:
                self._line(f"{number}: {_quoted(data)}")


def _as_items(data: bytes, depth_left: int) -> list[unknown.Item]:
    try:
        return unknown.items(data, depth_left, 2**32 - 1) if depth_left > 0 else []
    except InvalidProtocolBufferException:
        return []
