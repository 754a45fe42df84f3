"""The conventions that let one test text run on both sides."""

import io

from io_.trap.lambda_.in_.NamingTrapsOuterClass import None_
from trap.ring.left import All, Leaf, Mood
from trap.two import Two
from trap.two.Two import Old

from com.google.protobuf import ByteString, CodedInputStream, TextFormat
from com.google.protobuf.Descriptors import FieldDescriptor
from jproto import Collectors, IndexOutOfBoundsException
from support.sides import ON_JAVA, Trickle, raises


def test_the_side_is_the_one_asked_for(request):
    assert ON_JAVA == request.config.getoption("oracle")
    assert hasattr(All, "class_") == hasattr(ByteString, "class_") == ON_JAVA


def test_imports():
    assert Two.Old is Old
    assert None_.True_.getDescriptor().getFullName() == "trap.names.None.True"
    assert FieldDescriptor.Type.INT32.name() == "INT32"


def test_is_means_the_same_object():
    leaf = Leaf.newBuilder().setA(1).build()
    message = All.newBuilder().addLeaves(leaf).setMood(Mood.GLAD).build()
    assert message.getLeavesList()[0] is leaf
    assert message.getMood() is Mood.GLAD
    assert leaf.toBuilder().build() is not leaf


def test_collections_go_in_and_compare():
    message = All.newBuilder().addAllInts([1, 2]).putAllByInt({3: "c"}).build()
    assert message.getIntsList() == [1, 2]
    assert message.getIntsList() != [2, 1]
    assert 2 in message.getIntsList()
    assert message.getByIntMap() == {3: "c"}
    assert message.getByIntMap()[3] == "c"


def test_generic_parameters_take_plain_numbers():
    first = Old.getDescriptor().findFieldByName("first")
    builder = Old.newBuilder().setField(first, 1).setExtension(Two.lowExt, 2)
    assert builder.hasExtension(Two.lowExt)
    assert builder.build().toByteArray() == bytes.fromhex("08015002")


def test_bytes_buffers_and_streams():
    data = b"\x08\x01"
    for source in (data, memoryview(data), io.BytesIO(data), Trickle(data)):
        assert Leaf.parseFrom(source).getA() == 1
    assert CodedInputStream.newInstance(data).readTag() == 8
    sink = Trickle()
    Leaf.parseFrom(data).writeTo(sink)
    assert sink.getvalue() == data


def test_method_references():
    leaves = [Leaf.newBuilder().setA(a).build() for a in (1, 2)]
    stream = All.newBuilder().addAllLeaves(leaves).build().getLeavesList().stream()
    assert stream.map(Leaf.getA).collect(Collectors.toList()) == [1, 2]
    assert TextFormat.printer().printToString(leaves[0]) == str(leaves[0]) == "a: 1\n"


def test_exceptions_by_class_or_name():
    for expected in (IndexOutOfBoundsException, "IndexOutOfBoundsException"):
        with raises(expected):
            All.getDefaultInstance().getInts(0)
