"""`java.util.Random`, whose documentation fixes the numbers that a seed gives."""

from __future__ import annotations

import math
import os
import threading

from jproto._java.objects import to_int32
from jproto._lang import IllegalArgumentException, JavaObject

_MULTIPLIER = 0x5DEECE66D
_MASK = (1 << 48) - 1


class Random(JavaObject):
    """With a seed, the same sequence as Java's."""

    def __init__(self, seed: int | None = None, /) -> None:
        self._lock = threading.Lock()
        self.setSeed(int.from_bytes(os.urandom(6)) if seed is None else seed)

    def setSeed(self, seed: int, /) -> None:
        self._state = (seed ^ _MULTIPLIER) & _MASK
        self._spare_gaussian: float | None = None

    def _bits(self, count: int) -> int:
        with self._lock:
            self._state = (self._state * _MULTIPLIER + 11) & _MASK
            return self._state >> 48 - count

    def nextInt(self, bound: int | None = None, /) -> int:
        if bound is None:
            return to_int32(self._bits(32))
        if bound <= 0:
            raise IllegalArgumentException("bound must be positive")
        if bound.bit_count() == 1:
            return bound * self._bits(31) >> 31
        # A draw from the last, incomplete run of `bound` numbers would be biased.
        while (draw := self._bits(31)) >= 2**31 - 2**31 % bound:
            pass
        return draw % bound

    def nextLong(self) -> int:
        return ((self.nextInt() << 32) + self.nextInt() + 2**63) % 2**64 - 2**63

    def nextBoolean(self) -> bool:
        return bool(self._bits(1))

    def nextFloat(self) -> float:
        return self._bits(24) / 2**24

    def nextDouble(self) -> float:
        return ((self._bits(26) << 27) + self._bits(27)) / 2**53

    def nextBytes(self, target: bytearray, /) -> None:
        size = len(target)
        words = [self._bits(32).to_bytes(4, "little") for _ in range(0, size, 4)]
        target[:] = b"".join(words)[:size]

    def nextGaussian(self) -> float:
        """By the polar method, which gives two numbers at a time."""
        spare, self._spare_gaussian = self._spare_gaussian, None
        if spare is not None:
            return spare
        square = 0.0
        while not 0 < square < 1:
            x, y = 2 * self.nextDouble() - 1, 2 * self.nextDouble() - 1
            square = x * x + y * y
        scale = math.sqrt(-2 * math.log(square) / square)
        self._spare_gaussian = y * scale
        return x * scale
