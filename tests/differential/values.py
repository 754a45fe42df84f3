"""Random arguments, mostly from the edges of their types."""

import math
import struct

from differential import schemas, steps
from differential.steps import call, generated

_INTS = [0, 0, 1, 1, 2, -1, 127, 128, 300, 2**31 - 1, -(2**31)]
_LONGS = [*_INTS, 2**31, 2**32, 2**53 + 1, 2**63 - 1, -(2**63)]
# JDK 17 prints some other numbers with more digits than they need.
_REALS = [0.0, -0.0, 1.0, -1.5, 0.1, 1e7, 1e-4, 1 / 3, math.inf, -math.inf, math.nan]
_TEXTS = ["", "", "a", "a", "b", "ab", "a.b_c", "é", "\uffff", "\U0001f600", "\0\n\x7f"]
_TEXTS += ["\"'\\", "<&=>\u2028", "type.googleapis.com/trap.three.Leaf"]
_BYTES = [
    b"",
    b"a",
    b"\x08\x01",
    b"\0",
    b"\xff",
    b"a\xc3",
    b"\xed\xa0\x80",
    b"\xc3\xa9",
]


def scalar(random, field):
    """A value for a field of any type but message."""
    match schemas.kind_of(field):
        case "INT":
            return steps.integer(_integer(random, _INTS, 32))
        case "LONG":
            return ["long", _integer(random, _LONGS, 64)]
        case "FLOAT":
            rounded = struct.unpack("f", struct.pack("f", _real(random)))[0]
            return steps.real("float", rounded)
        case "DOUBLE":
            return steps.real("double", _real(random))
        case "BOOLEAN":
            return random.random() < 0.5
        case "STRING":
            return random.choice(_TEXTS)
        case "BYTE_STRING":
            return byte_string(random)
    enum = field.getEnumType()
    # With presence, Java marks the field as set before it refuses UNRECOGNIZED.
    if not (enum.isClosed() or field.hasPresence()) and random.random() < 0.04:
        return call(generated(enum), "valueOf", "UNRECOGNIZED")
    number = random.choice(enum.getValues()).getNumber()
    return call(generated(enum), "forNumber", steps.integer(number))


def byte_string(random):
    return steps.byte_string(random.choice(_BYTES))


def enum_number(random):
    return steps.integer(random.choice([0, 1, -2, 9, -7]))


def _integer(random, edges, bits):
    if random.random() < 0.8:
        return random.choice(edges)
    return random.getrandbits(bits) - 2 ** (bits - 1)


def _real(random):
    return random.choice(_REALS) if random.random() < 0.8 else random.uniform(-99, 99)
