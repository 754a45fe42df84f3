"""Runs the generator in this process, for tests that need many runs or its plans."""

import tempfile
from pathlib import Path

import grpc_tools
import grpc_tools.protoc
from google.protobuf.descriptor_pb2 import FileDescriptorSet

from protoc_gen_jproto._generate import generate
from protoc_gen_jproto._options import parse_options
from protoc_gen_jproto._schema.link import link
from support.generate import write_schemas

_WELL_KNOWN = Path(grpc_tools.__file__).parent / "_proto"


class InvalidSchema(Exception):
    """protoc refuses the schema, and has printed why."""


def descriptors(sources):
    """The serialized descriptor set of `sources`, a dict from file name to text."""
    with tempfile.TemporaryDirectory() as folder:
        root = write_schemas(Path(folder, "schemas"), sources)
        out = Path(folder, "set.binpb")
        options = ["--include_imports", "--include_source_info", f"-o{out}"]
        includes = [f"-I{root}", f"-I{_WELL_KNOWN}"]
        if grpc_tools.protoc.main(["protoc", *includes, *options, *sources]):
            raise InvalidSchema(sources)
        return out.read_bytes()


def linked(sources, wanted=None):
    protos = FileDescriptorSet.FromString(descriptors(sources)).file
    return link(protos, wanted or sources)


def outputs(sources, options="", wanted=None):
    """The text of each generated file, by path."""
    return generate(linked(sources, wanted), parse_options(options))


def write_bindings(out, sources, options="", wanted=None):
    """Generate into the folder `out`, and return it."""
    return write_schemas(out, outputs(sources, options, wanted))
