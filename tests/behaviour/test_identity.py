"""Which calls give the same object again, and which keep bytes that are not UTF-8."""

from trap.ring.left import All, Leaf
from trap.two.Two import Defaults, Old

from com.google.protobuf import Any, ByteString
from support.sides import by_side, to_bytes

BUILT = All.newBuilder().setStr("text").addStrs("item").putByName("k", 1).build()


def test_the_bytes_of_a_string_are_one_object():
    for holder in (BUILT, BUILT.toBuilder(), All.parseFrom(BUILT.toByteArray())):
        assert holder.getStrBytes() is holder.getStrBytes()
        first = holder.getStrsBytes(0)
        assert holder.getStrsList().asByteStringList().get(0) is first
    default = Defaults.getDefaultInstance()
    assert default.getTextBytes() is default.getTextBytes()
    assert All.getDefaultInstance().getStrBytes() is ByteString.EMPTY


def test_bytes_that_were_set_come_back():
    data = ByteString.copyFromUtf8("given")
    message = All.newBuilder().setStrBytes(data).addStrsBytes(data).build()
    assert message.getStrBytes() is data is message.getStrsBytes(0)
    assert ByteString.copyFrom([data]) is data


def test_an_any_unpacks_to_one_object():
    leaf = Leaf.newBuilder().setA(1).build()
    packed = Any.pack(leaf)
    assert packed.unpack(Leaf) is packed.unpack(Leaf) is packed.unpackSameTypeAs(leaf)


def test_a_parsed_message_gives_one_list():
    parsed = All.parseFrom(BUILT.toByteArray())
    assert parsed.getStrsList() is parsed.getStrsList()


def test_views_have_no_promised_identity():
    assert BUILT.getStrsList() is BUILT.getStrsList()
    entries = BUILT.getByNameMap()
    assert (entries is BUILT.getByNameMap()) is by_side(java=False, ours=True)
    assert (entries.keySet() is entries.keySet()) is by_side(java=True, ours=False)


def test_a_list_of_strings_passes_on_bytes_that_are_not_utf8():
    texts = Old.parseFrom(bytes.fromhex("aa0101ff")).getTextsList()
    assert to_bytes(texts.asByteStringList().get(0)) == b"\xff"
    copied = Old.newBuilder().addTexts("a").addAllTexts(texts).build()
    assert to_bytes(copied).hex() == "aa010161aa0101ff"
    one_by_one = Old.newBuilder().addAllTexts(list(texts)).build()
    assert to_bytes(one_by_one).hex() == "aa0103efbfbd"
