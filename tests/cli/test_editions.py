"""Editions that the bundled protoc or jproto does not know, and `--protoc`."""

import os
import shutil
import subprocess

import pytest
from google.protobuf.compiler import plugin_pb2
from google.protobuf.descriptor_pb2 import FileDescriptorProto, FileDescriptorSet

from support import generate, toolchain
from support.project import schema
from surface import java_side, left_out, python_side

SKY = """
edition = "2026";
package acme;
import option "google/protobuf/json_options.proto";
message Sky { Light light = 1; repeated int32 hours = 2; }
enum Light { LIGHT_DARK = 0; LIGHT_DAWN = 1 [(pb.enumvalue.json).string = "dawn"]; }
"""
USE = """
from acme import Light, Sky, SkyProto
from com.google.protobuf.util import JsonFormat
sky = Sky.newBuilder().setLight(Light.LIGHT_DAWN).addHours(7).build()
print(JsonFormat.printer().omittingInsignificantWhitespace().print(sky))
print(sky.toByteArray().hex(), SkyProto.getDescriptor().toProto().getEdition())
"""
PRINTED = '{"light":"dawn","hours":[7]}\n0801120107 EDITION_2026'


def file_of_edition(encoded):
    head = FileDescriptorProto(name="a.proto", syntax="editions").SerializeToString()
    return FileDescriptorProto.FromString(head + bytes.fromhex(f"70{encoded}"))


NEWER = pytest.mark.parametrize("edition", ["eb07", "8f4e"], ids=["next", "unstable"])


@NEWER
def test_a_set_of_a_newer_edition_is_refused(project, edition):
    files = FileDescriptorSet(file=[file_of_edition(edition)])
    project.write("set.binpb", files.SerializeToString())
    error = project.jproto("generate", "set.binpb", "-o", "gen", status=2).stderr
    assert "a.proto in set.binpb is of an edition newer than 2026" in error
    assert not (project / "gen").exists()


@NEWER
def test_the_plugin_refuses_a_newer_edition(edition):
    request = plugin_pb2.CodeGeneratorRequest(
        file_to_generate=["a.proto"], proto_file=[file_of_edition(edition)]
    )
    data = subprocess.check_output(generate.PLUGIN, input=request.SerializeToString())
    response = plugin_pb2.CodeGeneratorResponse.FromString(data)
    assert response.error.startswith("a.proto is of an edition newer than 2026")
    assert not response.file


def test_edition_2026_works_or_asks_for_a_newer_protoc(project):
    project.write("proto/sky.proto", 'edition = "2026"; message Sky {}')
    if int(generate.protoc("--version").stdout.split()[1].split(".")[0]) >= 36:
        project.generate()
        assert project.modules() == {"Sky", "SkyProto"}
    else:
        error = project.generate(status=2).stderr
        assert "The protoc in grpcio-tools is too old for edition 2026" in error
        assert "--protoc PATH" in error


@pytest.mark.parametrize(
    "protoc, message",
    [
        ("tools/protoc", "'tools/protoc' is missing, or is not a program"),
        ("proto/a.proto", "'proto/a.proto' is missing, or is not a program"),
        ("true", "wrote no descriptors"),
    ],
)
def test_a_protoc_that_is_none(project, protoc, message):
    project.write("proto/a.proto", schema("message M {}"))
    assert message in project.generate("--protoc", protoc, status=2).stderr


@pytest.fixture
def release(project):
    """A project with protoc as its release unpacks, and a schema of edition 2026."""
    project.write("proto/sky.proto", SKY)
    shutil.copytree(toolchain.well_known_schemas(), project / "tools/include")
    (project / "tools/bin").mkdir()
    shutil.copy(toolchain.java_protoc(), project / "tools/bin/protoc")
    return project


@pytest.mark.toolchain
def test_edition_2026_has_javas_classes(release):
    release.generate("--protoc", "tools/bin/protoc")
    assert release.python(USE) == PRINTED
    classes = java_side.describe_folder(toolchain.java_classes(release / "proto"))
    assert left_out.unexplained(python_side.missing_in(classes, release / "gen")) == []


@pytest.mark.toolchain
@pytest.mark.parametrize("protoc", ["tools/bin/protoc", "protoc"])
def test_the_protoc_of_a_project(release, protoc):
    config = f'[tool.jproto]\npaths = "proto"\nout = "gen"\nprotoc = "{protoc}"'
    release.write("pyproject.toml", config)
    path = f"{release / 'tools/bin'}{os.pathsep}{os.environ['PATH']}"
    release.jproto("generate", cwd="proto", env={"PATH": path})
    assert release.python(USE) == PRINTED


@pytest.mark.toolchain
def test_edition_2026_through_the_plugin(release):
    (release / "gen").mkdir()
    options = [f"--plugin={generate.PLUGIN}", "-Iproto", "--jproto_out=gen"]
    toolchain.run(release / "tools/bin/protoc", *options, "sky.proto", cwd=release.root)
    assert release.python(USE) == PRINTED
