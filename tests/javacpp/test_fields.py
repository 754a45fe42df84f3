"""Accessors, maps and enums, where C++ has no result to compare with."""

import math

import pytest
from cpp.trap.three import All, Leaf, StringIntMap, StringLeafMap
from cpp.trap.two import Defaults, Old

from jproto import (
    IndexOutOfBoundsException,
    NoSuchElementException,
    NullPointerException,
)
from org.bytedeco.javacpp import BytePointer, IntPointer, Pointer
from org.bytedeco.tensorflow import AttrValue, NodeDef, StringAttrValueMap, TensorProto
from org.bytedeco.tensorflow.global_ import tensorflow


def entries(pointer):
    found, position = [], pointer.begin()
    while not position.equals(pointer.end()):
        found.append((position.first().getString(), position.second()))
        position.increment()
    return found


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda m: m.set_i32(2**31), ValueError, "All.i32"),
        (lambda m: m.set_u64(2**64), ValueError, "All.u64"),
        (lambda m: m.set_one_int(1.0), TypeError, "All.one_int"),
        (lambda m: m.set_flag(1), TypeError, "All.flag"),
        (lambda m: m.add_dbls("1"), TypeError, "All.dbls"),
        (lambda m: m.set_mood(None), NullPointerException, "All.mood"),
        (lambda m: m.set_str(None), NullPointerException, "BytePointer"),
        (lambda m: m.add_strs(5), TypeError, "not int"),
        (lambda m: m.set_raw(b"ab", 3), IndexError, "array of 2"),
        (lambda m: m.set_raw(BytePointer(b"ab"), 3), IndexError, "2 are allocated"),
        (lambda m: m.mutable_by_name().put("k", 2**31), ValueError, "out of range"),
        (lambda m: m.mutable_by_int().get("k"), TypeError, "takes an int"),
        (lambda m: m.ints("0"), TypeError, "an int"),
        (lambda m: setattr(m, "i32", 1), AttributeError, "i32"),
    ],
)
def test_a_refused_value_changes_nothing(call, error, cause):
    message = All()
    message.set_one_str("kept")
    with pytest.raises(error, match=cause):
        call(message)
    assert message.ShortDebugString().getString() == 'one_str: "kept"'


def test_a_closed_enum_refuses_other_numbers():
    with pytest.raises(ValueError, match="trap.two.Shade, not 2"):
        Old().set_shade(2)
    message = All()
    message.set_mood(99)
    assert message.mood() == 99


@pytest.mark.parametrize("index", [-1, 1])
@pytest.mark.parametrize(
    "use",
    [
        All.ints,
        All.strs,
        All.leaves,
        All.mutable_strs,
        All.mutable_leaves,
        lambda m, index: m.set_ints(index, 0),
        lambda m, index: m.set_strs(index, ""),
    ],
)
def test_a_bad_index_raises(use, index):
    message = All()
    message.add_ints(1)
    message.add_strs("a")
    message.add_leaves()
    with pytest.raises(IndexOutOfBoundsException, match=f"Index {index} .* size is 1"):
        use(message, index)


def test_sized_setters():
    message = All()
    message.set_str("abc", 2)
    message.set_raw(Pointer(BytePointer(b"a\0bc").limit(1)), 3)
    message.add_strs(BytePointer("xyz").position(1), 1)
    message.add_raws(b"")
    message.set_raws(0, bytearray(b"123"), 2)
    expected = r'str: "ab" raw: "a\000b" strs: "y" raws: "12"'
    assert message.ShortDebugString().getString() == expected


@pytest.mark.parametrize(
    ("text", "stored"), [("a", "a"), ("é", "é"), ("\ud83d\ude00\ud83d", "😀?")]
)
def test_text_is_encoded_as_java_does(text, stored):
    message = All()
    message.set_str(text)
    message.set_one_str(text)
    message.add_strs(text)
    found = message.str(), message.one_str(), message.strs(0)
    assert [pointer.getString() for pointer in found] == [stored] * 3


