import time

import pytest

from com.google.protobuf import Duration, Timestamp
from com.google.protobuf.util import Timestamps
from com.google.protobuf.util.Timestamps import EPOCH, fromSeconds
from jproto import ParseException
from support.formats import causes
from support.sides import raises


def at(seconds, nanos=0):
    return Timestamp.newBuilder().setSeconds(seconds).setNanos(nanos).build()


def span(seconds, nanos=0):
    return Duration.newBuilder().setSeconds(seconds).setNanos(nanos).build()


def test_constants_and_static_imports():
    assert Timestamps.MIN_VALUE == at(-62_135_596_800)
    assert Timestamps.MAX_VALUE == at(253_402_300_799, 999_999_999)
    assert EPOCH == fromSeconds(0) == Timestamp.getDefaultInstance()


def test_now():
    before = time.time_ns()
    now = Timestamps.toNanos(Timestamps.now())
    assert before - 1000 <= now <= time.time_ns()


@pytest.mark.parametrize(
    "text, seconds, nanos",
    [
        ("1970-01-01T00:00:00Z", 0, 0),
        ("2001-02-03T04:05:06.070Z", 981_173_106, 70_000_000),
        ("1969-12-31T23:59:59.000001Z", -1, 1000),
        ("1500-03-01T00:00:00Z", -14_826_672_000, 0),
        ("0001-01-01T00:00:00Z", -62_135_596_800, 0),
        ("9999-12-31T23:59:59.999999999Z", 253_402_300_799, 999_999_999),
    ],
)
def test_text_both_ways(text, seconds, nanos):
    assert Timestamps.toString(at(seconds, nanos)) == text
    assert Timestamps.parse(text) == at(seconds, nanos)
    assert Timestamps.parseUnchecked(text) == at(seconds, nanos)


@pytest.mark.parametrize(
    "text, normal",
    [
        ("1970-01-01T08:30:00+08:30", "1970-01-01T00:00:00Z"),
        ("1970-01-01T00:00:00.5-8:0", "1970-01-01T08:00:00.500Z"),
        ("1970-01-01T00:00:00.1234567891Z", "1970-01-01T00:00:00.123456789Z"),
        ("1970-01-01T00:00:00.Z", "1970-01-01T00:00:00Z"),
        ("1970-13-01T00:00:00Z", "1971-01-01T00:00:00Z"),
        ("1970-00-00T00:00:00Z", "1969-11-30T00:00:00Z"),
        ("1970-02-30T24:00:60Z", "1970-03-03T00:01:00Z"),
        ("١٩٧٠-01-01T00:00:00000000001+٠:٠", "1970-01-01T00:00:01Z"),
        ("1970-01-01T00:00:1E1Z", "1970-01-01T00:00:10Z"),
        ("70-1-1T0:0:1Z", "0070-01-01T00:00:01Z"),
        (" 1970-01-01T00:00:01 Z", "1970-01-01T00:00:01Z"),
        ("0000-12-31T23:00:00-02:00", "0001-01-01T01:00:00Z"),
    ],
)
def test_parse_is_lenient(text, normal):
    assert Timestamps.toString(Timestamps.parse(text)) == normal


@pytest.mark.parametrize(
    "text, message",
    [
        ("1970-01-01", 'Failed to parse timestamp: invalid timestamp "{}"'),
        ("1-1-1T0:0:0", "Failed to parse timestamp: missing valid timezone offset."),
        ("1-1-1T0:0:0Zx", 'Failed to parse timestamp: invalid trailing data "Zx"'),
        ("1970-01-01T00:00:00+0800", "Invalid offset value: 0800"),
        ("1970-01-01T00:00:00+a:00", "Invalid offset value: a:00"),
        ("1970-01-01T00:00:00.1xZ", "Invalid nanoseconds."),
        ("1970-01-01T00:00:00.x+0800", "Invalid nanoseconds."),
        ("1970-01-01T00:00Z", 'Unparseable date: "1970-01-01T00:00"'),
        ("10000-1-1T0:0:0Z", "Failed to parse timestamp {} Timestamp is out of range."),
        ("0-1-1T0:0:0Z", "Failed to parse timestamp {} Timestamp is out of range."),
    ],
)
def test_malformed_text(text, message):
    message = message.format(text)
    with raises(ParseException, message):
        Timestamps.parse(text)
    with raises("IllegalArgumentException", f"java.text.ParseException: {message}"):
        Timestamps.parseUnchecked(text)


