from trap.notes import Notes
from trap.notes.Notes import Marked, Tone
from trap.ring.right import Featured

from com.google.protobuf import ByteString, DynamicMessage, ExtensionRegistry
from com.google.protobuf.DescriptorProtos import FieldOptions, FileDescriptorProto
from com.google.protobuf.Descriptors import FileDescriptor

FILE = Notes.getDescriptor()


def rebuilt_from_bytes():
    proto = FileDescriptorProto.parseFrom(FILE.toProto().toByteString())
    return FileDescriptor.buildFrom(proto, list(FILE.getDependencies()))


def test_standard_options():
    assert FILE.getOptions().getJavaOuterClassname() == "Notes"
    assert Tone.LOUD.getValueDescriptor().getOptions().getDeprecated()
    plain = Marked.getDescriptor().findFieldByName("tone").getOptions()
    assert plain == FieldOptions.getDefaultInstance()


def test_custom_options_on_every_kind_of_element():
    def note(descriptor, extension):
        assert descriptor.getOptions().getUnknownFields().asMap().isEmpty()
        return descriptor.getOptions().getExtension(extension)

    message, service = Marked.getDescriptor(), FILE.getService(0)
    assert note(FILE, Notes.fileNote) == "whole"
    assert note(message, Notes.messageNote).getMarksList() == [1, 2]
    assert note(message.getField(0), Notes.fieldNotes) == [7, -1]
    assert note(message.getOneof(0), Notes.oneofNote) is True
    assert note(Tone.getDescriptor(), Notes.enumNote) is Tone.LOUD
    assert note(Tone.SOFT.getValueDescriptor(), Notes.valueNote) == 0.5
    assert note(service, Notes.serviceNote) == ByteString.copyFrom(b"\xff")
    assert note(service.getMethod(0), Notes.methodNote) == "slow"
    assert not service.getMethod(1).getOptions().hasExtension(Notes.methodNote)


def test_custom_options_print_by_name():
    options = FILE.getService(0).getMethod(0).getOptions()
    assert options.toString() == '[trap.notes.method_note]: "slow"\n'


def test_features_are_in_the_proto_but_not_in_the_options():
    field = Featured.getDescriptor().findFieldByName("untracked")
    assert field.toProto().getOptions().hasFeatures()
    assert not field.getOptions().hasFeatures()
    assert field.getOptions() is field.getOptions()


def test_a_built_file_knows_the_options_that_its_proto_knew():
    known = FileDescriptor.buildFrom(FILE.toProto(), list(FILE.getDependencies()))
    assert known.getOptions().getExtension(Notes.fileNote) == "whole"
    unknown = rebuilt_from_bytes().getOptions()
    assert not unknown.hasExtension(Notes.fileNote)
    assert unknown.getUnknownFields().hasField(51000)


def test_a_built_file_can_learn_its_own_options():
    file = rebuilt_from_bytes()
    marked = file.findMessageTypeByName("Marked")
    option = file.findExtensionByName("message_note")
    assert not marked.getOptions().hasField(option)
    registry = ExtensionRegistry.newInstance()
    registry.add(option, DynamicMessage.getDefaultInstance(option.getMessageType()))
    FileDescriptor.internalUpdateFileDescriptor(file, registry)
    note = marked.getOptions().getField(option)
    assert note.getField(option.getMessageType().getField(0)) == "hello"