def test_floats_are_rounded_however_their_list_began():
    built, parsed, merged = TensorProto(), TensorProto(), TensorProto()
    built.add_float_val(1)
    assert parsed.ParseFromString(built.SerializeAsString())
    assert merged.ParseFromString(b"\x08\x01")
    assert merged.MergeFromString(built.SerializeAsString())
    for tensor in (TensorProto(built), built, parsed, merged):
        tensor.set_float_val(0, 0.1)
        tensor.add_float_val(0.1)
        tensor.add_float_val(-1e300)
        expected = [0.10000000149011612] * 2 + [-math.inf]
        assert [tensor.float_val(index) for index in range(3)] == expected


def test_the_cached_size_of_a_changed_child_is_its_new_size():
    message = All()
    leaf = message.mutable_leaf()
    size = message.ByteSizeLong()
    leaf.set_a(1)
    assert (message.GetCachedSize(), leaf.GetCachedSize()) == (size, 2)


def test_every_field_with_presence_has_has():
    value = AttrValue()
    value.set_i(0)
    assert (value.has_i(), value.has_s(), value.value_case()) == (True, False, value.kI)
    assert not hasattr(All, "has_i32") and not hasattr(All, "set_leaf")


def test_a_default_of_minus_zero_keeps_its_sign():
    assert math.copysign(1, Defaults().minus_zero()) == -1


def test_a_signalling_nan_keeps_its_bits():
    message = All()
    message.ParseFromString(b"\x5d\x01\x00\x80\x7f")
    assert math.isnan(message.flt())
    message.set_i32(0)
    assert message.SerializeAsString().getStringBytes()[1:5] == b"\x01\x00\x80\x7f"


def test_unknown_fields_are_bytes():
    leaf = Leaf()
    leaf.ParseFromString(b"\x78\x01\x08\x01")
    assert bytes(leaf.unknown_fields()) == b"\x78\x01"
    assert leaf.DebugString().getString() == "a: 1\n15: 1\n"
    leaf.mutable_unknown_fields().putString("\x78")
    assert bytes(leaf.SerializeAsString()) == b"\x08\x01\x78"
    assert "malformed" in leaf.DebugString().getString()


def test_a_map_keeps_the_order_of_arrival():
    message, parsed = All(), All()
    assert message.mutable_by_name().put("b", 1).put(BytePointer("a"), 2).size() == 2
    parsed.ParseFromString(message.SerializeAsString())
    assert (
        entries(parsed.by_name()) == entries(message.by_name()) == [("b", 1), ("a", 2)]
    )
    assert entries(All.default_instance().by_name()) == []


def test_iterators():
    node = NodeDef()
    attributes = node.mutable_attr()
    attributes.get("T").set_type(tensorflow.DT_FLOAT)
    position = node.attr().begin()
    assert isinstance(position, StringAttrValueMap.Iterator)
    assert position.equals(attributes.begin()) and position != attributes.end()
    assert not attributes.end().equals(NodeDef().attr().end())
    assert position.second() is attributes.get("T")
    for call in (attributes.end().first, attributes.end().increment):
        with pytest.raises(NoSuchElementException, match="at the end"):
            call()
    node.Clear()
    assert attributes.empty()
    with pytest.raises(NoSuchElementException, match="no longer"):
        position.second()
    node.close()
    with pytest.raises(NullPointerException, match="was freed"):
        attributes.size()


def test_maps_and_iterators_are_pointers():
    message = All()
    message.mutable_by_name().put("a", 1).put("b", 2)
    assert message.by_name() == message.mutable_by_name() != All().by_name()
    position = message.by_name().begin()
    cast = StringIntMap.Iterator(Pointer(position))
    assert position.increment().equals(cast) and cast.second() == 2
    position.close()
    assert cast.isNull() and not cast.equals(message.by_name().end())
    null = StringIntMap(None)
    for call in (cast.first, position.increment, null.size, null.begin, null.end):
        with pytest.raises(NullPointerException):
            call()
    moved = message.by_name().position(1)
    with pytest.raises(IndexOutOfBoundsException, match="outside its array"):
        moved.get("a")
    assert moved.position(0).get("a") == 1


