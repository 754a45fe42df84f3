"""Calls that Java's compiler would refuse, and odd schemas: an exception, never a crash."""

import sys
import textwrap

import pytest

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


def test_a_method_of_a_message_refuses_a_builder():
    errors = output_of("""
        builder = All.newBuilder().addStrs("a").addStrs("b")
        for name in ("toBuilder", "hashCode", "getSerializedSize", "toByteString", "toByteArray"):
            print(error_of(lambda: getattr(All, name)(builder)))
        print(error_of(lambda: All.writeTo(builder, io.BytesIO())))
        print(error_of(lambda: All.writeDelimitedTo(builder, io.BytesIO())))
        print(error_of(lambda: All.equals(builder, builder.build())))
        """)
    assert errors == ["TypeError"] * 8


def test_no_method_takes_none_for_its_object():
    assert output_of("""
        for cls in (Old, Old.Builder):
            for name in dir(cls):
                if not name.startswith("_") and callable(method := getattr(cls, name)):
                    for arguments in ([], [b""], [Old.getDefaultInstance()], [0, 0]):
                        error_of(lambda: method(None, *arguments))
        print(error_of(lambda: Old.toByteArray(None)) is not None)
        """) == ["True"]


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


def test_a_setter_of_another_class_stores_nothing_that_does_not_suit():
    # Field 4 is a number in one class and a message in the other.
    assert output_of("""
        builder = Leaf.newBuilder()
        print(error_of(lambda: All.Builder.setU64(builder, 5)) is not None)
        print(builder.build().getSerializedSize())
        """) == ["True", "0"]


def test_a_builder_method_changes_no_default_instance_and_opens_no_child():
    assert output_of("""
        field = All.getDescriptor().findFieldByName("leaf")
        for message in (All.getDefaultInstance(), All.parseFrom(delimited(17, b""))):
            for name, *arguments in (
                ["mergeFrom", b""], ["mergeFrom", b"\\x08\\x01"], ["getFieldBuilder", field],
                ["mergeFrom", All.getDefaultInstance()], ["clearField", field],
            ):
                print(error_of(lambda: getattr(All.Builder, name)(message, *arguments)))
        print(All.getDefaultInstance().getSerializedSize())
        """) == ["TypeError"] * 10 + ["0"]


def test_accessors_of_other_classes_leave_a_builder_sound():
    """These classes give the same names and numbers to fields of other types."""
    assert output_of("""
        import itertools
        from shapes import three, two

        classes = [two.Explicit, two.Choice, two.Lists, two.MapValues, three.Lists]
        values = [[], [0], [1.5], ["a"], [ByteString.EMPTY], [0, 0], [0, "a"], [[1]]]
        for ours, theirs in itertools.permutations(classes, 2):
            builder = ours.newBuilder()
            for name in vars(theirs.Builder):
                if not name.startswith(("_", "clear", "remove")):
                    for arguments in values:
                        error_of(lambda: getattr(theirs.Builder, name)(builder, *arguments))
            print(ours.parseFrom(builder.build().toByteArray()) == builder.build())
        """) == ["True"] * 20


def test_an_object_cannot_be_given_another_class():
    assert output_of("""
        for target, cls in ((Leaf.parseFrom(b""), All), (Leaf.newBuilder(), All.Builder)):
            print(error_of(lambda: setattr(target, "__class__", cls)))
            print(target.__class__ is type(target) is not cls)
        """) == ["AttributeError", "True"] * 2


def test_a_map_with_bytes_for_keys_is_written_in_its_own_order_as_in_java():
    assert output_of("""
        file = file_of('''message_type { name: "M"
            field { name: "f" number: 1 label: LABEL_REPEATED type_name: "FEntry" }
            nested_type { name: "FEntry" options { map_entry: true }
              field { name: "key" number: 1 type: TYPE_BYTES }
              field { name: "value" number: 2 type: TYPE_INT32 } } }''')
        data = bytes.fromhex("0a050a01621001 0a050a01611002")
        message = DynamicMessage.parseFrom(file.getMessageTypes()[0], data)
        output = CodedOutputStream.newInstance(stream := io.BytesIO())
        output.useDeterministicSerialization()
        message.writeTo(output)
        output.flush()
        print(stream.getvalue() == data, "".join(str(message).split()))
        """) == ["True", 'f{key:"b"value:1}f{key:"a"value:2}']


def test_a_list_that_a_race_has_left_in_a_message_is_still_written():
    """As when one thread's `build` misses the list that another has just opened."""
    assert output_of("""
        from jproto._core import storage

        builder = All.newBuilder()
        for name, items in (("strs", ["a", "b"]), ("ints", [1, 2])):
            storage.store(builder, storage.layout_of(builder).by_name[name], items)
        message = All.parseFrom(builder.build().toByteArray())
        print(*message.getStrsList(), *message.getIntsList())
        """) == ["a", "b", "1", "2"]


@pytest.mark.parametrize(
    "call",
    [
        "getLeaves(Last())",
        "getLeavesOrBuilder(Last())",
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
