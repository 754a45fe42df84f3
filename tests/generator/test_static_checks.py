"""Generated code passes `mypy --strict`, ruff and black."""

import contextlib
import os
import re
import subprocess
import sys

import pytest

from protoc_gen_jproto._errors import GeneratorError
from support import generate, in_process, third_party
from support.cache import BUILD, ROOT
from support.random_schemas import random_schemas, seeds

USE = """\
from org.nd4j.shade.protobuf import ByteString
from org.tensorflow.proto import CondContextDef, ValuesDef, ValuesDefOrBuilder
from org.tensorflow.proto.BfcMemoryMap import MemChunk, MemoryDump

chunk = MemChunk.newBuilder().setSize(1).setOpNameBytes(ByteString.EMPTY)
dump = MemoryDump.newBuilder().addChunk(chunk).addChunk(0, chunk.build())
size: int = dump.build().toBuilder().addChunkBuilder().getSize()
reader: ValuesDefOrBuilder = CondContextDef.parseFrom(b"").getValuesDef()
name: str | None = reader.getExternalValuesOrDefault("key", None)
chunk.setSize("1")  # wrong
chunk.setSise(1)  # wrong
dump.addChunk(ValuesDef.getDefaultInstance())  # wrong
dump.build().clearChunk()  # wrong
text: str = dump.getChunkList()[0].getSize()  # wrong
ValuesDef.newBuilder().putAllExternalValues({"key": 1})  # wrong
"""

DEPRECATED_USE = """\
from retired.Retired import Box, Size
from retired.Retired import Crate  # deprecated
from till import TillGrpc
from till import StallGrpc  # deprecated

from com.google.protobuf import TextFormat

box = Box.newBuilder().setTape("a").putCurrent("a", Size.valueOf("HUGE"))
sizes: list[Size] = [Size.SIZE_UNSPECIFIED, box.getCurrentMap()["a"]]
box.getWidth()  # deprecated
box.addPart(0, box)  # deprecated
box.getCurrent()  # deprecated
box.getMutableCurrent()  # deprecated
size: Size = Size.HUGE  # deprecated
number: int = Size.HUGE_VALUE  # deprecated
Size.valueOf(1)  # deprecated
Box.SealCase.WAX  # deprecated
parsed: Box = Box.PARSER.parseFrom(b"")  # deprecated
TextFormat.shortDebugString(box)  # deprecated
Box.getDescriptor().getFile().getSyntax()  # deprecated


def call(stub: TillGrpc.TillBlockingStub) -> None:
    stub.pay(box.build())
    stub.barter(box.build())  # deprecated
"""
STATIC_IMPORTS = """\
# isort: skip_file
from typing import assert_type

from jproto.Collectors import toList
from jproto import Collectors, Stream
from p.A import E0, M
from p.E0 import forNumber
from p.M import newBuilder

assert_type(newBuilder().build(), M)
assert_type(forNumber(0), E0 | None)
Stream.of(1).collect(toList())
owner: type[Collectors] = Collectors
"""
TILL = """
syntax = "proto3"; package till; import "retired.proto";
service Till {
  rpc Pay(retired.Box) returns (retired.Crate);
  rpc Barter(retired.Box) returns (retired.Box) { option deprecated = true; }
}
service Stall { option deprecated = true; }
"""


def tool(name, *arguments, cwd, **variables):
    command = [sys.executable, "-m", name, *map(str, arguments)]
    environment = {**os.environ, **variables}
    return subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, text=True
    )


def mypy(folder, *import_roots):
    options = ["--strict", "--explicit-package-bases", "--config-file="]
    options.append("--enable-error-code=deprecated")
    options.append(f"--cache-dir={BUILD / 'mypy-bindings'}")
    path = os.pathsep.join(map(str, import_roots))
    return tool("mypy", *options, ".", cwd=folder, MYPYPATH=path).stdout


def check(folder):
    printed = mypy(folder)
    assert printed.startswith("Success"), printed
    settings = f"--config={ROOT / 'pyproject.toml'}"
    # Named one by one, because both tools pass over the folder build/.
    files = sorted(folder.rglob("*.py*"))
    files = [path for path in files if path.suffix in (".py", ".pyi")]
    for name, *arguments in (["ruff", "check", "--no-cache"], ["black", "--check"]):
        result = tool(name, *arguments, settings, *files, cwd=folder)
        assert result.returncode == 0, result.stdout + result.stderr


def test_mypy_accepts_right_calls_and_refuses_each_wrong_one(tmp_path):
    (tmp_path / "use.py").write_text(USE)
    printed = mypy(tmp_path, generate.GENERATED)
    wrong = {n for n, line in enumerate(USE.splitlines(), 1) if "# wrong" in line}
    assert set(re.findall(r"(?m)^(.*): error", printed)) == {
        f"use.py:{n}" for n in wrong
    }


def test_mypy_reports_each_use_of_what_is_deprecated(tmp_path):
    retired = (generate.SCHEMAS / "retired.proto").read_text()
    sources = {"retired.proto": retired, "till.proto": TILL}
    in_process.write_bindings(tmp_path, sources, "grpc")
    (tmp_path / "use.py").write_text(DEPRECATED_USE)
    lines = enumerate(DEPRECATED_USE.splitlines(), 1)
    printed = mypy(tmp_path)
    assert set(re.findall(r"(?m)^(.*): error: .*\[(.*)\]$", printed)) == {
        (f"use.py:{n}", "deprecated") for n, line in lines if "# deprecated" in line
    }, printed


@pytest.mark.toolchain
def test_classes_named_like_what_generated_code_imports(tmp_path):
    names = "annotations Any Self Final overload int str type l _rt PARSER".split()
    messages = "".join(f"message {n} {{ repeated .p.{n} m = 1; }}" for n in names)
    source = f'syntax = "proto3"; package p; {messages}'
    check(in_process.write_bindings(tmp_path, {"a.proto": source}))


@pytest.mark.toolchain
def test_deprecated_members_with_long_or_clashing_names(tmp_path):
    old = "[deprecated = true]"
    values = "".join(f"{'V' * n} = {n} {old};" for n in range(1, 90, 3))
    source = f"""syntax = "proto3"; package p; option java_multiple_files = true;
        message M {{
            enum E {{ cast = 0; {values} }}
            int32 field = 1 {old}; int32 b_or_throw = 2 {old};
            map<string, M> b = 3;
        }}"""
    check(in_process.write_bindings(tmp_path, {"a.proto": source}))


@pytest.mark.toolchain
def test_static_imports_and_a_file_with_many_classes(tmp_path):
    enums = "".join(f"enum E{n} {{ V{n} = 0; }}" for n in range(101))
    source = f"""syntax = "proto2"; package p; option java_multiple_files = true;
        {enums} message M {{ optional E0 e = 1; }}"""
    in_process.write_bindings(tmp_path, {"a.proto": source})
    (tmp_path / "use.py").write_text(STATIC_IMPORTS)
    check(tmp_path)


@pytest.mark.toolchain
def test_the_test_schemas():
    check(generate.bindings(generate.SCHEMAS))


@pytest.mark.toolchain
def test_third_party_schemas(tmp_path):
    for name in third_party.JARS:
        generate.generate(third_party.schemas(name), tmp_path)
    check(tmp_path)


@pytest.mark.toolchain
def test_random_schemas(tmp_path):
    for seed in seeds(12):
        with contextlib.suppress(in_process.InvalidSchema, GeneratorError):
            in_process.write_bindings(tmp_path, random_schemas(seed), f"prefix=s{seed}")
    check(tmp_path)
