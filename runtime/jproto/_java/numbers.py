"""Floating-point numbers as Java writes and reads them."""

from __future__ import annotations

import math
import struct

_FLOAT = struct.Struct("<f")
_SMALLEST_NORMAL_FLOAT = 2.0**-126
# Halfway between the largest float and the next power of two.
_FLOAT_OVERFLOW = 2.0**128 - 2.0**103
_PATTERNS = [f"%.{decimals}e" for decimals in range(8)]


def double_to_string(value: float) -> str:
    """`Double.toString`: the shortest digits that identify the double."""
    if 1e-3 <= abs(value) < 1e7 or value == 0:
        return repr(value)
    if not math.isfinite(value):
        return _non_finite(value)
    mantissa = repr(abs(value)).partition("e")[0]
    digits = mantissa.replace(".", "").strip("0")
    if len(digits) == 1:
        # Java always shows two digits, and takes the closest two: 4.9E-324.
        return _scientific(f"{value:.1e}")
    exponent = int(f"{value:.{len(digits) - 1}e}".partition("e")[2])
    return f"{'-' if value < 0 else ''}{digits[0]}.{digits[1:]}E{exponent}"


def float_to_string(value: float) -> str:
    """`Float.toString`, for a value that a 32-bit float holds exactly."""
    if value == 0:
        return repr(value)
    if not math.isfinite(value):
        return _non_finite(value)
    text = _shortest_float(value)
    if 1e-3 <= abs(value) < 1e7:
        return repr(float(text))
    return _scientific(text)


def to_float(value: float) -> float:
    """Java's `(float) value`."""
    if abs(value) >= _FLOAT_OVERFLOW:
        return math.copysign(math.inf, value)
    rounded: float = _FLOAT.unpack(_FLOAT.pack(value))[0]
    return rounded


def parse_float(text: str) -> float:
    """The 32-bit float closest to a decimal number."""
    double = float(text)
    rounded = to_float(double)
    if rounded == double:
        return rounded
    mirror = 2 * double - rounded
    if abs(double) == _FLOAT_OVERFLOW or (
        math.isfinite(mirror) and to_float(mirror) == mirror
    ):
        # The double lies halfway between two floats, but the text may not.
        from decimal import Decimal

        side = Decimal(text).compare(Decimal.from_float(double))
        if side:
            return to_float(math.nextafter(double, math.copysign(math.inf, side)))
    return rounded


def _shortest_float(value: float) -> str:
    # Six digits survive in a normal float, so fewer show up as trailing zeros.
    fewest = 6 if abs(value) >= _SMALLEST_NORMAL_FLOAT else 2
    fraction, exponent = math.frexp(value)
    half_step = math.ldexp(1, max(exponent, -125) - 25)
    is_power_of_two = abs(fraction) == 0.5
    safe = half_step / 2 if is_power_of_two else half_step
    for pattern in _PATTERNS[fewest - 1 :]:
        text = pattern % value
        error = abs(float(text) - value)
        if error < safe or (error <= half_step and parse_float(text) == value):
            return text
    if is_power_of_two:
        # A power of two owns more room above it than below.
        text = f"{value * (1 + 2**-26):.7e}"
        if parse_float(text) == value:
            return text
    return f"{value:.8e}"


def _scientific(text: str) -> str:
    mantissa, _, exponent = text.partition("e")
    mantissa = mantissa.rstrip("0")
    return f"{mantissa}{'0' if mantissa[-1] == '.' else ''}E{int(exponent)}"


def _non_finite(value: float) -> str:
    if value != value:
        return "NaN"
    return "Infinity" if value > 0 else "-Infinity"
