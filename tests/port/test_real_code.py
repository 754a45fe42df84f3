"""Ports the files that use protobuf in three code bases. `-s` shows the figures."""

import os
import subprocess
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from protoc_gen_jproto._port.output import write
from protoc_gen_jproto._port.porting import port
from support import code_bases
from support.project import Project

pytestmark = pytest.mark.toolchain

# The interop tests also call what jproto's gRPC lacks: ALTS, xDS, tracers and internals.
LEAST_SHARE = {"cel": 0.97, "tensorflow-core-api": 0.97, "grpc-interop-testing": 0.94}
IMPORTER = """
import importlib, sys, traceback

for name in sys.argv[1:]:
    try:
        importlib.import_module(name)
    except Exception as error:
        print(name, *traceback.format_exception_only(error), end="")
"""


def share(ported):
    """The statements that need no person, and all that use only what jproto covers."""
    todos = [todo for file in ported for todo in file.todos]
    foreign = sum(todo.statements for todo in todos if todo.foreign)
    left = sum(todo.statements for todo in todos if not todo.foreign)
    total = sum(file.statements for file in ported) - foreign
    return total - left, total


@pytest.mark.parametrize("name", code_bases.CODE_BASES)
def test_nearly_all_is_ported_and_every_module_imports(name, tmp_path):
    jars = code_bases.classpath(name)
    includes = [f"-I{jar}" for jar in jars]
    options = ["--include-imports", "--grpc", "--out", tmp_path]
    Project(tmp_path).jproto(
        "generate", *code_bases.schema_jars(name), *includes, *options
    )
    # A process has one JVM, and other tests need theirs with another class path.
    with ProcessPoolExecutor(1, get_context("spawn")) as apart:
        sources = code_bases.sources(name)
        ported = apart.submit(port, sources, list(map(str, jars))).result()
    write(ported, tmp_path, False)

    done, total = share(ported)
    left = Counter(t.api or t.reason for f in ported for t in f.todos if not t.foreign)
    print(f"\n{name}: {len(ported)} files, {done} of {total}, {done / total:.1%}")
    assert total > 1000
    assert done / total >= LEAST_SHARE[name], left.most_common(20)

    for file in ported:
        compile(file.text, file.path, "exec")
    imported = subprocess.run(
        [sys.executable, "-c", IMPORTER, *(file.module for file in ported)],
        env={**os.environ, "PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert (imported.stdout, imported.returncode) == ("", 0), imported.stderr
