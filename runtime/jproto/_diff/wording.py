"""Paths and values as short lines of text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice

from jproto._diff.comparison import Difference
from jproto._diff.fields import Unknown
from jproto._diff.paths import Index, Key, Path
from jproto._java.numbers import float_to_string
from jproto._java.objects import to_string
from jproto._message.message import Message
from jproto._message.printer import Options, Writer, unsigned32
from jproto._reflect.descriptors import Descriptor, EnumValueDescriptor, FieldDescriptor
from jproto._wire.bytestring import ByteString
from jproto._wire.escapes import escape_quotes
from jproto._wire.field_types import FIELD_TYPES
from jproto._wire.unknown_fields import UnknownFieldSet
from jproto._wire.unknown_text import quote_bytes, unsigned64

MOST_LINES = 100
_WIDEST_VALUE = 100
_LEAD_IN = 20
_BRIEF = Options(escape_non_ascii=False, single_line=True)


def lines(found: Iterable[Difference], pattern: str, root: str = "") -> Iterator[str]:
    """Each difference in a pattern of `{path}`, `{actual}` and `{expected}`."""
    for path, actual, expected in found:
        where, field = _spelled(path, root)
        ours, theirs = shortened(_value(field, actual), _value(field, expected))
        yield pattern.format(path=where, actual=ours, expected=theirs)


def limited(all_lines: Iterable[str]) -> list[str]:
    first = list(islice(all_lines, MOST_LINES + 1))
    if len(first) > MOST_LINES:
        first[-1] = f"... and more; these are the first {MOST_LINES}"
    return first


def shortened(first: str, second: str) -> tuple[str, str]:
    """Long texts, cut down to the place where they start to differ."""
    start = 0
    if max(len(first), len(second)) > _WIDEST_VALUE:
        shared = min(len(first), len(second))
        shared = next((i for i in range(shared) if first[i] != second[i]), shared)
        start = max(0, shared - _LEAD_IN)
    end = start + _WIDEST_VALUE

    def cut(text: str) -> str:
        return "..." * (start > 0) + text[start:end] + "..." * (len(text) > end)

    return cut(first), cut(second)


def braced(tree: Message | UnknownFieldSet) -> str:
    """The text format, on one line."""
    writer = Writer(_BRIEF)
    try:
        if isinstance(tree, Message):
            writer.message(tree)
        else:
            writer.unknown_fields(tree, 0)
    except RecursionError:
        return "{ ... }"
    text = writer.text().strip()
    return f"{{ {text} }}" if text else "{}"


def _spelled(path: Path, root: str) -> tuple[str, FieldDescriptor | None]:
    """Such as `node[16].attr["T"]`, and the field of the value there, if it is known."""
    words = [root]
    field = None
    for part in path.parts():
        if isinstance(part, Index):
            words.append(f"[{part.position}]")
        elif isinstance(part, Key):
            assert field is not None
            key, field = field.getMessageType().getFields()
            words.append(f"[{_value(key, part.value)}]")
        elif isinstance(part, Unknown):
            field = None
            words.append(f".{part.number}({part.kind})")
        elif isinstance(part, Descriptor):
            words.append(f".[{part.getFullName()}]")
        else:
            field = part
            is_extension = field.isExtension()
            name = f"[{field.getFullName()}]" if is_extension else field.getName()
            words.append(f".{name}")
    return "".join(words).removeprefix("."), field


def _value(field: FieldDescriptor | None, value: object) -> str:
    if value is None:
        return "(absent)"
    if isinstance(value, Message | UnknownFieldSet):
        return braced(value)
    if isinstance(value, EnumValueDescriptor):
        return value.getName() if value.getIndex() >= 0 else str(value.getNumber())
    if isinstance(value, ByteString):
        return quote_bytes(value)
    if isinstance(value, str):
        # What a terminal would not show, or would act on.
        shown = (c if c.isprintable() else ascii(c)[1:-1] for c in escape_quotes(value))
        return f'"{"".join(shown)}"'
    if field is not None:
        kind = FIELD_TYPES[field.getType().name()]
        if isinstance(value, float) and kind.name == "FLOAT":
            return float_to_string(value)
        if isinstance(value, int) and kind.unsigned:
            return unsigned32(value) if kind.bits == 32 else unsigned64(value)
    return to_string(value)
