import pytest

from com.google.protobuf import Duration
from com.google.protobuf.util import Durations
from com.google.protobuf.util.Durations import ZERO, fromMinutes
from jproto import ParseException
from support.formats import causes
from support.sides import raises


def span(seconds, nanos=0):
    return Duration.newBuilder().setSeconds(seconds).setNanos(nanos).build()


def test_constants():
    assert Durations.MAX_VALUE == span(315_576_000_000, 999_999_999)
    assert Durations.MIN_VALUE == span(-315_576_000_000, -999_999_999)
    assert ZERO == Duration.getDefaultInstance()


@pytest.mark.parametrize(
    "text, duration, normal",
    [
        ("0s", (0, 0), "0s"),
        ("-0.5s", (0, -500_000_000), "-0.500s"),
        ("+1.s", (1, 0), "1s"),
        ("-003.000002s", (-3, -2000), "-3.000002s"),
        ("1.1234567891s", (1, 123_456_789), "1.123456789s"),
    ],
)
def test_text(text, duration, normal):
    assert Durations.parse(text) == Durations.parseUnchecked(text) == span(*duration)
    assert Durations.toString(span(*duration)) == normal


@pytest.mark.parametrize(
    "text, message",
    [
        *((t, "Invalid duration string: {}") for t in ("", "s", "1", ".5s", " 1s")),
        ("9" * 20 + "s", "Invalid duration string: {}"),
        ("--1s", "Invalid duration string: -1s"),
        ("1.xs", "Invalid nanoseconds."),
        ("315576000001s", "Duration value is out of range."),
    ],
)
def test_malformed_text(text, message):
    message = message.format(text)
    with raises(ParseException, message):
        Durations.parse(text)
    with raises("IllegalArgumentException", f"java.text.ParseException: {message}"):
        Durations.parseUnchecked(text)


def test_from_units():
    assert Durations.fromDays(-2) == Durations.fromHours(-48) == span(-172_800)
    assert fromMinutes(2) == Durations.fromSeconds(120) == span(120)
    assert Durations.fromMillis(-1500) == span(-1, -500_000_000)
    assert Durations.fromMicros(1_000_001) == span(1, 1000)
    assert Durations.fromNanos(-1) == span(0, -1)


@pytest.mark.parametrize("sign", [1, -1])
def test_to_units_rounds_towards_zero(sign):
    duration = span(sign * 172_799, sign * 999_999_999)
    units = "Days Hours Minutes Seconds Millis Micros Nanos".split()
    assert [sign * getattr(Durations, f"to{unit}")(duration) for unit in units] == [
        1,
        47,
        2879,
        172_799,
        172_799_999,
        172_799_999_999,
        172_799_999_999_999,
    ]
    assert Durations.toSecondsAsDouble(span(sign, sign * 250_000_000)) == sign * 1.25


def test_overflow():
    assert Durations.toNanos(Durations.fromNanos(-(2**63))) == -(2**63)
    with raises("ArithmeticException", "long overflow"):
        Durations.toNanos(Durations.MAX_VALUE)
    with raises("ArithmeticException", "long overflow"):
        Durations.fromDays(2**62)
    with raises("IllegalArgumentException"):
        Durations.fromDays(2**30)
    with raises("IllegalArgumentException"):
        Durations.add(Durations.MAX_VALUE, span(0, 1))


def test_arithmetic_keeps_the_signs_equal():
    assert Durations.add(span(1), span(0, -1)) == span(0, 999_999_999)
    assert Durations.subtract(span(0, 1), span(2)) == span(-1, -999_999_999)


def test_order_and_sign():
    assert Durations.compare(span(0, -1), ZERO) == -1
    assert Durations.comparator().compare(span(9), span(1, 5)) == 1
    assert Durations.isNegative(span(0, -1)) and not Durations.isNegative(ZERO)
    assert Durations.isPositive(span(0, 1)) and not Durations.isPositive(ZERO)
    assert Durations.checkNotNegative(ZERO) is ZERO
    assert Durations.checkPositive(span(1)) == span(1)
    with raises("IllegalArgumentException", "duration (0s) must be positive"):
        Durations.checkPositive(ZERO)
    with raises("IllegalArgumentException", "duration (-1s) must not be negative"):
        Durations.checkNotNegative(span(-1))


def test_validity():
    assert Durations.isValid(span(0, -1)) and Durations.isValid(-1, -1)
    assert not Durations.isValid(span(1, -1))
    assert not Durations.isValid(315_576_000_001, 0)
    assert Durations.checkValid(span(3).toBuilder()) == span(3)
    for use in (Durations.checkValid, Durations.isNegative, Durations.toMillis):
        with raises("IllegalArgumentException"):
            use(span(1, -1))


@pytest.mark.parametrize(
    "text, expected", [("xs", []), ("9999999999999s", ["IllegalArgumentException"])]
)
def test_causes(text, expected):
    with raises("ParseException") as caught:
        Durations.parse(text)
    assert causes(caught.value) == expected


def test_digits_of_another_script():
    assert Durations.parse("-١.5s") == span(-1, -500_000_000)