@pytest.mark.parametrize(
    "text, expected, offset",
    [
        ("1970-01-01T00:00:00+99:x", ["NumberFormatException"], 0),
        ("1970-01-01T00:00:00+0800", [], 0),
        ("10000-1-1T0:0:0Z", ["IllegalArgumentException"], 0),
        ("1970-01-01T00:00Z", [], 16),
        ("1970- x-01T00:00:00Z", [], 6),
        ("1970/01/01T00:00:00Z", [], 4),
    ],
)
def test_causes_and_error_offsets(text, expected, offset):
    with raises(ParseException) as caught:
        Timestamps.parse(text)
    assert (causes(caught.value), caught.value.getErrorOffset()) == (expected, offset)
    with raises("IllegalArgumentException") as caught:
        Timestamps.parseUnchecked(text)
    assert causes(caught.value) == ["ParseException", *expected]


def test_numbers_round_towards_the_past():
    assert Timestamps.fromMillis(-1) == at(-1, 999_000_000)
    assert Timestamps.fromMicros(-1) == at(-1, 999_999_000)
    assert Timestamps.fromNanos(-(2**63)) == at(-9_223_372_037, 145_224_192)
    assert Timestamps.fromMillis(1500) == at(1, 500_000_000)
    just_before = at(-1, 999_999_999)
    for unit in ("Seconds", "Millis", "Micros", "Nanos"):
        assert getattr(Timestamps, f"to{unit}")(just_before) == -1
    assert Timestamps.toMillis(at(2, 3_004_005)) == 2003
    assert Timestamps.toMicros(at(2, 3_004_005)) == 2_003_004


def test_nanos_overflow_a_long():
    assert Timestamps.toNanos(Timestamps.fromNanos(2**63 - 1)) == 2**63 - 1
    for timestamp in (Timestamps.MAX_VALUE, Timestamps.fromNanos(-(2**63))):
        with raises("ArithmeticException", "long overflow"):
            Timestamps.toNanos(timestamp)


def test_arithmetic_carries():
    assert Timestamps.add(at(1, 900_000_000), span(0, 100_000_001)) == at(2, 1)
    assert Timestamps.subtract(at(1), span(1, 1)) == at(-1, 999_999_999)
    assert Timestamps.between(at(5, 1), at(2, 7)) == span(-2, -999_999_994)


def test_results_out_of_range():
    limits = "must be in range [-62,135,596,800, +253,402,300,799]. "
    with raises(
        "IllegalArgumentException",
        "Timestamp is not valid. Input seconds is too large. "
        f"Seconds (253402300804) {limits}",
    ):
        Timestamps.add(Timestamps.MAX_VALUE, span(5))
    with raises(
        "IllegalArgumentException",
        "Timestamp is not valid. See proto definition for valid values. "
        f"Seconds (-62135596801) {limits}"
        "Nanos (999000000) must be in range [0, +999,999,999].",
    ):
        Timestamps.fromMillis(-62_135_596_800_001)


def test_order():
    assert Timestamps.compare(at(5), at(2, 9)) == 1
    assert Timestamps.compare(at(5, 1), at(5, 9)) == -1
    assert Timestamps.comparator().compare(at(5), at(5)) == 0
    assert Timestamps.comparator().reversed().compare(at(1), at(2)) == 1


def test_validity():
    assert Timestamps.isValid(at(1)) and Timestamps.isValid(-1, 1)
    assert not Timestamps.isValid(at(0, -1))
    assert not Timestamps.isValid(0, 1_000_000_000)
    assert not Timestamps.isValid(253_402_300_800, 0)
    assert Timestamps.checkValid(EPOCH) is EPOCH
    assert Timestamps.checkValid(at(3).toBuilder()) == at(3)
    with raises("IllegalArgumentException"):
        Timestamps.checkValid(at(0, -1))


@pytest.mark.parametrize(
    "use",
    [
        Timestamps.toString,
        Timestamps.toSeconds,
        Timestamps.toMillis,
        lambda bad: Timestamps.compare(EPOCH, bad),
        lambda bad: Timestamps.between(bad, EPOCH),
        lambda bad: Timestamps.add(bad, span(1)),
    ],
)
def test_invalid_or_missing_arguments(use):
    with raises("IllegalArgumentException"):
        use(at(0, -1))
    with raises("NullPointerException"):
        use(None)
