"""The formats of `String.format`, in the root locale."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from jproto._java.objects import hash_code, to_int32, to_string
from jproto._jdk.boxed import FixedWidth
from jproto._jdk.errors import IllegalFormatException
from jproto._jdk.utf16 import joined, units
from jproto._lang import UnsupportedOperationException

_SPECIFIER = re.compile(r"%(?:([1-9]\d*)\$)?([-#+ 0,(<]*)(\d+)?(?:\.(\d+))?(.?)", re.S)
# The flags that each conversion takes beside `-` and `<`, and whether a precision.
_CONVERSIONS = {
    **dict.fromkeys("bBhHsS", ("", True)),
    **dict.fromkeys("cC%n", ("", False)),
    **dict.fromkeys("oxX", ("#0", False)),
    **dict.fromkeys("eE", ("#+ 0(", True)),
    **dict.fromkeys("gG", ("+ 0,(", True)),
    "d": ("+ 0,(", False),
    "f": ("#+ 0,(", True),
}


class _Specifier(NamedTuple):
    text: str
    argument: int | None
    flags: str
    width: int
    precision: int | None
    conversion: str


def formatted(template: str, arguments: Sequence[object]) -> str:
    parts = []
    for piece in _parse(template):
        if isinstance(piece, str):
            parts.append(piece)
            continue
        if piece.argument is None:
            text = "\n" if piece.conversion == "n" else "%"
        elif 0 <= piece.argument < len(arguments):
            text = _convert(piece, arguments[piece.argument])
        else:
            raise IllegalFormatException(f"Format specifier '{piece.text}'")
        if piece.conversion.isupper():
            text = text.upper()
        if piece.width:
            padding = " " * (piece.width - len(units(text)))
            text = text + padding if "-" in piece.flags else padding + text
        parts.append(text)
    return "".join(parts)


@lru_cache(maxsize=1024)
def _parse(template: str) -> list[str | _Specifier]:
    pieces: list[str | _Specifier] = []
    end, following, previous = 0, 0, -1
    for match in _SPECIFIER.finditer(template):
        position, flags, width, precision, conversion = match.groups()
        _check(match[0], flags, width, precision, conversion)
        if conversion in "%n":
            argument = None
        elif "<" in flags:
            argument = previous
        elif position:
            argument = previous = int(position) - 1
        else:
            argument = previous = following
            following += 1
        digits = None if precision is None else int(precision)
        pieces += (
            template[end : match.start()],
            _Specifier(match[0], argument, flags, int(width or 0), digits, conversion),
        )
        end = match.end()
    return [piece for piece in (*pieces, template[end:]) if piece]


def _check(
    text: str, flags: str, width: str | None, precision: str | None, conversion: str
) -> None:
    if conversion in ("a", "A", "t", "T"):
        raise UnsupportedOperationException(f"jproto has no conversion '{text}'")
    if conversion not in _CONVERSIONS:
        raise IllegalFormatException(f"Conversion = '{conversion or '%'}'")
    allowed, takes_precision = _CONVERSIONS[conversion]
    given = set(flags)
    if (
        not given <= {*allowed, "-", "<"}
        or len(given) < len(flags)
        or given >= {"+", " "}
        or given >= {"-", "0"}
        or (width is None and given & {"-", "0"})
        or (precision is not None and not takes_precision)
        or (conversion == "n" and text != "%n")
    ):
        raise IllegalFormatException(f"Malformed format specifier '{text}'")


def _convert(specifier: _Specifier, value: Any) -> str:
    conversion = specifier.conversion.lower()
    box, value = (
        (value, value.value) if isinstance(value, FixedWidth) else (None, value)
    )
    is_integer = isinstance(value, int) and not isinstance(value, bool)
    if conversion == "b":
        text = to_string(value is not None and value is not False)
    elif value is None or conversion == "s":
        text = to_string(value)
    elif conversion == "h":
        text = f"{hash_code(value) % 2**32:x}"
    elif conversion == "c" and (is_integer or isinstance(value, str)):
        return chr(value) if is_integer else str(value)
    elif conversion == "d" and is_integer:
        grouping = "," if "," in specifier.flags else ""
        return _signed(specifier, value < 0, format(abs(value), f"{grouping}d"))
    elif conversion in "ox" and is_integer:
        bits = box.SIZE if box else 32 if to_int32(value) == value else 64
        return _unsigned(specifier, value % 2**bits)
    elif conversion in "efg" and isinstance(value, float):
        return _floating(specifier, value)
    else:
        raise IllegalFormatException(f"{conversion} != {type(value).__name__}")
    if specifier.precision is None:
        return text
    return joined(units(text)[: specifier.precision])


def _signed(specifier: _Specifier, negative: bool, digits: str) -> str:
    flags = specifier.flags
    if negative:
        before, after = ("(", ")") if "(" in flags else ("-", "")
    else:
        before, after = "+" if "+" in flags else " " if " " in flags else "", ""
    if "0" in flags and digits != "Infinity":
        digits = digits.rjust(specifier.width - len(before + after), "0")
    return before + digits + after


def _unsigned(specifier: _Specifier, value: int) -> str:
    conversion = specifier.conversion.lower()
    prefix = {"o": "0", "x": "0x"}[conversion] if "#" in specifier.flags else ""
    width = specifier.width - len(prefix) if "0" in specifier.flags else 0
    return prefix + format(value, conversion).rjust(width, "0")


def _floating(specifier: _Specifier, value: float) -> str:
    if value != value:
        return "NaN"
    negative = math.copysign(1, value) < 0
    if math.isinf(value):
        return _signed(specifier, negative, "Infinity")
    # Java rounds the shortest digits, half up; Python the exact value, half to even.
    number = Decimal(float.__repr__(abs(value)))
    precision = 6 if specifier.precision is None else specifier.precision
    conversion = specifier.conversion.lower()
    if conversion == "g":
        precision = max(precision, 1)
        number = Context(precision, ROUND_HALF_UP).plus(number)
        exponent = number.adjusted() if number else 0
        conversion = "f" if -4 <= exponent < precision else "e"
        precision -= 1 + (exponent if conversion == "f" else 0)
    point = "." if "#" in specifier.flags and not precision else ""
    context = Context(precision + 310, ROUND_HALF_UP)
    suffix = ""
    if conversion == "e":
        number = Context(precision + 1, ROUND_HALF_UP).plus(number)
        exponent = number.adjusted() if number else 0
        number, suffix = context.scaleb(number, -exponent), f"e{exponent:+03d}"
    number = context.quantize(number, Decimal((0, (1,), -precision)))
    digits = format(number, ",f" if "," in specifier.flags else "f")
    return _signed(specifier, negative, digits + point + suffix)
