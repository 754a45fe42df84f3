"""Functions, descriptors and dynamic messages go to other processes, as Spark sends them."""

import copy
import gc
import pickle
import sys
import weakref

import cloudpickle
import dill
import pytest
import trap.ring.left
import trap.two.Two.Old
from trap.ring.left import All, Leaf, Mood
from trap.two import Two

from com.google.protobuf import DynamicMessage, ExtensionRegistry, TextFormat
from com.google.protobuf.DescriptorProtos import FileDescriptorProto
from com.google.protobuf.Descriptors import FileDescriptor
from com.google.protobuf.util import JsonFormat
from support.generate import run_python

SCHEMA = """
name: "sent.proto" package: "sent" dependency: "legacy2.proto"
message_type {
  name: "Box"
  field { name: "size" number: 1 type: TYPE_INT32 oneof_index: 0 }
  field { name: "old" number: 2 type_name: ".trap.two.Old" }
  field { name: "kind" number: 3 type_name: "Kind" }
  field { name: "lost" number: 4 type_name: "elsewhere.Lost" }
  nested_type { name: "Lid" }
  enum_type { name: "Kind" value { name: "FLAT" number: 0 } }
  oneof_decl { name: "choice" }
  extension { name: "box" number: 150 type_name: "Box" extendee: ".trap.two.Old" }
}
extension { name: "note" number: 151 type: TYPE_STRING extendee: ".trap.two.Old" }
service { name: "Post" method { name: "Send" input_type: "Box" output_type: "Box" } }
"""


def built_file():
    proto = TextFormat.parse(SCHEMA, FileDescriptorProto)
    return FileDescriptor.buildFrom(proto, [Two.getDescriptor()], True)


def descriptors_of(file):
    box = file.getMessageType(0)
    return [
        *(file, box, box.getField(1), box.getOneof(0), box.getNestedType(0)),
        *(box.getEnumType(0), box.getEnumType(0).getValue(0)),
        box.getEnumType(0).findValueByNumberCreatingIfUnknown(9),
        *(box.getExtension(0), file.getExtension(0)),
        *(file.getService(0), file.getService(0).getMethod(0)),
        box.getField(3).getMessageType(),
    ]


def dynamic_box(file):
    """It holds a generated type, with a generated extension and two others."""
    box = file.getMessageType(0)
    inner = DynamicMessage.newBuilder(box).setField(box.getField(0), 1).build()
    old = Two.Old.newBuilder().setExtension(Two.lowExt, 2)
    old.setField(box.getExtension(0), inner).setField(file.getExtension(0), "n")
    return DynamicMessage.newBuilder(box).setField(box.getField(1), old.build()).build()


def round_trip(value):
    return pickle.loads(pickle.dumps(value))


def call_elsewhere(function, *arguments, library=cloudpickle):
    """The function and each argument travel in pickles of their own."""
    sent = [library.dumps(value) for value in (function, *arguments)]
    code = f"""if True:
        import pickle
        function, *arguments = map(pickle.loads, {sent!r})
        print(pickle.dumps(function(*arguments)).hex())
        """
    return pickle.loads(bytes.fromhex(run_python(code, *sys.path)))


def test_a_function_that_names_packages_runs_in_another_process():
    package, module = trap.ring.left, sys.modules["trap.ring.left.Leaf"]

    def work():
        import jproto

        nested = trap.two.Two.Old.MyGroup
        return package.All, trap.ring.left.Mood.LOW, module.Leaf, nested, jproto.Stream

    assert call_elsewhere(work) == work()


@pytest.mark.parametrize("library", [cloudpickle, dill])
@pytest.mark.parametrize(
    "name",
    [
        "trap.ring.left",
        "trap.ring.left.Leaf",
        "trap.two.Two.Old",
        "com.google.protobuf",
        "jproto",
    ],
)
def test_a_module_is_sent_by_its_name(library, name):
    module = sys.modules[name]
    assert library.loads(library.dumps(module)) is module
    assert copy.deepcopy(module) is module


def test_a_descriptor_comes_back_as_itself():
    generated = [
        *(All.getDescriptor(), All.getDescriptor().getOneof(0), Two.getDescriptor()),
        *(Mood.LOW.getValueDescriptor(), Two.Scope.scoped.getDescriptor()),
    ]
    # The two files are equal in content, and still two.
    descriptors = (
        generated + descriptors_of(built_file()) + descriptors_of(built_file())
    )
    for descriptor in descriptors:
        assert round_trip(descriptor) is descriptor
    names, returned = call_elsewhere(
        lambda *sent: ([d.getFullName() for d in sent], sent), *descriptors
    )
    assert names == [descriptor.getFullName() for descriptor in descriptors]
    assert list(returned) == descriptors
    assert call_elsewhere(lambda sent: sent, descriptors[-2]) is descriptors[-2]


def test_dynamic_messages_and_descriptors_from_separate_pickles_fit_together():
    file = built_file()
    message = dynamic_box(file)
    registry = ExtensionRegistry.newInstance()
    Two.registerAllExtensions(registry)
    box = file.getMessageType(0)
    registry.add(file.getExtension(0))
    registry.add(box.getExtension(0), DynamicMessage.getDefaultInstance(box))
    assert DynamicMessage.parseFrom(box, message.toByteArray(), registry) == message
    types = JsonFormat.TypeRegistry.newBuilder().add(box).build()
    printer = JsonFormat.printer().usingTypeRegistry(types)

    def work(first, builder, size):
        parsed = DynamicMessage.parseFrom(box, first.toByteArray(), registry)
        assert parsed == first == builder.build()
        return builder.setField(size, 5).build(), str(first), printer.print(first)

    arguments = message, message.toBuilder(), box.getField(0)
    assert call_elsewhere(work, *arguments) == work(*arguments)


def test_a_generated_message_keeps_an_extension_that_was_described_at_run_time():
    note = built_file().getExtension(0)
    message = Two.Old.newBuilder().setField(note, "n").build()
    assert round_trip(message).getField(note) == "n"


def test_a_dynamic_message_of_a_generated_type_stays_dynamic():
    dynamic = DynamicMessage.newBuilder(Leaf.newBuilder().addR(1).build()).build()
    again = round_trip(dynamic)
    assert again == dynamic and isinstance(again, DynamicMessage)
    default = dynamic.getDefaultInstanceForType()
    assert round_trip(default) is default


def test_the_entries_of_a_map_can_be_pickled():
    message = All.newBuilder().putByName("k", 1).build()
    entries = message.getField(All.getDescriptor().findFieldByName("by_name"))
    (entry,) = round_trip(entries)
    assert (entry, entry.getKey(), entry.getValue()) == (entries[0], "k", 1)


def test_a_pickle_outlives_its_file_and_does_not_keep_it():
    file = built_file()
    stored = pickle.dumps(dynamic_box(file))
    alive = weakref.ref(file)
    del file
    gc.collect()
    assert alive() is None
    assert str(pickle.loads(stored)) == str(dynamic_box(built_file()))


def test_a_long_chain_of_built_files_can_be_pickled():
    files = []
    for index in range(500):
        proto = FileDescriptorProto.newBuilder().setName(f"{index}.proto")
        files.append(FileDescriptor.buildFrom(proto.build(), files[-1:]))
    assert round_trip(files[-1]) is files[-1]
