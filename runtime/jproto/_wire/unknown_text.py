"""Lays out unknown fields in the text format."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Self

from jproto._wire.bytestring import ByteString
from jproto._wire.errors import InvalidProtocolBufferException
from jproto._wire.escapes import escape_bytes

# Bytes may hold messages to any depth; past this one they are shown as bytes.
MAX_EXPANDED_DEPTH = 200

REDACTED = "[REDACTED]"


def unsigned64(value: int) -> str:
    return str(value & 0xFFFF_FFFF_FFFF_FFFF)


def quote_bytes(value: ByteString) -> str:
    return f'"{escape_bytes(value.toByteArray())}"'


class UnknownWriter:
    """Collects the lines of one text. `depth` counts the enclosing braces."""

    def __init__(
        self,
        parse: Callable[[ByteString], Any],
        single_line: bool = False,
        redact: bool = False,
    ) -> None:
        """`parse` makes an `UnknownFieldSet` of bytes."""
        self._parse = parse
        self.redact = redact
        self.step = "" if single_line else "  "
        self.lines: list[str] = []
        self.add = self.lines.append

    def text(self) -> str:
        return "\n".join([*self.lines, ""]) if self.step else " ".join(self.lines)

    def unknown_fields(self, fields: Any, depth: int = 0) -> Self:
        indent = self.step * depth
        for number, field in fields.asMap().items():
            label = f"{indent}{number}: "
            for kind, values in (
                ("VARINT", field.getVarintList()),
                ("FIXED32", field.getFixed32List()),
                ("FIXED64", field.getFixed64List()),
            ):
                for value in values:
                    self.add(label + self.unknown_scalar(kind, value))
            for data in field.getLengthDelimitedList():
                self.unknown_bytes(label, data, depth)
            for group in field.getGroupList():
                self.add(f"{indent}{number} {{")
                self.unknown_fields(group, depth + 1)
                self.add(indent + "}")
        return self

    def unknown_scalar(self, kind: str, value: Any) -> str:
        if self.redact:
            return f"UNKNOWN_{kind} {REDACTED}"
        return _UNKNOWN_FORMATS[kind](value)

    def unknown_bytes(self, label: str, data: ByteString, depth: int = 0) -> Self:
        """Write the bytes as a message if they parse as one."""
        nested = self._try_parse(data) if depth < MAX_EXPANDED_DEPTH else None
        if nested is None:
            self.add(label + self.unknown_scalar("STRING", data))
        else:
            self.add(label + "{")
            self.unknown_fields(nested, depth + 1)
            self.add(self.step * depth + "}")
        return self

    def _try_parse(self, data: ByteString) -> Any:
        try:
            return self._parse(data)
        except InvalidProtocolBufferException:
            return None


_UNKNOWN_FORMATS: dict[str, Callable[[Any], str]] = {
    "VARINT": unsigned64,
    "FIXED32": lambda value: f"0x{value & 0xFFFF_FFFF:08x}",
    "FIXED64": lambda value: f"0x{value & 0xFFFF_FFFF_FFFF_FFFF:016x}",
    "STRING": quote_bytes,
}
