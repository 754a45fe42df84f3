"""A parsed message is read in place until it changes. Nobody may be able to tell."""

import inspect
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from cpp.trap.three import All
from cpp.trap.two import Defaults, Old

from org.bytedeco.javacpp import BytePointer


def parsed(cls, data):
    message = cls()
    assert message.ParsePartialFromString(data)
    return message


def getters(cls):
    """The names of the methods that return a number, a bool or a string of a field."""
    for name, method in vars(cls).items():
        returns = getattr(method, "__annotations__", {}).get("return", "")
        is_value = returns.strip("_") in ("int", "float", "bool", "rt.BytePointer")
        if is_value and inspect.unwrap(method).__code__.co_argcount == 1:
            if not name.startswith(("mutable_", "add_")):
                yield name


def shown(value):
    return bytes(value) if isinstance(value, BytePointer) else repr(value)


def filled():
    message = All()
    message.set_u32(-1)
    message.set_u64(-1)
    message.set_flt(0.1)
    message.set_flag(True)
    message.set_str("é")
    message.set_raw(b"\0\xff")
    message.set_mood(99)
    message.set_one_int(0)
    message.add_ints(1)
    message.mutable_leaf()
    message.mutable_by_name().put("k", 1)
    return message


@pytest.mark.parametrize("make", [All, Defaults, Old, filled])
def test_each_getter_gives_what_it_gave_before_serializing(make):
    built = make()
    cls, data = type(built), built.SerializeAsString()
    names = list(getters(cls))
    assert len(names) > 10
    for name in names:
        found = getattr(parsed(cls, data), name)()
        assert shown(found) == shown(getattr(built, name)()), name


def outcome(message, name, arguments):
    try:
        result = type(getattr(message, name)(*arguments))
    except (TypeError, ValueError, IndexError) as error:
        result = type(error)
    return result, bytes(message.SerializePartialAsString())


@pytest.mark.parametrize("arguments", [(), (0,), ("a",), (None,), (0, 0), (0, "a")])
def test_any_accessor_can_be_the_first_to_read_a_message(arguments):
    data = filled().SerializeAsString()
    for name, method in vars(All).items():
        if name[0].islower() and callable(method):
            unread, read = parsed(All, data), parsed(All, data)
            assert read.flag()
            assert outcome(unread, name, arguments) == outcome(read, name, arguments)


def test_a_change_after_reading_is_seen_and_leaves_copies_alone():
    message = parsed(All, filled().SerializeAsString())
    copy = All(message)
    assert (message.flag(), message.strs_size()) == (True, 0)
    message.add_strs("a")
    message.set_flag(False)
    message.set_one_str("b")
    assert (message.flag(), message.strs_size()) == (False, 1)
    assert not message.has_one_int()
    assert bytes(copy.SerializeAsString()) == bytes(filled().SerializeAsString())


def test_a_merged_extension_leaves_copies_alone():
    message = parsed(Old, b"\x50\x01")
    message.MergeFrom(parsed(Old, b"\x50\x02"))
    copy = Old(message)
    message.MergeFrom(parsed(Old, b"\x50\x03"))
    assert bytes(message.SerializeAsString()) == b"\x50\x03"
    assert bytes(copy.SerializeAsString()) == b"\x50\x02"


def test_threads_may_read_one_message():
    data = filled().SerializeAsString()
    messages = [parsed(All, data) for _ in range(2000)]

    def read(_):
        return [
            (m.u64(), m.str().getString(), m.has_leaf(), m.ints_size(), m.leaf())
            for m in messages
        ]

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            results = list(pool.map(read, range(4)))
    finally:
        sys.setswitchinterval(interval)
    assert {row[:4] for rows in results for row in rows} == {(-1, "é", True, 1)}
    assert all(rows == results[0] for rows in results)
