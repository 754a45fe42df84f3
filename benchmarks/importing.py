"""Times the import and the first use of one class, in a new process."""

import argparse
import os
import random
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from google.protobuf.descriptor_pb2 import FileDescriptorSet
from timing import figure, print_header, print_row

PROBE = """
import sys, time
start = time.process_time()
from {module} import {name} as Message
imported = time.process_time()
{use}
print(imported - start, time.process_time() - start)
print(sum({folder!r} in (getattr(m, "__file__", "") or "") for m in [*sys.modules.values()]))
"""
PARSE = 'Message.parseFrom(b"")', 'Message.FromString(b"")'
ROUND_TRIP = (
    """
builder = Message.newBuilder().setName("outer").addLabel("a")
builder.getChildBuilder().setName("inner")
copy = Message.parseFrom(builder.build().toByteArray())
assert copy.getChild().getName() == "inner"
""",
    """
message = Message(name="outer", label=["a"])
message.child.name = "inner"
copy = Message.FromString(message.SerializeToString())
assert copy.child.name == "inner"
""",
)
MESSAGES = 1500


def protoc(*arguments):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    command = [sys.executable, "-m", "grpc_tools.protoc", *map(str, arguments)]
    subprocess.run(command, env={**os.environ, "PATH": path}, check=True)


def large_schema(syntax):
    """Each message holds the one before it, so the last reaches every other."""
    chance = random.Random(0)
    lines = [
        f'syntax = "{syntax}"; package large; option java_multiple_files = true;',
        'import "google/protobuf/timestamp.proto";',
    ]
    for index in range(MESSAGES):
        other = chance.randrange(index + 1)
        lines.append(f"""message M{index} {{
            optional string name = 1; optional int64 id = 2; repeated string label = 3;
            optional M{max(index - 1, 0)} child = 4; repeated M{other} item = 5;
            optional bool enabled = 6;""")
        if index % 4 == 0:
            lines.append("enum State { NEW = 0; DONE = 1; } optional State state = 7;")
        if index % 10 == 0:
            lines.append("map<string, string> tag = 8;")
            lines.append("optional google.protobuf.Timestamp time = 9;")
        lines.append("}")
    return "\n".join(lines)


def measure(folders, names, uses, rounds, cached=True):
    """For jproto and `_pb2`: the least seconds to import and to use, and the files loaded.

    Without `cached`, the generated code has no bytecode. Both runtimes keep theirs.
    """
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "" if cached else "1"}
    commands, runs = [], ([], [])
    for folder, dotted, use in zip(folders, names, uses, strict=True):
        module, _, name = dotted.rpartition(".")
        probe = PROBE.format(module=module, name=name, use=use, folder=str(folder))
        commands.append([sys.executable, "-c", probe])
        for cache in () if cached else list(folder.rglob("__pycache__")):
            shutil.rmtree(cache)
    for _ in range(rounds):  # They take turns, so that a busy spell hits both.
        for folder, command, found in zip(folders, commands, runs, strict=True):
            printed = subprocess.check_output(command, cwd=folder, env=environment)
            found.append(printed.split())
    return [[min(map(float, c)) for c in zip(*found, strict=True)] for found in runs]


def generated(scratch, *inputs):
    folders = Path(scratch, "jproto"), Path(scratch, "pb2")
    for folder in folders:
        folder.mkdir(parents=True)
    protoc(f"--jproto_out={folders[0]}", f"--python_out={folders[1]}", *inputs)
    return folders


def print_times(label, ours, theirs, index):
    ratio = figure(ours[index] / theirs[index])
    print_row(label, f"{theirs[index] * 1000:.1f}", ratio)


def real_schemas(scratch, arguments):
    if arguments.schemas:
        files = FileDescriptorSet.FromString(Path(arguments.schemas).read_bytes()).file
        inputs = [f.name for f in files if not f.name.startswith("google/protobuf/")]
        inputs.append(f"--descriptor_set_in={arguments.schemas}")
    else:
        from workloads.libraries import schemas

        inputs = [f"-I{schemas()}", "onnx.proto"]
    names = arguments.java_name, arguments.pb2_name
    ours, theirs = measure(generated(scratch, *inputs), names, PARSE, arguments.rounds)
    print_header(arguments.java_name.rpartition(".")[2], "`_pb2`, ms", "jproto")
    for index, label in enumerate(("Import", "Import and first parse")):
        print_times(label, ours, theirs, index)
    print(f"\nGenerated files loaded: {ours[2]:.0f}; by `_pb2`: {theirs[2]:.0f}")


def one_of_many(scratch, rounds):
    title = f"Import and use one class of {MESSAGES:,}"
    print_header(title, "`_pb2`, ms", "jproto")
    names = f"large.M{MESSAGES - 1}", f"large_pb2.M{MESSAGES - 1}"
    for syntax in ("proto3", "proto2"):
        Path(scratch, "large.proto").write_text(large_schema(syntax))
        folders = generated(Path(scratch, syntax), f"-I{scratch}", "large.proto")
        for cached, label in ((True, "bytecode cached"), (False, "no bytecode")):
            times = measure(folders, names, ROUND_TRIP, rounds, cached)
            print_times(f"{syntax}, {label}", *times, 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "schemas", nargs="?", help="a descriptor set; by default ONNX's"
    )
    parser.add_argument("java_name", nargs="?", default="onnx.Onnx.ModelProto")
    parser.add_argument("pb2_name", nargs="?", default="onnx_pb2.ModelProto")
    parser.add_argument("--rounds", type=int, default=21)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        real_schemas(scratch, arguments)
        if not arguments.schemas:
            one_of_many(scratch, arguments.rounds)


if __name__ == "__main__":
    main()
