"""The plugin as a program: its input, its output and its independence."""

import os
import subprocess

import pytest
from google.protobuf.compiler.plugin_pb2 import (
    CodeGeneratorRequest,
    CodeGeneratorResponse,
)
from google.protobuf.descriptor_pb2 import FileDescriptorSet

from support import generate
from support.in_process import descriptors

SCHEMA = {"a.proto": 'syntax = "proto3"; package p; message M { M m = 1; }'}


def request_for(sources):
    files = FileDescriptorSet.FromString(descriptors(sources)).file
    return CodeGeneratorRequest(file_to_generate=sources, proto_file=files)


def start(data, *arguments, **variables):
    command = [generate.PLUGIN, *arguments]
    environment = {**os.environ, **variables}
    return subprocess.run(command, input=data, capture_output=True, env=environment)


def error_for(data):
    response = CodeGeneratorResponse.FromString(start(data).stdout)
    assert not response.file
    return response.error


def test_output_depends_on_neither_hashing_nor_the_order_of_files():
    names = generate.schema_names(generate.SCHEMAS)
    request = request_for({n: (generate.SCHEMAS / n).read_text("utf-8") for n in names})
    first = start(request.SerializeToString(), PYTHONHASHSEED="1").stdout
    request.file_to_generate.reverse()
    second = start(request.SerializeToString(), PYTHONHASHSEED="2", LC_ALL="C").stdout
    assert len(CodeGeneratorResponse.FromString(first).file) > len(names)
    assert first == second


def test_the_generator_never_imports_the_runtime():
    data = request_for(SCHEMA).SerializeToString()
    log = start(data, PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "jinja2" in imported
    assert imported.isdisjoint({"jproto", "com.google.protobuf", "black"})


@pytest.mark.parametrize(("data", "arguments"), [(b"", ["--help"]), (b"\xff", [])])
def test_started_by_hand_it_says_how_to_use_it(data, arguments):
    result = start(data, *arguments)
    assert result.returncode == 1
    assert b"protoc --jproto_out=DIR" in result.stderr


def test_options_that_are_not_utf8_are_refused():
    data = request_for(SCHEMA).SerializeToString() + b"\x12\x01\xff"
    assert "not UTF-8" in error_for(data)


def test_a_missing_descriptor_is_named():
    request = request_for(SCHEMA)
    request.proto_file[0].message_type[0].field[0].type_name = ".p.Gone"
    assert error_for(request.SerializeToString()) == (
        "a.proto needs .p.Gone, which is not among the descriptors."
    )


def test_a_name_that_protoc_would_refuse_never_reaches_the_code():
    request = request_for(SCHEMA)
    request.proto_file[0].message_type[0].field[0].name = "m; import os"
    assert "is not a valid name" in error_for(request.SerializeToString())
