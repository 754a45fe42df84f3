"""Generates the runtime's well-known types from the schemas in protobuf-java's jars.

Those in grpcio-tools are older. Arguments, such as `--check`, go to `jproto generate`.
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from shutil import copytree

from protoc_gen_jproto._schema.shipped import SHIPPED
from support import toolchain
from support.cache import ROOT
from support.project import SCRIPTS


def generate(*arguments):
    with tempfile.TemporaryDirectory() as scratch:
        # The manifest records this folder's name.
        root = copytree(toolchain.well_known_schemas(), Path(scratch, "protobuf-java"))
        command = [SCRIPTS / "jproto", "generate", *sorted(SHIPPED), "-I", root]
        command += ["--protoc", toolchain.java_protoc(), "--out", "runtime"]
        return subprocess.run([*command, *arguments], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(generate(*sys.argv[1:]))
