"""Runs Java programs on Java and after `jproto port`, each side once for all of them."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from support import toolchain
from support.cache import ROOT, cached, fingerprint
from support.project import Project
from support.truth_cases import TRUTH_VERSION

_RUNNER = ROOT / "tests/port/runner/Runner.java"
_LIBRARIES = (
    "com.google.guava:guava:33.4.8-jre",
    "com.google.auto.value:auto-value-annotations:1.11.0",
    f"com.google.protobuf:protobuf-java:{toolchain.PROTOBUF_VERSION}",
    f"com.google.protobuf:protobuf-java-util:{toolchain.PROTOBUF_VERSION}",
    f"com.google.truth.extensions:truth-proto-extension:{TRUTH_VERSION}",
    "io.grpc:grpc-inprocess:1.76.0",
    "io.grpc:grpc-netty-shaded:1.76.0",
    "io.grpc:grpc-testing:1.76.0",
    "org.junit.jupiter:junit-jupiter-params:5.10.2",
)
_AUTO_VALUE = "com.google.auto.value:auto-value:1.11.0"


def joined(paths):
    return os.pathsep.join(map(str, paths))


def libraries():
    """protobuf-java, Guava, AutoValue's annotations, gRPC, Truth and JUnit."""
    return toolchain.maven_with_dependencies(*_LIBRARIES)


def class_names(root):
    files = sorted(path.relative_to(root) for path in root.rglob("*.java"))
    return [".".join(file.with_suffix("").parts) for file in files]


def compile_java(sources, out):
    """With AutoValue's real processor."""
    options = ["-nowarn", "-encoding", "UTF-8", "-cp", joined(libraries()), "-d", out]
    options += ["-processorpath", toolchain.maven(_AUTO_VALUE)]
    toolchain.run("javac", *options, *sources)


def printed_by_java(root):
    """What each program under `root` prints, by the name of its class."""

    def run_all(out):
        with tempfile.TemporaryDirectory() as classes:
            compile_java([_RUNNER, *root.rglob("*.java")], classes)
            path = joined([classes, *libraries()])
            options = ["-Xmx1g", "-Dfile.encoding=UTF-8", "-cp", path]
            toolchain.run("java", *options, "Runner", out, *class_names(root))

    key = fingerprint([root, _RUNNER.parent], *_LIBRARIES)
    folder = cached(f"port/java-{key}", run_all)
    return {path.name: path.read_bytes().decode() for path in folder.iterdir()}


def ported(root):
    """The folder with the port of all under `root`, cached until an input changes."""

    def port(out):
        arguments = [root, "--classpath", joined(libraries()), "--out", out]
        with Project(out).start("port", *arguments) as process:
            report = "".join(process.communicate(timeout=600))
        # A TODO fails the test of its own program, and not those of the others.
        assert process.returncode in (0, 1) and "Traceback" not in report, report

    key = fingerprint([root, ROOT / "generator", ROOT / "runtime/jproto"], *_LIBRARIES)
    return cached(f"port/python-{key}", port)


def source_of(module, folder):
    return Path(folder, f"{module.replace('.', '/')}.py").read_text(encoding="utf-8")


def run_module(module, *arguments, roots, status=0):
    """What `python -m` prints."""
    result = subprocess.run(
        [sys.executable, "-P", "-W", "error", "-X", "utf8", "-m", module, *arguments],
        env={**os.environ, "PYTHONPATH": joined(roots)},
        capture_output=True,
        timeout=120,
    )
    printed = result.stdout.decode()
    assert result.returncode == status, printed[-2000:] + result.stderr.decode()
    return printed
