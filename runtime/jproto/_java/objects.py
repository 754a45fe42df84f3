"""`equals`, `hashCode` and `toString` of the values that collections hold."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import copysign, nan
from typing import Any, NoReturn, TypeVar, cast

from jproto._lang import (
    NullPointerException,
    Throwable,
    UnsupportedOperationException,
    class_name,
)

T = TypeVar("T")


class _NegativeZero(float):
    """-0.0 as a key. Its hash alone tells it from 0.0, since users read it back."""

    __slots__ = ()

    def __hash__(self) -> int:
        return 1 << 31


_NEGATIVE_ZERO = _NegativeZero(-0.0)


class Single(float):
    """A number that prints and hashes as Java's `Float`, and not as its `Double`."""

    __slots__ = ()

    def __str__(self) -> str:
        from jproto._java.numbers import float_to_string

        return float_to_string(self)


def equal(a: Any, b: Any) -> bool:
    """Java's `Objects.equals`: NaN equals NaN, and -0.0 differs from 0.0."""
    if isinstance(a, float) or isinstance(b, float):
        if not (isinstance(a, (int, float)) and isinstance(b, (int, float))):
            return False
        if a or b:
            return a == b or (a != a and b != b)
        return copysign(1.0, a) == copysign(1.0, b)
    return a is b or bool(a == b)


def as_key(value: Any) -> Any:
    """`value` in the form in which a dict compares it as `equal` does."""
    if isinstance(value, float):
        if value != value:
            return nan
        if value == 0 and copysign(1.0, value) < 0:
            return _NEGATIVE_ZERO
    return value


def to_int32(number: int) -> int:
    return (number + (1 << 31) & 0xFFFFFFFF) - (1 << 31)


def fold_hashes(hashes: Iterable[int], start: int) -> int:
    for code in hashes:
        start = to_int32(31 * start + code)
    return start


def hash_code(value: Any) -> int:
    """Java's `Objects.hashCode`. An int counts as an Integer if it fits one."""
    if value is None:
        return 0
    if isinstance(value, bool):
        return 1231 if value else 1237
    if isinstance(value, str):
        return fold_hashes(utf16_units(value), 0)
    if isinstance(value, float):
        from struct import pack

        if isinstance(value, Single):
            return int.from_bytes(pack(">f", as_key(value)), signed=True)
        return _long_hash(int.from_bytes(pack(">d", as_key(value))))
    if isinstance(value, int):
        return value if to_int32(value) == value else _long_hash(value)
    if type(value) is list:
        return fold_hashes(map(hash_code, value), 1)
    if type(value) is set:
        return to_int32(sum(map(hash_code, value)))
    if type(value) is dict:
        return to_int32(sum(hash_code(k) ^ hash_code(v) for k, v in value.items()))
    if isinstance(value, (type, bytearray)):
        return to_int32(id(value) >> 4)
    return to_int32(value.hashCode() if hasattr(value, "hashCode") else hash(value))


def _long_hash(bits: int) -> int:
    return to_int32(bits ^ bits >> 32)


def to_string(value: object) -> str:
    """Java's `String.valueOf`."""
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float) and not isinstance(value, Single):
        from jproto._java.numbers import double_to_string

        return double_to_string(value)
    if type(value) in (list, set):
        return f"[{', '.join(map(to_string, cast(Any, value)))}]"
    if type(value) is dict:
        pairs = (f"{to_string(k)}={to_string(v)}" for k, v in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, type):
        return f"class {class_name(value)}"
    return value.toString() if isinstance(value, Throwable) else str(value)


def not_none(value: T | None, what: str) -> T:
    if value is None:
        raise NullPointerException(f"{what} is None")
    return value


def read_only(collection: object, /, *args: object, **kwargs: object) -> NoReturn:
    """Stands for every mutator of a collection that cannot be changed."""
    raise UnsupportedOperationException("This collection is read-only")


def utf16_units(text: str) -> Sequence[int]:
    if text.isascii():
        return text.encode()
    # The codec writes this machine's byte order, after a mark.
    return memoryview(text.encode("utf-16", "surrogatepass")).cast("H")[1:]


def string_order(text: str) -> bytes:
    """A sort key for the order of `String.compareTo`, which is by UTF-16 unit."""
    return text.encode("utf-16-be", "surrogatepass")
