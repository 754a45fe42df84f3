"""The signatures that TensorFlow's Javadoc lists for four of its messages."""

import io

import pytest

from com.google.protobuf import (
    ByteString,
    CodedInputStream,
    ExtensionRegistryLite,
    Parser,
)
from org.tensorflow import framework, proto
from org.tensorflow.proto.BfcMemoryMap import MemChunk, MemoryDump, MemoryDumpOrBuilder
from tensorflow.OpGenOverridesOuterClass import OpGenOverride, OpGenOverrideOrBuilder


def chunk(n):
    return MemChunk.newBuilder().setSize(n).build()


def values_def(n):
    return proto.ValuesDef.newBuilder().addValues(str(n)).build()


def context(n):
    branch = framework.CondContextDef.newBuilder().setBranch(n)
    return framework.ControlFlowContextDef.newBuilder().setCondCtxt(branch).build()


def rename(n):
    return OpGenOverride.Rename.newBuilder().setFrom(str(n)).build()


each_message = pytest.mark.parametrize(
    ("cls", "make", "wire"),
    [
        (MemChunk, chunk, b"\x10\x01"),
        (proto.ValuesDef, values_def, b"\x0a\x011"),
        (framework.ControlFlowContextDef, context, b"\x0a\x02\x20\x01"),
        (OpGenOverride.Rename, rename, b"\x0a\x011"),
    ],
    ids=["MemChunk", "ValuesDef", "ControlFlowContextDef", "Rename"],
)
each_registry = pytest.mark.parametrize(
    "registry", [(), (ExtensionRegistryLite.getEmptyRegistry(),)], ids=["", "registry"]
)


@each_message
def test_building(cls, make, wire):
    prototype = make(1)
    for builder in (cls.newBuilder(prototype), cls.newBuilder().mergeFrom(prototype)):
        assert isinstance(builder, cls.Builder)
        for message in (builder.build(), builder.buildPartial()):
            assert isinstance(message, cls)
            assert message.toByteArray() == wire


@each_message
def test_default_instance(cls, make, wire):
    default = cls.getDefaultInstance()
    assert isinstance(default, cls)
    assert default.toByteArray() == b""
    assert make(1).getDefaultInstanceForType() is default
    assert cls.newBuilder().getDefaultInstanceForType() is default


@each_message
@each_registry
@pytest.mark.parametrize(
    "source",
    [bytes, memoryview, ByteString.copyFrom, CodedInputStream.newInstance, io.BytesIO],
    ids=["byte[]", "ByteBuffer", "ByteString", "CodedInputStream", "InputStream"],
)
def test_parse_from(cls, make, wire, source, registry):
    assert cls.parseFrom(source(wire), *registry) == make(1)
    assert cls.parser().parseFrom(source(wire), *registry) == make(1)


@each_message
@each_registry
def test_parse_delimited_from(cls, make, wire, registry):
    stream = io.BytesIO(bytes([len(wire)]) + wire)
    assert cls.parseDelimitedFrom(stream, *registry) == make(1)
    assert cls.parseDelimitedFrom(stream, *registry) is None


@each_message
def test_parser(cls, make, wire):
    assert isinstance(cls.parser(), Parser)
    assert make(2).getParserForType() is cls.parser()
    assert make(2).getParserForType().parseFrom(wire) == make(1)


@pytest.mark.parametrize(
    ("cls", "interface", "field", "make"),
    [
        (MemoryDump, MemoryDumpOrBuilder, "Chunk", chunk),
        (OpGenOverride, OpGenOverrideOrBuilder, "AttrRename", rename),
        (OpGenOverride, OpGenOverrideOrBuilder, "InputRename", rename),
        (OpGenOverride, OpGenOverrideOrBuilder, "OutputRename", rename),
        (
            framework.CondContextDef,
            framework.CondContextDefOrBuilder,
            "NestedContexts",
            context,
        ),
        (
            framework.WhileContextDef,
            framework.WhileContextDefOrBuilder,
            "NestedContexts",
            context,
        ),
    ],
)
def test_repeated_fields(cls, interface, field, make):
    builder = cls.newBuilder()
    assert getattr(builder, f"add{field}")(make(1)) is builder
    assert getattr(builder, f"add{field}")(0, make(2)) is builder
    assert getattr(builder, f"addAll{field}")([make(3), make(4)]) is builder
    assert getattr(builder, f"set{field}")(2, make(5)) is builder
    expected = [make(2), make(1), make(5), make(4)]
    for reader in (builder, builder.build()):
        assert isinstance(reader, interface)
        assert getattr(reader, f"get{field}")(2) == make(5)
        assert getattr(reader, f"get{field}List")() == expected
        assert getattr(interface, f"get{field}")(reader, 2) == make(5)
        assert getattr(interface, f"get{field}List")(reader) == expected


@pytest.mark.parametrize(
    ("cls", "interface"),
    [
        (proto.CondContextDef, proto.CondContextDefOrBuilder),
        (proto.WhileContextDef, proto.WhileContextDefOrBuilder),
    ],
)
def test_values_def_field(cls, interface):
    builder = cls.newBuilder()
    assert builder.setValuesDef(values_def(1)) is builder
    assert builder.mergeValuesDef(values_def(2)) is builder
    for reader in (builder, builder.build()):
        assert isinstance(reader, interface)
        assert reader.getValuesDef().getValuesList() == ["1", "2"]
        assert interface.getValuesDef(reader).getValuesList() == ["1", "2"]
