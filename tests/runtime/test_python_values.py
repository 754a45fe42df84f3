"""Arguments that only Python has: NumPy's values, and subclasses of built-in types."""

import enum

import numpy as np
import pytest
from trap.ring.left import All, Mood

from com.google.protobuf import ByteString


def test_numpy_scalars_and_arrays_are_stored_as_python_values():
    builder = All.newBuilder().setI32(np.int8(3)).setU64(np.uint64(2**64 - 1))
    builder.setFlt(np.float32(1.5)).setFlag(np.True_).setStr(np.str_("a"))
    numbers = np.arange(2)
    message = builder.addAllInts(numbers).addAllDbls(numbers).build()
    numbers[:] = 9
    values = [message.getI32(), message.getU64(), message.getFlt(), message.getFlag()]
    values += [message.getStr(), message.getInts(np.int64(1)), message.getDbls(1)]
    assert repr(values) == "[3, -1, 1.5, True, 'a', 1, 1.0]"
    assert Mood.forNumber(np.int64(1)) is Mood.valueOf(np.int64(1)) is Mood.GLAD


@pytest.mark.parametrize(
    ("call", "text"),
    [
        (lambda b: b.setI32(np.arange(2)), "i32 takes an int, not ndarray"),
        (lambda b: b.getInts(np.arange(2)), "ints takes an int index, not ndarray"),
        (lambda b: b.addAllInts(np.zeros(2)), "ints takes an int, not float"),
        (lambda b: ByteString.copyFrom(np.arange(2)), r"ndarray: convert .* bytes\("),
    ],
)
def test_an_array_in_the_wrong_place_is_named(call, text):
    with pytest.raises(TypeError, match=text):
        call(All.newBuilder())


def test_a_subclass_is_stored_as_its_plain_value():
    text = enum.Enum("Text", {"A": "a"}, type=str).A
    number = enum.IntEnum("Number", {"THREE": 3}).THREE
    builder = All.newBuilder().setStr(text).addAllStrs([text]).setI32(number)
    message = builder.putByName(text, number).build()
    values = [message.getStr(), message.getStrs(0), message.getI32()]
    assert repr([*values, message.getByNameMap()]) == "['a', 'a', 3, {'a': 3}]"


def test_an_enum_constant_is_padded_like_its_name():
    assert f"{Mood.LOW:>5}|{Mood.LOW:<5}|{Mood.LOW}" == "  LOW|LOW  |LOW"
