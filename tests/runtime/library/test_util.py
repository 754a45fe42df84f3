"""What the utilities add to Java's, and the calls that Java would not compile."""

import importlib
from datetime import UTC, datetime, timedelta, timezone

import pytest
from google.protobuf import timestamp_pb2
from trap.ring.left import All

from com.google.protobuf import util
from com.google.protobuf.util import (
    Durations,
    FieldMaskUtil,
    Structs,
    Timestamps,
    Values,
)
from jproto import IllegalArgumentException, ParseException

INDIA = timezone(timedelta(hours=5, minutes=30))


@pytest.mark.parametrize(
    "moment, text",
    [
        (datetime(2001, 2, 3, 9, 35, 6, 7, INDIA), "2001-02-03T04:05:06.000007Z"),
        (datetime.min.replace(tzinfo=UTC), "0001-01-01T00:00:00Z"),
        (datetime.max.replace(tzinfo=UTC), "9999-12-31T23:59:59.999999Z"),
    ],
)
def test_datetimes_convert_exactly(moment, text):
    timestamp = Timestamps.parse(text)
    assert Timestamps.fromDatetime(moment) == Timestamps.fromDate(moment) == timestamp
    assert Timestamps.toDatetime(timestamp) == moment
    assert Timestamps.toDatetime(timestamp).tzinfo is UTC


def test_to_datetime_takes_a_zone_and_rounds_towards_the_past():
    moment = Timestamps.toDatetime(Timestamps.fromNanos(-1), tz=INDIA)
    assert moment.isoformat() == "1970-01-01T05:29:59.999999+05:30"


def test_naive_and_out_of_range_datetimes_are_refused():
    with pytest.raises(IllegalArgumentException, match="no time zone"):
        Timestamps.fromDatetime(datetime(2001, 2, 3))
    with pytest.raises(IllegalArgumentException, match="Timestamp is not valid"):
        Timestamps.fromDatetime(datetime.min.replace(tzinfo=INDIA))


def test_timedeltas():
    delta = timedelta(days=-3_000_000, microseconds=1)
    assert Durations.toString(Durations.fromTimedelta(delta)) == "-259199999999.999999s"
    assert Durations.toTimedelta(Durations.fromTimedelta(delta)) == delta
    assert Durations.toTimedelta(Durations.fromNanos(-999)) == timedelta(0)
    with pytest.raises(IllegalArgumentException, match="Duration is not valid"):
        Durations.fromTimedelta(timedelta.max)


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: Timestamps.fromSeconds(1.5), "an int, got float"),
        (lambda: Timestamps.toMillis(Durations.ZERO), "a Timestamp, got Duration"),
        (lambda: Timestamps.toMillis(timestamp_pb2.Timestamp()), "from_pb2"),
        (lambda: Durations.parse(b"1s"), "a str, got bytes"),
        (lambda: Durations.fromTimedelta(5), "a timedelta, got int"),
        (lambda: FieldMaskUtil.fromStringList("a,b"), "an iterable of values"),
        (lambda: FieldMaskUtil.isValid(int, "a"), "message class or a Descriptor"),
        (lambda: Structs.of("a"), "each with its Value"),
        (lambda: Values.of(b"x"), "got bytes"),
        (lambda: Values.of([1]), "takes a Value, not int"),
        (Timestamps, "only static members"),
    ],
)
def test_wrong_types(call, message):
    with pytest.raises(TypeError, match=message):
        call()


def test_huge_numbers_in_text():
    with pytest.raises(ParseException):
        Durations.parse("1" * 100_000 + "s")
    with pytest.raises(ParseException):
        Timestamps.parse("1" * 100_000 + "-01-01T00:00:00Z")


def test_merge_logs_the_paths_that_it_skips(caplog):
    mask = FieldMaskUtil.fromString("nope")
    FieldMaskUtil.trim(mask, All.getDefaultInstance())
    assert caplog.messages == [
        'Cannot find field "nope" in message type trap.three.All'
    ]


GENERATED = ("JsonEnum", "JsonOptions")


@pytest.mark.parametrize(
    "name", [name for name in util.__all__ if not name.startswith(GENERATED)]
)
def test_every_member_can_be_imported_statically(name):
    cls = getattr(util, name)
    module = importlib.import_module(f"com.google.protobuf.util.{name}")
    members = {key: getattr(cls, key) for key in vars(cls) if key[0] != "_"}
    assert members and members.items() <= vars(module).items()
