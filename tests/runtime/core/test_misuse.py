"""Calls that Java's compiler would refuse, and odd schemas: an exception, never a crash."""

import sys
import textwrap

import pytest

from support import interpreted
from support.generate import run_python

PRELUDE = """
import io
from com.google.protobuf import *
from com.google.protobuf.DescriptorProtos import FileDescriptorProto
from com.google.protobuf.Descriptors import FileDescriptor
from com.google.protobuf.util import JsonFormat
from support.kinds import delimited
from trap.more import More
from trap.ring.left import All, Leaf
from trap.two.Two import Needs, Old

def file_of(text):
    proto = TextFormat.parse('name: "odd.proto" ' + text, FileDescriptorProto)
    return FileDescriptor.buildFrom(proto, [])

def error_of(action):
    try:
        action()
    except Exception as error:
        return type(error).__name__
"""


def output_of(code):
    return run_python(PRELUDE + textwrap.dedent(code), *sys.path).split()


def known_fault(reason, condition=True):
    return pytest.mark.xfail(condition, strict=True, reason=reason)


@known_fault("The methods of a message do not check what they are called on")
def test_a_method_of_a_message_refuses_a_builder():
    errors = output_of("""
        builder = All.newBuilder().addStrs("a").addStrs("b")
        for name in ("toBuilder", "hashCode", "getSerializedSize", "toByteString", "toByteArray"):
            print(error_of(lambda: getattr(All, name)(builder)))
        print(error_of(lambda: All.writeTo(builder, io.BytesIO())))
        print(error_of(lambda: All.writeDelimitedTo(builder, io.BytesIO())))
        """)
    assert errors == ["TypeError"] * 7


def test_no_method_takes_none_for_its_object():
    assert output_of("""
        for cls in (Old, Old.Builder):
            for name in dir(cls):
                if not name.startswith("_") and callable(method := getattr(cls, name)):
                    for arguments in ([], [b""], [Old.getDefaultInstance()], [0, 0]):
                        error_of(lambda: method(None, *arguments))
        print(error_of(lambda: Old.toByteArray(None)) is not None)
        """) == ["True"]


@known_fault("The methods of a builder do not check what they are called on")
def test_a_method_of_a_builder_refuses_a_message():
    errors = output_of("""
        field = Old.getDescriptor().findFieldByName("first")
        for name, *arguments in (
            ["clear"], ["clone"], ["buildPartial"], ["mergeFrom", b"\\x08\\x02"],
            ["mergeFrom", Old.parseFrom(b"\\x08\\x02")], ["setField", field, 2],
            ["clearField", field], ["setExtension", More.realExt, 1.0],
            ["setUnknownFields", UnknownFieldSet.parseFrom(b"\\x10\\x01")],
        ):
            for message in (Old.parseFrom(b"\\x08\\x01"), Old.newBuilder().setFirst(1).build()):
                print(error_of(lambda: getattr(Old.Builder, name)(message, *arguments)))
                assert message == Old.newBuilder().setFirst(1).build()
        """)
    assert errors == ["TypeError"] * 18


@known_fault(
    "Level 1 stores by number, with no check", "config.getoption('level') == 1"
)
def test_a_setter_of_another_class_stores_nothing_that_does_not_suit():
    # Field 4 is a number in one class and a message in the other.
    assert output_of("""
        builder = Leaf.newBuilder()
        print(error_of(lambda: All.Builder.setU64(builder, 5)) is not None)
        print(builder.build().getSerializedSize())
        """) == ["True", "0"]


@pytest.mark.parametrize(
    "call",
    [
        pytest.param(
            "getLeaves(Last())",
            marks=known_fault(
                "The length is read too early", interpreted.is_compiled()
            ),
        ),
        "getLeavesBuilder(Last())",
        "setLeaves(Last(), Leaf.getDefaultInstance())",
        "removeLeaves(Last())",
    ],
)
def test_an_index_that_empties_the_list_is_out_of_range(call):
    assert output_of(f"""
        builder = All.newBuilder()
        for _ in range(100):
            builder.addLeavesBuilder()

        class Last:
            def __index__(self):
                builder.clearLeaves()
                return 99

        try:
            builder.{call}
        except IndexError:
            print(builder.build().getLeavesCount())
        """) == ["0"]


def test_values_that_build_the_builder_do_not_change_what_they_built():
    assert output_of("""
        builder, seen = All.newBuilder().addInts(1).putByName("a", 1), []

        class Building:
            def __index__(self):
                seen.append((builder.build(), str(builder)))
                return 0

        builder.addInts(Building()).setInts(Building(), Building()).setI32(Building())
        builder.addAllInts([5, Building()]).addAllInts(int(Building()) for _ in "ab")
        builder.putByName("b", Building()).putAllByName({"c": Building()})
        print(all(str(message) == text for message, text in seen), len(seen))
        print(builder.getIntsCount(), builder.getByNameCount())
        """) == ["True", "9", "6", "3"]


