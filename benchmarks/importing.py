"""Times the import of one class in a new process, with bytecode cached."""

import argparse
import os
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
Message.{parse}(b"")
print(imported - start, time.process_time() - start)
print(sum({folder!r} in (getattr(m, "__file__", "") or "") for m in [*sys.modules.values()]))
"""


def protoc(*arguments):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    command = [sys.executable, "-m", "grpc_tools.protoc", *map(str, arguments)]
    subprocess.run(command, env={**os.environ, "PATH": path}, check=True)


def measure(folder, statement, parse):
    """The least seconds to import and to parse first, and the generated files loaded."""
    module, _, name = statement.rpartition(".")
    probe = PROBE.format(module=module, name=name, parse=parse, folder=str(folder))
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-c", probe]
    runs = [
        subprocess.check_output(command, cwd=folder, env=environment).split()
        for _ in range(21)
    ]
    return [min(map(float, column)) for column in zip(*runs, strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "schemas", nargs="?", help="a descriptor set; by default ONNX's"
    )
    parser.add_argument("java_name", nargs="?", default="onnx.Onnx.ModelProto")
    parser.add_argument("pb2_name", nargs="?", default="onnx_pb2.ModelProto")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        ours, theirs = Path(temporary, "jproto"), Path(temporary, "pb2")
        ours.mkdir()
        theirs.mkdir()
        if arguments.schemas:
            files = FileDescriptorSet.FromString(
                Path(arguments.schemas).read_bytes()
            ).file
            inputs = [
                f.name for f in files if not f.name.startswith("google/protobuf/")
            ]
            inputs.append(f"--descriptor_set_in={arguments.schemas}")
        else:
            from workloads.libraries import schemas

            inputs = [f"-I{schemas()}", "onnx.proto"]
        protoc(f"--jproto_out={ours}", f"--python_out={theirs}", *inputs)
        reference = measure(theirs, arguments.pb2_name, "FromString")
        measured = measure(ours, arguments.java_name, "parseFrom")
    print_header(arguments.java_name.rpartition(".")[2], "`_pb2`, ms", "jproto")
    for index, label in enumerate(("Import", "Import and first parse")):
        ratio = figure(measured[index] / reference[index])
        print_row(label, f"{reference[index] * 1000:.1f}", ratio)
    print(f"\nGenerated files loaded: {measured[2]:.0f}; by `_pb2`: {reference[2]:.0f}")


if __name__ == "__main__":
    main()
