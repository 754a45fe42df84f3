"""The primitives of the core, as they run when it is interpreted.

Compiled modules get those of `c.h` under the same names, through `c.pxd`. There the
types below are C's, and nothing checks a position: callers read only checked input.
"""

from __future__ import annotations

import math
from struct import Struct
from typing import Any, Final, TypeAlias

Index: TypeAlias = int
Long: TypeAlias = int
"""A signed 64-bit number."""
Double: TypeAlias = float
Flag: TypeAlias = bool
Bytes: TypeAlias = bytes

COMPILED: Final = 0
TRUNCATED: Final = -1
_MALFORMED = -2

_MASK_32, _MASK_64 = 2**32 - 1, 2**64 - 1
_FLOAT_EXPONENT, _FLOAT_FRACTION = 0x7F800000, 0x007FFFFF
_INT, _LONG, _FLOAT, _DOUBLE = map(Struct, ("<i", "<q", "<f", "<d"))
_CONTINUING = bytes(range(0x80, 0x100))


def fixed32(data: Bytes, pos: Index) -> Long:
    return int.from_bytes(data[pos : pos + 4], "little", signed=True)


def fixed64(data: Bytes, pos: Index) -> Long:
    return int.from_bytes(data[pos : pos + 8], "little", signed=True)


def varint_end(data: Bytes, pos: Index, end: Index) -> Index:
    """Where the varint ends. `TRUNCATED` if `end` cuts it; -2 if it is too long."""
    start = pos
    while pos < end:
        pos += 1
        if data[pos - 1] < 0x80:
            return pos
        if pos - start == 10:
            return _MALFORMED
    return TRUNCATED


def varint(data: Bytes, pos: Index, end: Index) -> Long:
    """The low 64 bits of the varint that fills this range."""
    if end - pos == 1:
        return data[pos]
    value = 0
    for byte in reversed(data[pos:end]):
        value = value << 7 | byte & 0x7F
    return _int64(value)


def count_varints(data: Bytes, pos: Index, end: Index) -> Index:
    return len(data[pos:end].translate(None, _CONTINUING))


def is_utf8(data: Bytes, pos: Index, end: Index) -> Flag:
    try:
        data[pos:end].decode()
    except UnicodeDecodeError:
        return False
    return True


def text(data: Bytes, pos: Index, end: Index) -> str:
    return data[pos:end].decode()


def _int64(value: int) -> Long:
    return (value + 2**63 & _MASK_64) - 2**63


def int32(value: Long) -> Long:
    return (value + 2**31 & _MASK_32) - 2**31


def uint32(value: Long) -> Long:
    return value & _MASK_32


def mix(code: Long, value: Long) -> Long:
    """A 32-bit hash of both."""
    return int32(code * 31 + value)


def zigzag(value: Long) -> Long:
    return _int64(value << 1 ^ value >> 63)


def unzigzag(value: Long) -> Long:
    return (value & _MASK_64) >> 1 ^ -(value & 1)


def double_of(bits: Long) -> Double:
    value: float = _DOUBLE.unpack(_LONG.pack(bits))[0]
    return value


def double_bits(value: Double) -> Long:
    bits: int = _LONG.unpack(_DOUBLE.pack(value))[0]
    return bits


def float_of(bits: Long) -> Double:
    """A NaN is widened by hand, since the processor would make it a quiet one."""
    if bits & _FLOAT_EXPONENT == _FLOAT_EXPONENT:
        return double_of(
            bits >> 31 << 63 | 0x7FF << 52 | (bits & _FLOAT_FRACTION) << 29
        )
    value: float = _FLOAT.unpack(_INT.pack(bits))[0]
    return value


def float_bits(value: Double) -> Long:
    """The bits of the nearest float."""
    if value != value:
        wide = double_bits(value)
        if fraction := wide >> 29 & _FLOAT_FRACTION:
            return wide >> 63 << 31 | _FLOAT_EXPONENT | fraction
    try:
        return fixed32(_FLOAT.pack(value), 0)
    except OverflowError:
        return float_bits(math.copysign(math.inf, value))


def fits(number: int, bits: int) -> Flag:
    """Whether an int is a signed number of 32 or of 64 bits."""
    return (number if number >= 0 else ~number).bit_length() < bits


def varint_size(value: Long) -> Index:
    return 10 if value < 0 else (value.bit_length() + 6) // 7 or 1


def new_output(size: Index) -> Any:
    """A buffer for the `put_` functions, which each return the next position.

    In C they write nothing past its end, but still count it.
    """
    return bytearray(size)


def put_varint(output: Any, pos: Index, value: Long) -> Index:
    value &= _MASK_64
    while value > 0x7F:
        output[pos] = value & 0x7F | 0x80
        value >>= 7
        pos += 1
    output[pos] = value
    return pos + 1


def put_fixed(output: Any, pos: Index, value: Long, size: int) -> Index:
    output[pos : pos + size] = value.to_bytes(size, "little", signed=True)
    return pos + size


def put_bytes(output: Any, pos: Index, data: Bytes, start: Index, end: Index) -> Index:
    output[pos : pos + end - start] = data[start:end]
    return pos + end - start


def text_size(text: str) -> Index:
    """The length in UTF-8; -1 for a subclass of str, and for one with surrogates."""
    if type(text) is not str:
        return -1
    try:
        return len(text if text.isascii() else text.encode())
    except UnicodeEncodeError:
        return -1


def put_text(output: Any, pos: Index, text: str, size: Index) -> Index:
    """`size` is what `text_size` gave."""
    output[pos : pos + size] = text.encode()
    return pos + size


def finished(output: Any) -> bytes:
    return bytes(output)


def allocate(cls: Any, base: Any) -> Any:
    """A blank instance of a subclass of the compiled class `base`.

    In C the collector does not track it, nor the slots and frozen lists below, so none
    of them may be part of a cycle.
    """
    return object.__new__(cls)


def new_slots(size: Index) -> Any:
    """A row of `None`s that only `put` changes. In C it is a tuple."""
    return [None] * size


def copy_slots(slots: Any) -> Any:
    return slots.copy()


def put(slots: Any, index: Index, value: Any) -> None:
    slots[index] = value


def frozen(cls: Any, items: Any) -> Any:
    """The items of a list or a tuple, in a subclass of tuple that has its own hash."""
    return cls(items)


def as_tuple(items: Any) -> tuple[Any, ...]:
    """Lets Cython index a subclass of tuple directly."""
    return items  # type: ignore[no-any-return]
