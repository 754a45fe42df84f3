"""Descriptors under threads, and in cases that Java does not have."""

import copy
import gc
import pickle
import sys
import weakref
from pathlib import Path

import pytest
from google.protobuf import descriptor_pb2
from trap.ring.left import All
from trap.two import Two

from com.google.protobuf import DynamicMessage, ExtensionRegistry, TypeRegistry
from com.google.protobuf.DescriptorProtos import DescriptorProto, FileDescriptorProto
from com.google.protobuf.Descriptors import (
    DescriptorValidationException,
    FileDescriptor,
)
from support import generate

EMPTY_FILE = FileDescriptorProto.getDefaultInstance()


def test_eight_threads_get_the_same_descriptors():
    code = Path(__file__).with_name("first_use.py").read_text()
    assert int(generate.run_python(code, *sys.path)) > 1000


def test_descriptors_copy_as_themselves():
    descriptor = All.getDescriptor()
    assert repr(descriptor) == "<Descriptor trap.three.All>"
    assert copy.copy(descriptor) is copy.deepcopy(descriptor) is descriptor


def test_a_built_file_is_freed():
    file = FileDescriptor.buildFrom(Two.getDescriptor().toProto(), [])
    DynamicMessage.parseFrom(
        file.findMessageTypeByName("Old"), b"\x08\x01"
    ).toByteArray()
    alive = weakref.ref(file)
    del file
    gc.collect()
    assert alive() is None


def test_a_validation_error_is_a_value_error_that_pickles():
    proto = EMPTY_FILE.toBuilder().setName("a").addPublicDependency(1).build()
    with pytest.raises(ValueError) as caught:
        FileDescriptor.buildFrom(proto, [])
    restored = pickle.loads(pickle.dumps(caught.value))
    assert str(restored) == "a: Invalid public dependency index."
    assert restored.getProblemProto() == proto


def test_a_file_that_is_nested_too_deeply():
    message = DescriptorProto.newBuilder().setName("M").build()
    for _ in range(150):
        message = (
            DescriptorProto.newBuilder().setName("M").addNestedType(message).build()
        )
    with pytest.raises(DescriptorValidationException, match="nested too deeply"):
        FileDescriptor.buildFrom(
            EMPTY_FILE.toBuilder().addMessageType(message).build(), []
        )


@pytest.mark.parametrize(
    "call, message",
    [
        (
            lambda: FileDescriptor.buildFrom(descriptor_pb2.FileDescriptorProto(), []),
            "_pb2",
        ),
        (
            lambda: FileDescriptor.buildFrom(EMPTY_FILE, [EMPTY_FILE]),
            "a FileDescriptor",
        ),
        (lambda: TypeRegistry.newBuilder().add([All]), "Expected a Descriptor"),
        (lambda: TypeRegistry.newBuilder().add(All), "Expected a Descriptor"),
        (lambda: ExtensionRegistry.newInstance().add(All), "Expected an extension"),
    ],
)
def test_calls_that_java_would_not_compile(call, message):
    with pytest.raises(TypeError, match=message):
        call()


def test_bindings_from_two_versions_of_a_schema(tmp_path):
    def write(type_name):
        sources = {
            "a.proto": f'syntax = "proto3"; package p; message Outer {{ message {type_name} {{}} }}',
            "b.proto": 'syntax = "proto3"; package p; import "a.proto"; '
            "message User { Outer.Gone gone = 1; }",
        }
        return generate.write_schemas(tmp_path / "schemas", sources)

    out = generate.generate(write("Gone"), tmp_path / "out")
    generate.generate(write("Renamed"), out, files=["a.proto"])
    with pytest.raises(AssertionError, match="b.proto uses p.Outer.Gone, which"):
        generate.run_python("from p.B import User; User.getDescriptor()", out)
