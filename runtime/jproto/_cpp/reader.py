"""Reads the wire format with C++'s limits, which are not quite Java's."""

from __future__ import annotations

RECURSION_LIMIT = 100

# C++ reads ahead, and so refuses a size that is within 16 of the largest int.
_LARGEST_SIZE = 2**31 - 1 - 16


class Malformed(Exception):
    """The input is not a message."""


class Reader:
    __slots__ = ("data", "end", "position")

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.position = 0
        self.end = len(data)

    def varint(self, most_bytes: int = 10) -> int:
        """An unsigned number; bits past the 64th are dropped."""
        data, start, value = self.data, self.position, 0
        for position in range(start, min(start + most_bytes, self.end)):
            byte = data[position]
            value |= (byte & 0x7F) << 7 * (position - start)
            if byte < 0x80:
                self.position = position + 1
                return value & 0xFFFF_FFFF_FFFF_FFFF
        raise Malformed

    def tag(self) -> int:
        return self.varint(5) & 0xFFFF_FFFF

    def size(self) -> int:
        size = self.varint(5)
        if size > min(self.end - self.position, _LARGEST_SIZE):
            raise Malformed
        return size

    def take(self, size: int) -> bytes:
        start = self.position
        if start + size > self.end:
            raise Malformed
        self.position += size
        return self.data[start : self.position]

    def delimited(self) -> bytes:
        return self.take(self.size())