def test_threads_that_share_a_builder_do_not_crash():
    assert output_of("""
        import random, sys
        from concurrent.futures import ThreadPoolExecutor

        sys.setswitchinterval(1e-6)
        builder, registry = Old.newBuilder(), ExtensionRegistry.newInstance()
        More.registerAllExtensions(registry)
        data = delimited(21, b"\\xff") * 40 + delimited(110, b"\\xff") * 40
        actions = [
            builder.clear, builder.addLineItemBuilder,
            lambda: builder.mergeFrom(data, registry),
            lambda: builder.addTexts("a").addExtension(More.textsExt, "a"),
            lambda: builder.getChildBuilder().addTexts("a"),
            lambda: builder.getLineItem(0),
            lambda: builder.build().toByteArray(),
            lambda: hash(builder.build()),
        ]

        def work(seed):
            chosen = random.Random(seed).choices(actions, k=1000)
            return None in [*map(error_of, chosen)]

        print(*ThreadPoolExecutor(4).map(work, range(4)))
        """) == ["True"] * 4


@known_fault("A conversion does not check the type of a child")
def test_an_extension_registered_with_a_foreign_default_cannot_be_converted():
    assert output_of("""
        registry = ExtensionRegistry.newInstance()
        registry.add(More.oldExt.getDescriptor(), Leaf.getDefaultInstance())
        message = Old.parseFrom(delimited(14, b"\\x08\\x01"), registry)
        print(error_of(lambda: DynamicMessage.newBuilder(message)))
        """) == ["IllegalArgumentException"]


def test_a_well_known_name_with_another_shape_stores_nothing_that_does_not_suit():
    assert output_of("""
        types = TypeRegistry.newBuilder().add(Leaf.getDescriptor()).build()
        from_json = JsonFormat.parser().usingTypeRegistry(types).merge
        from_text = TextFormat.Parser.newBuilder().setTypeRegistry(types).build().merge
        for name, fields, parse, text in (
            ("Any", "type_url value", from_text, "[x/trap.three.Leaf] { a: 1 }"),
            ("Any", "type_url value", from_json, '{"@type": "x/trap.three.Leaf", "a": 1}'),
            ("Timestamp", "seconds nanos", from_json, '"1970-01-01T00:00:01.5Z"'),
            ("Duration", "seconds nanos", from_json, '"1.5s"'),
            ("FieldMask", "paths", from_json, '"a,b"'),
            ("Value", "null_value number_value", from_json, "1"),
            ("Value", "null_value", from_json, "null"),
        ):
            for label in ("LABEL_OPTIONAL", "LABEL_REPEATED"):
                declared = "".join(
                    f'field {{ name: "{field}" number: {n} label: {label} type_name: "M" }}'
                    for n, field in enumerate(fields.split(), 1)
                )
                file = file_of(f'''package: "google.protobuf" message_type {{ name: "M" }}
                    message_type {{ name: "{name}" {declared} }}''')
                builder = DynamicMessage.newBuilder(file.getMessageTypes()[1])
                error_of(lambda: parse(text, builder))
                message = builder.build()
                print(message.getParserForType().parseFrom(message.toByteArray()) == message)
        """) == ["True"] * 14


@known_fault("The JSON parser adds None to a list")
def test_null_is_not_added_to_a_list_in_a_type_named_value():
    assert output_of("""
        file = file_of('''package: "google.protobuf" message_type { name: "Value"
            field { name: "null_value" number: 1 label: LABEL_REPEATED type: TYPE_BYTES } }''')
        builder = DynamicMessage.newBuilder(file.getMessageTypes()[0])
        error_of(lambda: JsonFormat.parser().merge("null", builder))
        print(builder.build().getSerializedSize())
        """) == ["0"]


@pytest.mark.parametrize("data", [b"\x08\x05", b"\x18\x01"], ids=["enum", "extension"])
def test_nothing_stands_in_for_a_required_field(data):
    """Neither a number that its closed enum lacks, nor a required extension."""
    assert output_of(f"""
        from support.parse_outcome import PROTOTYPES, REGISTRY

        [prototype] = [p for p in PROTOTYPES if p.getDescriptorForType().getName() == "Required"]
        print(error_of(lambda: prototype.getParserForType().parseFrom({data}, REGISTRY)))
        """) == ["InvalidProtocolBufferException"]


def test_shared_children_that_add_up_to_more_than_2_gb_are_not_written():
    assert output_of("""
        message = Needs.newBuilder().setId(1).setLabel("").build()
        for _ in range(70):
            builder = Needs.newBuilder().setId(1).setLabel("")
            message = builder.setNext(message).addMore(message).build()
        print(error_of(message.getSerializedSize), error_of(message.toByteArray))
        print(error_of(message.hashCode))
        """) == ["IllegalStateException", "IllegalStateException", "None"]
