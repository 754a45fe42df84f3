"""grpc-java's `TestServiceImpl`, ported with no edit, passes grpc-java's interop client."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import official_interop
import pytest
from grpc_java import VERSION

from support import porting, toolchain
from support.project import Project

pytestmark = pytest.mark.toolchain

SERVER = Path(__file__).with_name("python") / "ported_server.py"
# The service, and the classes that it uses beyond gRPC's API.
CLASSES = {
    "interop-testing": "testing/integration/TestServiceImpl testing/integration/Util",
    "core": "internal/LogExceptionRunnable",
    "services": """
        services/CallMetricRecorder services/InternalCallMetricRecorder
        services/MetricRecorder services/MetricRecorderHelper services/MetricReport
        """,
}


def test_every_case_that_passes_with_the_original(tmp_path):
    for module, names in CLASSES.items():
        jar = toolchain.maven(f"io.grpc:grpc-{module}:{VERSION}:jar:sources")
        with zipfile.ZipFile(jar) as sources:
            sources.extractall(tmp_path, [f"io/grpc/{n}.java" for n in names.split()])
    path = porting.joined(official_interop.libraries())
    # Util also looks up hosts, which the service does not use.
    Project(tmp_path).jproto("port", "io", "--classpath", path, "--out", "py", status=1)
    files = (tmp_path / "py").rglob("*.py")
    assert [f.stem for f in files if "TODO(port)" in f.read_text("utf-8")] == ["Util"]

    roots = porting.joined(
        [tmp_path / "py", *official_interop.bindings(), SERVER.parents[2]]
    )
    with (
        subprocess.Popen(
            [sys.executable, SERVER],
            env={**os.environ, "PYTHONPATH": roots},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as server,
        official_interop.java() as java,
    ):
        port = int(server.stdout.readline())
        traces = {case: java.failure(case, port) for case in official_interop.CASES}
    assert {case: trace for case, trace in traces.items() if trace} == {}
