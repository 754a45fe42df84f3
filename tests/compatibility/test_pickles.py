"""Every kind of value that level 1 pickled opens, and acts as one made today."""

import pickle
from collections.abc import Collection, Mapping

import pytest
from cpp.trap.three import MessageLite as CppMessage

import jproto
from com.google.protobuf import (
    ByteString,
    InvalidProtocolBufferException,
    Message,
    TextFormat,
    UninitializedMessageException,
    UnknownFieldSet,
)
from compatibility import pickled_values
from io_.grpc import StatusException, StatusRuntimeException
from support.frozen import COMPATIBILITY

STORED = pickle.loads((COMPATIBILITY / "level1" / "kinds.pickle").read_bytes())
VALUES = pickled_values.values()
CONSTANTS = pickled_values.constants()
CALLS = pickled_values.calls()

_DETAILS = {
    InvalidProtocolBufferException: lambda error: error.getUnfinishedMessage(),
    UninitializedMessageException: lambda error: error.getMissingFields(),
    TextFormat.ParseException: lambda error: [error.getLine(), error.getColumn()],
    jproto.ParseException: lambda error: error.getErrorOffset(),
    StatusException: lambda error: error.getStatus().toString(),
    StatusRuntimeException: lambda error: error.getStatus().toString(),
}


def observed(value):
    """What a program can see of a value, in a form that `==` compares strictly."""
    match value:
        case Message.Builder():
            return type(value), observed(value.buildPartial())
        case UnknownFieldSet.Builder():
            return type(value), observed(value.build())
        case Message() | UnknownFieldSet():
            return type(value), value, hash(value), value.toByteArray(), str(value)
        case CppMessage():
            data = value.SerializePartialAsString().getStringBytes()
            return type(value), data, value.DebugString().getString()
        case BaseException():
            details = [
                f(value) for cls, f in _DETAILS.items() if isinstance(value, cls)
            ]
            return type(value), value.getMessage(), str(value), observed(details)
        case ByteString():
            return value, hash(value), value.toByteArray()
        case str() | bytes():
            return value
        case Mapping():
            return [observed(list(pair)) for pair in value.items()], value.size()
        case jproto.Entry():
            return jproto.Entry, value.getKey(), value.getValue()
        case list() if not isinstance(value, jproto.JavaList):
            return [observed(item) for item in value]
        case Collection():
            is_list = isinstance(value, jproto.JavaList)
            return is_list, observed(list(value)), value.size()
    return type(value), value


def stored(entries):
    return pytest.mark.parametrize("name", [n for n in STORED if n in entries])


def test_every_stored_pickle_is_checked():
    assert STORED.keys() <= VALUES.keys() | CONSTANTS.keys() | CALLS.keys()


@stored(VALUES)
def test_a_stored_value(name):
    assert observed(pickle.loads(STORED[name])) == observed(VALUES[name])


@stored(CONSTANTS)
def test_a_stored_constant_is_the_same_object(name):
    assert pickle.loads(STORED[name]) is CONSTANTS[name]


@stored(CALLS)
def test_a_stored_function(name):
    function, *arguments = pickle.loads(STORED[name])
    expected, *own_arguments = pickled_values.calls()[name]
    assert observed(function(*arguments)) == observed(expected(*own_arguments))


@pytest.mark.parametrize("source", ["built", "parsed", "builder's"])
def test_stored_lists_keep_what_is_particular_to_their_type(source):
    strings = pickle.loads(STORED[f"{source} StrsList"])
    assert strings.asByteStringList()[1] == ByteString.copyFromUtf8("é")
    floats = pickle.loads(STORED[f"{source} FltsList"])
    assert floats.toString() == "[0.1, -2.0]"
    with pytest.raises(jproto.UnsupportedOperationException):
        floats.add(1.0)


def test_a_stored_builder_can_be_edited():
    builder = pickle.loads(STORED["builder"]).addInts(3).putByName("c", 3)
    builder.getLeavesBuilder(0).setB(4)
    expected = pickled_values.everything().addInts(3).putByName("c", 3)
    expected.getLeavesBuilder(0).setB(4)
    assert builder.build() == expected.build()


@pytest.mark.parametrize("name", VALUES)
def test_a_value_can_still_be_pickled(name):
    value = VALUES[name]
    assert observed(pickle.loads(pickle.dumps(value))) == observed(value)


@pytest.mark.parametrize("name", CONSTANTS)
def test_a_constant_can_still_be_pickled(name):
    assert pickle.loads(pickle.dumps(CONSTANTS[name])) is CONSTANTS[name]


@pytest.mark.parametrize("name", CALLS)
def test_a_function_can_still_be_pickled(name):
    expected, *own_arguments = call = pickled_values.calls()[name]
    function, *arguments = pickle.loads(pickle.dumps(call))
    assert observed(function(*arguments)) == observed(expected(*own_arguments))
