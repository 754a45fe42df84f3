"""The primitives of the core, as they run when it is interpreted.

Compiled modules get those of `c.h` under the same names, through `c.pxd`. There the
types below are C's, and nothing checks a position: callers read only checked input.
"""

from __future__ import annotations

import math
import weakref
from collections.abc import Callable
from operator import getitem, setitem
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
NO_LONG: Final = -(2**63)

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


def long_of(value: Any) -> Long:
    """An exact int that fits, as it is. For anything else `NO_LONG`, the least long."""
    return value if type(value) is int and value.bit_length() < 64 else NO_LONG


def hash_bytes(data: Bytes, pos: Index, end: Index) -> Long:
    """Never negative."""
    return hash(data[pos:end]) % 2**62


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


def new_record(cls: Any, base: Any) -> Any:
    """As `allocate`, for a subclass of `Record`, whose instances C then recycles."""
    return object.__new__(cls)


def new_slots(size: Index) -> Any:
    """A row of `None`s. In C it holds most numbers without an object."""
    return [None] * size


copy_slots: Callable[[Any], Any] = list.copy
get: Callable[[Any, Index], Any] = getitem
get_number: Callable[[Any, Index], Long] = getitem
put: Callable[[Any, Index, Any], None] = setitem
put_number: Callable[[Any, Index, Long], None] = setitem


def has(slots: Any, index: Index) -> Flag:
    return slots[index] is not None


def new_row(cls: Any, size: Index) -> Any:
    """A frozen list in the making: `put_item` fills each place once."""
    return [None] * size


put_item = put


def finished_row(cls: Any, row: Any) -> Any:
    return cls(row)


def frozen(cls: Any, items: list[Any]) -> Any:
    """`cls` is a subclass of tuple that has its own hash."""
    return cls(items)


def listed(cls: Any, row: Any) -> Any:
    """The items of a frozen list, in a subclass of list that C does not track."""
    return cls(row)


def pair(cls: Any, last: Any, first: Any, second: Any) -> Any:
    """A frozen list of two. C fills `last` again, if only the caller holds that."""
    return cls((first, second))


def untrack(container: Any) -> None:
    """Spare the collector a list that cannot be part of a cycle."""


weak: Callable[[Any], Any] = weakref.ref


def as_tuple(items: Any) -> tuple[Any, ...]:
    """Lets Cython index a subclass of tuple directly.

    Anything else is copied: threads that share a builder can leave a list in a message.
    """
    return items if isinstance(items, tuple) else tuple(items)
