"""Base-128 integers."""

from __future__ import annotations

from jproto._wire.checks import MASK_64

MAX_BYTES = 10

_ONE_BYTE = [bytes((value,)) for value in range(0x80)]


def encode(value: int) -> bytes:
    """The varint of `value`; a negative one takes all 64 bits."""
    if 0 <= value < 0x80:
        return _ONE_BYTE[value]
    value &= MASK_64
    groups = []
    while value > 0x7F:
        groups.append(value & 0x7F | 0x80)
        value >>= 7
    groups.append(value)
    return bytes(groups)


def size(value: int) -> int:
    """The length of `encode(value)`."""
    return MAX_BYTES if value < 0 else (value.bit_length() + 6) // 7 or 1


def zigzag(value: int) -> int:
    """The unsigned number that stands for a signed one of up to 64 bits."""
    return (value << 1) ^ (value >> 63)


def unzigzag(value: int) -> int:
    return (value >> 1) ^ -(value & 1)
