"""Reads the text format as C++ does, where that differs from Java."""

from __future__ import annotations

import math
import re
import sys
from array import array
from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Any

from jproto._core import storage
from jproto._message.builder import Builder
from jproto._reflect import facts
from jproto._reflect.descriptors import Descriptor
from jproto._reflect.registry import ExtensionRegistry
from jproto._reflect.type_registry import TypeRegistry
from jproto._text import literals, parser
from jproto._text.errors import ParseException
from jproto._text.nesting import Level
from jproto._wire import utf8

if TYPE_CHECKING:
    from jproto._layout.layout import Field

AddExtensions = Callable[[ExtensionRegistry, Descriptor], None]
"""Registers the extensions of one type."""

_OUTSIDE_STRINGS = re.compile(
    r"""
      (?P<string> " (?: [^"\\\n] | \\. )*+ "? | ' (?: [^'\\\n] | \\. )*+ '? )
    | \# .*
    | - (?P<gap> (?: [ \t\r\n\f\v] | \# .* )++ ) (?P<hex> 0X )?
    | (?P<respelled> \v | (?<! [\w.] ) 0X )
    """,
    re.VERBOSE,
)
_IN_STRINGS = re.compile(
    r"""
      (?P<surrogates> (?: \\ (?: u | U0000 ) [dD] [89a-fA-F] [0-9a-fA-F]{2} )+ )
    | (?P<raw> [\udc80-\udcff]+ )
    | \\ .
    """,
    re.VERBOSE,
)


def merge(
    data: bytes, builder: Builder, types: TypeRegistry, add_extensions: AddExtensions
) -> None:
    """The text is bytes: those of a string or a comment need not be UTF-8."""
    options = parser.Options(
        types, forbid_overwrites=True, recursion_limit=sys.maxsize, strict=True
    )
    text = data.decode("utf-8-sig", "surrogateescape")
    _Reader(_OUTSIDE_STRINGS.sub(_for_java, text), options, add_extensions).run(builder)


def _for_java(match: re.Match[str]) -> str:
    """Spell a token as Java's tokenizer takes it. Every token stays on its line."""
    if match["string"]:
        return _IN_STRINGS.sub(_escaped_for_java, match[0])
    if match["gap"]:
        return match["gap"].replace("\v", " ") + ("-0x" if match["hex"] else "-")
    if match["respelled"]:
        return " " if match[0] == "\v" else "0x"
    return match[0]


def _escaped_for_java(match: re.Match[str]) -> str:
    if match["surrogates"]:
        units = "".join(chr(int(part[1:], 16)) for part in match[0].split("\\")[1:])
        data = utf8.pair_surrogates(units).encode("utf-8", "surrogatepass")
    elif match["raw"]:
        data = match[0].encode("utf-8", "surrogateescape")
    else:
        return "\\x" if match[0] == "\\X" else match[0]
    return "".join(f"\\{byte:03o}" for byte in data)


class _Reader(parser.Reader):
    __slots__ = ("_add_extensions", "_extended")

    def __init__(
        self, text: str, options: parser.Options, add_extensions: AddExtensions
    ) -> None:
        super().__init__(text, ExtensionRegistry.newInstance(), options)
        self._add_extensions = add_extensions
        self._extended: set[Descriptor] = set()

    def error(self, description: str, index: int | None = None) -> ParseException:
        quoted = description.encode("utf-8", "surrogateescape")
        return super().error(quoted.decode("utf-8", "backslashreplace"), index)

    def _unusual_field(
        self, builder: Builder, tree: Any, room: int
    ) -> Generator[Level, None, Field | None]:
        descriptor = storage.layout_of(builder).descriptor
        if descriptor not in self._extended:
            self._extended.add(descriptor)
            self._add_extensions(self._extensions, descriptor)
        return super()._unusual_field(builder, tree, room)

    def _scalar(self, field: Field) -> Any:
        token = self.peek()
        if field.kind in ("FLOAT", "DOUBLE"):
            is_minus_nan = token.lower() == "-nan"
            value = -math.nan if is_minus_nan else literals.parse_double(token)
            literals.check_strictly(token, is_float=True)
            self.advance()
            # C++ rounds twice.
            return array("f", [value])[0] if field.kind == "FLOAT" else value
        if field.kind == "BOOL" and re.fullmatch("0x?0*[01]", token):
            return self.advance().endswith("1")
        return super()._scalar(field)

    def _loose_text(self, field: Field, data: bytes) -> str | None:
        return None if facts.verifies_utf8(field.descriptor) else utf8.text_of(data)

    def _closed_numbers(self, field: Field) -> frozenset[int] | None:
        return facts.closed_numbers_in_cpp(field.descriptor)

    def _missing_type(self, url: str) -> str:
        return f"The type {url} is not known. Import its class first."