def test_a_map_takes_a_copy_of_the_message_that_has_it():
    value = AttrValue()
    value.mutable_func().mutable_attr().put("k", value)
    expected = 'func { attr { key: "k" value { func { } } } }'
    assert value.ShortDebugString().getString() == expected


def test_a_map_that_stands_alone():
    message = All()
    message.mutable_leaf_by_name().get("old")
    with StringLeafMap() as leaves:
        leaves.get("k").set_a(1)
        message.mutable_leaf_by_name().put(leaves).put(message.leaf_by_name())
        assert StringLeafMap(Pointer(leaves)).get("k").a() == 1
    assert [(k, v.a()) for k, v in entries(message.leaf_by_name())] == [("k", 1)]
    with pytest.raises(NullPointerException):
        leaves.size()
    message.mutable_by_name().put(StringIntMap().put("n", 7))
    assert entries(message.by_name()) == [("n", 7)]
    with pytest.raises(TypeError, match="StringIntMap"):
        message.mutable_by_name().put(StringLeafMap())


def test_top_level_enums_are_globals():
    names = {}
    exec("from org.bytedeco.tensorflow.global_.tensorflow import *", names)
    assert (names["DT_FLOAT"], names["TFT_VAR"], names["DataType_MIN"]()) == (1, 1, 0)
    assert names["DataType_INT_MAX_SENTINEL_DO_NOT_USE_"] == 2**31 - 1
    assert tensorflow.DataType_Name(1).getString() == "DT_FLOAT"
    assert tensorflow.DataType_descriptor().get().getName() == "DataType"
    pointer, array = IntPointer(1), [0]
    assert tensorflow.DataType_Parse(BytePointer("DT_INT32"), pointer)
    assert tensorflow.DataType_Parse("DT_DOUBLE", array)
    assert not tensorflow.DataType_Parse("DT_NONSENSE", array)
    assert (pointer.get(), array) == (3, [2])


def test_nested_enums_are_on_the_class_and_in_the_globals():
    from cpp.trap.names import Words
    from cpp.trap.names.global_ import names
    from cpp.trap.names.Words import MINUS

    assert Words.MINUS == MINUS == names.Words_Hostile_MINUS == -1
    assert Words.Hostile_MAX == Words.Hostile_MAX() == 13
    assert names.Words_Hostile_Hostile_ARRAYSIZE() == Words.Hostile_ARRAYSIZE == 14
    assert Words().Hostile_Name(1).getString() == "mro"
    assert names.Words_Hostile_IsValid(13) and not Words.Hostile_IsValid(14)
    assert (Words.None_, Words.pass_, getattr(Words, "__z")) == (5, 7, 4)


@pytest.mark.parametrize(
    ("field", "first", "second"),
    [("ints", 1, -2), ("dbls", 0.1, 2), ("flts", 0.5, 3), ("unpacked", 1, -1)],
)
def test_items_of_a_repeated_number(field, first, second):
    message = All()
    get, put = getattr(message, field), getattr(message, f"set_{field}")
    for _ in range(2):
        getattr(message, f"add_{field}")(first)
    put(1, second)
    with pytest.raises(TypeError, match=f"All.{field}"):
        put(0, "1")
    assert (get(0), get(1)) == (first, second)


def test_a_double_takes_an_int_too():
    message = All()
    for value in (0.1, 2):
        message.set_dbl(value)
        assert repr(message.dbl()) == repr(float(value))


def test_clearing_a_oneof_whichever_member_is_set():
    message = All()
    message.set_i32(1)
    for choose in (lambda: message.set_one_str("s"), message.mutable_one_leaf):
        choose()
        assert message.kind_case() != 0
        message.clear_kind()
        assert message.kind_case() == 0
        assert message.ShortDebugString().getString() == "i32: 1"
