"""Java's arithmetic and conversions, with a helper only where the bounds need one."""

from __future__ import annotations

import operator
from dataclasses import replace

from protoc_gen_jproto._port.model import FLOATS
from protoc_gen_jproto._port.write.code import (
    Bounds,
    Code,
    Level,
    binary,
    call,
    literal,
)
from protoc_gen_jproto._port.write.context import Context

BITS = {"byte": 8, "short": 16, "char": 16, "int": 32, "long": 64}
RANGES = {
    kind: (-(2 ** (bits - 1)), 2 ** (bits - 1) - 1) for kind, bits in BITS.items()
}
RANGES["char"] = (0, 0xFFFF)
SIZES = (0, 2**31 - 9)
"""No JVM has a longer array."""

_RING = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_EXACT_IN_FLOAT = (-(2**24), 2**24)


def bounds_of(code: Code, kind: str) -> Bounds:
    return code.bounds or RANGES[kind]


def fits(bounds: Bounds, within: Bounds) -> bool:
    return within[0] <= bounds[0] and bounds[1] <= within[1]


def promoted(*kinds: str) -> str:
    return next((kind for kind in ("double", "float", "long") if kind in kinds), "int")


def low_bits(code: Code, bits: int) -> Code:
    """A simpler expression that agrees with `code` in that many bits."""
    return code.unwrapped if code.unwrapped and code.bits >= bits else code


def masked(code: Code, kind: str, bits: int) -> Code:
    """The low bits, as a number that is not negative."""
    code, mask = low_bits(code, bits), 2**bits - 1
    if fits(bounds_of(code, kind), (0, mask)):
        return code
    written = Code(f"0x{mask:X}" if bits > 7 else str(mask), Level.NUMBER)
    return replace(binary(code, "&", written), bounds=(0, mask))


def wrapped(cx: Context, code: Code, kind: str) -> Code:
    """`code` must have bounds."""
    assert code.bounds
    least, greatest = bounds = RANGES[kind]
    if fits(code.bounds, bounds):
        return code
    if code.exact is not None:
        bounds = ((code.exact - least) % (greatest - least + 1) + least,) * 2
    inner = low_bits(code, BITS[kind])
    helper = cx.helper(f"int{BITS[kind]}", inner)
    return replace(helper, bounds=bounds, unwrapped=inner, bits=BITS[kind])


def convert(cx: Context, code: Code, source: str, target: str) -> Code:
    """A cast from one primitive type to another."""
    if source == target or "boolean" in (source, target):
        return code
    if source == "char":
        code = replace(call("ord", code), bounds=bounds_of(code, source))
    if target in FLOATS:
        return _to_floating(cx, code, source, target)
    if source in FLOATS:
        source = "long" if target == "long" else "int"
        code = cx.helper(f"double_to_{source}", code)
    code = replace(code, bounds=bounds_of(code, source))
    if target != "char":
        return wrapped(cx, code, target)
    if not fits(bounds_of(code, source), RANGES["char"]):
        return cx.helper("to_char", low_bits(code, 16))
    is_literal = code.exact is not None and code.level == Level.NUMBER
    made = literal(chr(code.exact or 0)) if is_literal else call("chr", code)
    return replace(made, bounds=code.bounds)


def _to_floating(cx: Context, code: Code, source: str, target: str) -> Code:
    if source in FLOATS:
        return code if target == "double" else cx.helper("float32", code)
    bounds = bounds_of(code, source)
    if target == "float" and not fits(bounds, _EXACT_IN_FLOAT):
        return cx.helper("float32", code)
    if code.exact is not None and code.text.lstrip("-").isdigit():
        return replace(literal(float(code.exact)), bounds=bounds)
    return replace(call("float", code), bounds=bounds)


def arithmetic(cx: Context, left: Code, sign: str, right: Code, kind: str) -> Code:
    """Both operands have the promoted type `kind`, apart from the count of a shift."""
    if kind in FLOATS:
        code = _floating(cx, left, sign, right)
        return cx.helper("float32", code) if kind == "float" else code
    if sign in _RING:
        left, right = (low_bits(each, BITS[kind]) for each in (left, right))
        ends = [
            _RING[sign](a, b)
            for a in bounds_of(left, kind)
            for b in bounds_of(right, kind)
        ]
        code = replace(binary(left, sign, right), bounds=(min(ends), max(ends)))
    elif sign in "/%":
        code = _division(cx, left, sign, right, kind)
    elif sign in "&|^":
        code = _bitwise(left, sign, right, kind)
    else:
        code = _shift(left, sign, right, kind)
    return wrapped(cx, code, kind)


def _floating(cx: Context, left: Code, sign: str, right: Code) -> Code:
    if sign == "%":
        return cx.helper("frem", left, right)
    # A floating value has bounds only if they show whether it is zero.
    if sign == "/" and (not right.bounds or fits((0, 0), right.bounds)):
        return cx.helper("fdiv", left, right)
    return binary(left, sign, right)


def _division(cx: Context, left: Code, sign: str, right: Code, kind: str) -> Code:
    (least, greatest), (low, high) = bounds_of(left, kind), bounds_of(right, kind)
    is_plain = least >= 0 and low >= 0
    if sign == "%":
        limit = max(-low, high, 1) - 1
        bounds = max(min(least, 0), -limit), min(max(greatest, 0), limit)
        code = binary(left, "%", right) if is_plain else cx.helper("rem", left, right)
        return replace(code, bounds=bounds)
    if is_plain:
        bounds = least // max(high, 1), greatest // max(low, 1)
        return replace(binary(left, "//", right), bounds=bounds)
    size = max(-least, greatest)
    if low >= 0:
        bounds = -(max(-least, 0) // max(low, 1)), max(greatest, 0) // max(low, 1)
    else:
        bounds = -size, size // (1 if high >= -1 else -high)
    return replace(cx.helper("div", left, right), bounds=bounds)


def _bitwise(left: Code, sign: str, right: Code, kind: str) -> Code:
    both = bounds_of(left, kind), bounds_of(right, kind)
    limits = [greatest for least, greatest in both if least >= 0]
    if sign == "&" and limits:
        bits = min(limits).bit_length()
        if both[1][0] >= 0 and both[1][1] == min(limits):
            left = low_bits(left, bits)
            is_whole = right.exact == 2**bits - 1
            if is_whole and fits(bounds_of(left, kind), (0, min(limits))):
                return replace(left, bounds=bounds_of(left, kind))
        return replace(binary(left, sign, right), bounds=(0, min(limits)))
    size = 2 ** max(max(~least, greatest, 0).bit_length() for least, greatest in both)
    bounds = 0 if len(limits) == 2 else -size, size - 1
    return replace(binary(left, sign, right), bounds=bounds)


def _shift(left: Code, sign: str, count: Code, kind: str) -> Code:
    bits = BITS[kind]
    if count.exact is not None and not 0 <= count.exact < bits:
        count = literal(count.exact % bits)
    count = masked(count, "long", bits.bit_length() - 1)
    if sign == "<<":
        left = low_bits(left, bits)
    elif sign == ">>>" and bounds_of(left, kind)[0] < 0:
        left = masked(left, kind, bits)
    shift = operator.lshift if sign == "<<" else operator.rshift
    ends = [
        shift(a, n) for a in bounds_of(left, kind) for n in bounds_of(count, "long")
    ]
    return replace(binary(left, sign[:2], count), bounds=(min(ends), max(ends)))
