"""What came with edition 2026. grpcio-tools cannot compile it, so files are built here."""

import pytest
from trap.two import Two

from com.google.protobuf import DynamicMessage, ExtensionRegistry, TextFormat
from com.google.protobuf.DescriptorProtos import Edition, FileDescriptorProto
from com.google.protobuf.Descriptors import FileDescriptor
from com.google.protobuf.util import JsonEnumvalueOptionsProto, JsonFormat
from support.sides import raises

FILE = r"""
name: "sky.proto" syntax: "editions" edition: EDITION_2026
message_type {
  name: "Sky"
  field { name: "now" number: 1 type: TYPE_ENUM type_name: ".Light" }
  field { name: "all" number: 2 label: LABEL_REPEATED type: TYPE_ENUM type_name: ".Light" }
  field { name: "text" number: 3 type: TYPE_STRING }
}
enum_type {
  name: "Light"
  options { allow_alias: true }
  value { name: "DARK" number: 0 }
  value { name: "DAWN" number: 1 options { [pb.enumvalue.json] { string: "a \"<b>" } } }
  value { name: "EARLY" number: 1 options { [pb.enumvalue.json] { string: "early" } } }
  value { name: "DUSK" number: 2 options { [pb.enumvalue.json] { string: "" } } }
  value { name: "NOON" number: 3 options { [pb.enumvalue.json] { string: "2" } } }
  value { name: "FOG" number: 4 options { [pb.enumvalue.json] { } } }
}
"""
COMPACT = JsonFormat.printer().omittingInsignificantWhitespace()


@pytest.fixture(scope="module")
def proto():
    registry = ExtensionRegistry.newInstance()
    registry.add(JsonEnumvalueOptionsProto.json)
    builder = FileDescriptorProto.newBuilder()
    TextFormat.merge(FILE, registry, builder)
    return builder.build()


def parsed(proto, json):
    sky = FileDescriptor.buildFrom(proto, []).findMessageTypeByName("Sky")
    builder = DynamicMessage.newBuilder(sky)
    JsonFormat.parser().merge(json, builder)
    return builder.build()


def test_the_defaults_are_those_of_earlier_editions(proto):
    assert proto.getEdition() == Edition.EDITION_2026
    sky = FileDescriptor.buildFrom(proto, []).findMessageTypeByName("Sky")
    now, every, text = sky.getFields()
    assert now.hasPresence() and every.isPacked() and text.needsUtf8Check()
    assert not now.getEnumType().isClosed()


def test_a_later_edition_is_refused(proto):
    later = proto.toBuilder().setEdition(Edition.EDITION_99997_TEST_ONLY).build()
    limit = "is greater than the maximum supported edition EDITION_2026!"
    with raises("IllegalArgumentException", f"Edition {later.getEdition()} {limit}"):
        FileDescriptor.buildFrom(later, [])


def test_json_prints_the_custom_name_of_an_enum_value(proto):
    sky = parsed(proto, '{"all": [0, 1, 2, 3, 4, 9]}')
    assert COMPACT.print(sky) == r'{"all":["DARK","a \"\u003cb\u003e","","2","FOG",9]}'
    assert COMPACT.printingEnumsAsInts().print(sky) == '{"all":[0,1,2,3,4,9]}'
    assert "all: DAWN" in sky.toString()


def test_json_reads_both_names_of_an_enum_value(proto):
    sky = parsed(proto, r'{"all": ["a \"<b>", "early", "DAWN", "", "2", 2]}')
    assert COMPACT.printingEnumsAsInts().print(sky) == '{"all":[1,1,1,2,3,2]}'


def test_a_custom_name_that_is_an_unknown_option_does_not_count(proto):
    plain = FileDescriptorProto.parseFrom(proto.toByteArray())
    assert COMPACT.print(parsed(plain, '{"now": 1}')) == '{"now":"DAWN"}'
    with raises("InvalidProtocolBufferException"):
        parsed(plain, '{"now": "early"}')


def test_a_message_extension_or_null():
    builder = Two.Needs.newBuilder()
    for holder in (builder, builder.buildPartial()):
        assert holder.getMessageTypedExtensionOrNull(Two.needsExt) is None
    value = builder.getExtension(Two.needsExt)
    builder.setExtension(Two.needsExt, value)
    for holder in (builder, builder.buildPartial()):
        assert holder.getMessageTypedExtensionOrNull(Two.needsExt) == value
