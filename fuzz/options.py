"""Fuzzes the plugin's options: any text gives valid Python files or a clear error."""

import ast
import keyword
import sys
import unicodedata
from pathlib import Path

import atheris
from google.protobuf.descriptor_pb2 import FileDescriptorSet

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT / "tests"))

with atheris.instrument_imports(include=["protoc_gen_jproto"]):
    from google.protobuf.compiler.plugin_pb2 import CodeGeneratorRequest

    from protoc_gen_jproto.plugin import _respond

from support.in_process import descriptors  # noqa: E402

SCHEMAS = {
    "a.proto": 'syntax = "proto3"; package a.b; message M {}',
    "c.proto": """syntax = "proto3"; package c; import "a.proto";
        option java_multiple_files = true;
        message N { a.b.M m = 1; } service S { rpc Get(N) returns (N); }""",
}
REQUEST = CodeGeneratorRequest(
    file_to_generate=SCHEMAS,
    proto_file=FileDescriptorSet.FromString(descriptors(SCHEMAS)).file,
).SerializeToString()
PARAMETER_TAG = b"\x12"
SEEDS = [
    "prefix=gen.io,grpc",
    "rename=a.b:in.x,rename=a:$é,rename=c:google.protobuf",
    "runtime_alias=org.shade,runtime_alias=com.google.protobuf.util,prefix=org",
    "runtime_alias=a.b.B,runtime_alias=c.N_",
    "api=javacpp,package=org.x",
    "api=java, grpc=false, format=blue",
    "rename=c:com.google.protobuf,prefix=ｉｏ.__init__.ｉｆ",
]


def check(data):
    data = data[:127]
    field = PARAMETER_TAG + bytes([len(data)]) + data
    response = _respond(REQUEST + field)
    assert bool(response.error) != bool(response.file)
    paths = [file.name for file in response.file]
    modules = {path.removesuffix(".py") for path in paths}
    for file in response.file:
        ast.parse(file.content)
        folder, _, _ = file.name.rpartition("/")
        assert folder not in modules, "a module hides a package"
        assert folder not in ("google", "google/protobuf")
        segments = file.name.rpartition(".")[0].split("/")
        assert segments[0] not in {*sys.stdlib_module_names, "jproto"}
        for segment in segments:
            assert segment.isidentifier() and not keyword.iskeyword(segment)
            assert segment == unicodedata.normalize("NFKC", segment)


def main():
    folder = ROOT / "build" / "fuzz" / "options"
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    for index, seed in enumerate(SEEDS):
        (corpus / f"seed{index}").write_text(seed, encoding="utf-8")
    flags = ["-max_len=127", f"-artifact_prefix={folder}/"]
    arguments = [*flags, *sys.argv[1:]]
    if all(argument.startswith("-") for argument in arguments):
        arguments.append(str(corpus))
    atheris.Setup([sys.argv[0], *arguments], check)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
