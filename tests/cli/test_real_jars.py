"""Jars from Maven, and classes from the newest protoc, without their .proto files."""

import os
import zipfile

import pytest
from google.protobuf.descriptor_pb2 import FileDescriptorProto

from protoc_gen_jproto._cli.packed.packs import read_pack
from support import generate, third_party, toolchain
from support.jars import jar
from support.project import MANIFEST

pytestmark = pytest.mark.toolchain

HBASE = "org.apache.hbase:hbase-protocol:0.96.0-hadoop2"  # From protoc 2.5
TENSORFLOW = "org.tensorflow:proto:1.15.0"
PRINT_DESCRIPTORS = """
import com.google.protobuf.Descriptors.FileDescriptor;

public class Print {
  public static void main(String[] classes) throws Exception {
    for (String name : classes) {
      var file = (FileDescriptor) Class.forName(name).getMethod("getDescriptor").invoke(null);
      System.out.println(java.util.HexFormat.of().formatHex(file.toProto().toByteArray()));
    }
  }
}
"""


def entries_of(path, suffix):
    with zipfile.ZipFile(path) as archive:
        return {n: archive.read(n) for n in archive.namelist() if n.endswith(suffix)}


def test_an_old_jar_has_the_descriptors_that_java_finds(project):
    path = toolchain.maven(HBASE)
    outer = [name.removesuffix(".class") for name in entries_of(path, "Protos.class")]
    runtime = toolchain.maven("com.google.protobuf:protobuf-java:2.5.0")
    project.write("Print.java", PRINT_DESCRIPTORS)
    java = "java", "-cp", f"{path}{os.pathsep}{runtime}", project / "Print.java"
    printed = toolchain.run(*java, *(name.replace("/", ".") for name in outer))
    files = [FileDescriptorProto.FromString(bytes.fromhex(h)) for h in printed.split()]
    assert len(files) > 20
    assert read_pack(path).descriptors == {file.name: file for file in files}


@pytest.mark.parametrize(
    "coordinates, code, expected",
    [
        (
            HBASE,
            "from org.apache.hadoop.hbase.protobuf.generated.ClientProtos import Get\n"
            "from com.google.protobuf import ByteString\n"
            "get = Get.newBuilder().setRow(ByteString.copyFromUtf8('r')).build()\n"
            "print(get.toByteArray().hex(), get.getMaxVersions())",
            "0a0172 1",
        ),
        (
            TENSORFLOW,
            "from org.tensorflow.framework import GraphDef, NodeDef\n"
            "graph = GraphDef.newBuilder().addNode(NodeDef.newBuilder().setName('n'))\n"
            "print(graph.build().toByteArray().hex())",
            "0a030a016e",
        ),
    ],
    ids=["protoc 2", "protoc 3"],
)
def test_bindings_from_classes_alone_run(project, coordinates, code, expected):
    path = toolchain.maven(coordinates)
    assert entries_of(path, ".proto") == {}
    no_jvm = {"PATH": ""}
    assert project.jproto("generate", path, "--out", "gen", env=no_jvm).stderr == ""
    assert project.python(code) == expected


def assert_classes_give_the_same(project, classes, schemas):
    """The same as the schemas do, without their comments."""
    project.write("classes.jar", jar(classes))
    project.jproto("generate", "classes.jar", "--out", "gen")
    flags = f"-I{schemas}", f"-o{project / 'set.binpb'}"
    generate.protoc(*flags, *generate.schema_names(schemas))
    project.jproto("generate", "set.binpb", "--out", "expected")
    expected = project.tree("expected")
    assert len(expected) > 20
    assert project.tree() | {MANIFEST: b""} == expected | {MANIFEST: b""}


@pytest.mark.parametrize("name", ["googleapis", "opentelemetry"])
def test_published_classes_agree_with_their_schemas(project, name):
    path = toolchain.maven(third_party.JARS[name])
    schemas = third_party.schemas(name)
    assert_classes_give_the_same(project, entries_of(path, ".class"), schemas)
    pack = read_pack(path)
    assert (sorted(pack.texts), pack.descriptors) == (
        generate.schema_names(schemas),
        {},
    )


def test_the_newest_protocs_classes_agree_with_their_schemas(project):
    folder = toolchain.java_classes(generate.SCHEMAS)
    files = folder.rglob("*.class")
    classes = {f.relative_to(folder).as_posix(): f.read_bytes() for f in files}
    assert_classes_give_the_same(project, classes, generate.SCHEMAS)
