"""Java's `long` arithmetic, and the units of time in nanoseconds."""

from jproto._lang import ArithmeticException

MICROSECOND = 1_000
MILLISECOND = 1_000_000
SECOND = 1_000_000_000


def exact(number: int) -> int:
    """`number`, if a long holds it."""
    if not -(2**63) <= number < 2**63:
        raise ArithmeticException("long overflow")
    return number


def divide(number: int, divisor: int) -> int:
    """Rounds towards zero."""
    return number // divisor if number >= 0 else -(-number // divisor)


def sign(number: int) -> int:
    return (number > 0) - (number < 0)
