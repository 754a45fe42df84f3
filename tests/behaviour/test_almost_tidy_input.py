"""Input that is one detail away from what Java would write, and so cannot be copied."""

import pytest
from trap.ring.left import All
from trap.two.Two import Needs

from com.google.protobuf import DynamicMessage, InvalidProtocolBufferException
from support.kinds import delimited, described
from support.sides import raises

TEXT = delimited(All.STRS_FIELD_NUMBER, b"a")
TEXT_TAG = TEXT[:-2]


def test_a_list_ends_at_its_number_with_another_wire_type():
    as_varint = bytes([TEXT_TAG[0] & ~7]) + TEXT_TAG[1:] + b"\x00"
    message = All.parseFrom(TEXT + as_varint + TEXT)
    assert list(message.getStrsList()) == ["a", "a"]
    assert message.toByteArray() == TEXT + TEXT + as_varint


def test_only_the_last_member_of_a_oneof_is_written():
    first, last = bytes.fromhex("d2020161"), bytes.fromhex("d80201")
    assert All.parseFrom(first + last).toByteArray() == last


def test_the_bits_of_a_varint_beyond_64_are_dropped():
    tidy = All.newBuilder().setI64(-1).build().toByteArray()
    assert All.parseFrom(tidy[:-1] + b"\x7f").toByteArray() == tidy


@pytest.mark.parametrize("count", [2, 40])
def test_padded_lengths_in_a_list_are_not_counted(count):
    message = All.parseFrom((TEXT_TAG + b"\x81\x00a") * count)
    assert message.getSerializedSize() == len(TEXT) * count
    assert message.toByteArray() == TEXT * count


def test_a_required_field_that_comes_twice_does_not_make_up_for_another():
    only_id = Needs.newBuilder().setId(1).buildPartial().toByteArray()
    with raises(InvalidProtocolBufferException):
        Needs.parseFrom(only_id * 2)


@pytest.mark.parametrize("count", [2, 40])
def test_the_last_item_of_a_list_is_checked_for_required_fields(count):
    whole = Needs.newBuilder().setId(1).setLabel("").build()
    builder = whole.toBuilder().addAllMore([whole] * count)
    data = builder.addMore(Needs.getDefaultInstance()).buildPartial().toByteArray()
    with raises(InvalidProtocolBufferException):
        Needs.parseFrom(data)


def test_a_packed_list_in_two_parts_is_written_as_one():
    parts = [delimited(All.INTS_FIELD_NUMBER, items) for items in (b"\1", b"\2")]
    message = All.parseFrom(b"".join(parts))
    assert message.toByteArray() == delimited(All.INTS_FIELD_NUMBER, b"\1\2")


def test_an_empty_packed_list_is_not_written():
    assert All.parseFrom(delimited(All.INTS_FIELD_NUMBER, b"")).toByteArray() == b""


@pytest.mark.parametrize(
    ("getter", "arrived", "value", "written"),
    [
        ("getI32", "08ffffffff0f", -1, "08ffffffffffffffffff01"),
        ("getI32", "088180808010", 1, "0801"),
        ("getU32", "188180808010", 1, "1801"),
        ("getS32", "288280808010", 1, "2802"),
    ],
)
def test_a_varint_of_five_bytes_is_cut_to_32_bits(getter, arrived, value, written):
    assert All.parseFrom(bytes.fromhex(arrived)).toByteArray() == bytes.fromhex(written)
    assert getattr(All.parseFrom(bytes.fromhex(arrived)), getter)() == value


@pytest.mark.parametrize(
    "zero", ["3d00000000", "410000000000000000", "5d00000000", "610000000000000000"]
)
def test_a_zero_of_fixed_width_is_not_written(zero):
    assert All.parseFrom(bytes.fromhex(zero)).toByteArray() == b""


@pytest.mark.parametrize("arrived", ["6802", "687f", "688001"])
def test_any_true_is_written_as_one(arrived):
    assert All.parseFrom(bytes.fromhex(arrived)).toByteArray() == b"\x68\1"


def test_a_field_between_two_members_of_a_oneof_does_not_keep_the_first():
    holder = described("""name: "apart.proto" message_type {
        name: "Holder" oneof_decl { name: "pick" }
        field { name: "a" number: 1 type: TYPE_INT32 oneof_index: 0 }
        field { name: "c" number: 3 type: TYPE_INT32 oneof_index: 0 }
        field { name: "b" number: 2 type: TYPE_INT32 } }""")
    message = DynamicMessage.parseFrom(holder, bytes.fromhex("080110021803"))
    assert message.toByteArray() == bytes.fromhex("10021803")


def test_a_required_enum_with_a_number_that_it_lacks_is_missing():
    holder = described("""name: "closed.proto" message_type {
        name: "Holder"
        field { name: "kind" number: 1 label: LABEL_REQUIRED type_name: "Kind" }
        enum_type { name: "Kind" value { name: "ONE" number: 1 } } }""")
    assert DynamicMessage.parseFrom(holder, b"\x08\1").isInitialized()
    with raises(InvalidProtocolBufferException):
        DynamicMessage.parseFrom(holder, b"\x08\2")


def test_a_group_is_checked_for_required_fields():
    holder = described(
        """name: "group.proto" message_type {
        name: "Holder"
        field { name: "part" number: 1 label: LABEL_OPTIONAL type: TYPE_GROUP
                type_name: ".Holder.Part" }
        nested_type {
            name: "Part"
            field { name: "id" number: 2 label: LABEL_REQUIRED type: TYPE_INT32 } } }"""
    )
    assert DynamicMessage.parseFrom(holder, bytes.fromhex("0b10010c")).isInitialized()
    with raises(InvalidProtocolBufferException):
        DynamicMessage.parseFrom(holder, bytes.fromhex("0b0c"))


def test_text_is_checked_at_every_position():
    """ASCII is passed over in words of eight bytes, of which the last two overlap."""
    for length in range(1, 27):
        for before in range(length):
            start, rest = "a" * before, "b" * (length - before - 1)
            valid = delimited(All.STR_FIELD_NUMBER, f"{start}é{rest}".encode())
            assert All.parseFrom(valid).getStr() == f"{start}é{rest}"
            broken = f"{start}é{rest}".encode("latin-1")
            with raises(InvalidProtocolBufferException):
                All.parseFrom(delimited(All.STR_FIELD_NUMBER, broken))


@pytest.mark.parametrize("following", ["", "text that follows"])
def test_a_varint_of_any_length_is_read(following):
    for number in [2**bits + step for bits in range(7, 63, 7) for step in (-1, 0)]:
        built = All.newBuilder().setI64(number).setStr(following).build()
        assert All.parseFrom(built.toByteArray()).getI64() == number
