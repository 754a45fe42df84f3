"""grpc-java, from Maven, and the Java programs of these tests."""

import json
import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from support import toolchain
from support.cache import cached, fingerprint
from support.generate import schema_names

VERSION = "1.76.0"
_MODULES = "api core inprocess netty-shaded protobuf protobuf-lite stub util".split()
_LIBRARIES = (
    *(f"io.grpc:grpc-{module}:{VERSION}" for module in _MODULES),
    "com.google.guava:guava:33.4.8-android",
    "com.google.guava:failureaccess:1.0.3",
    "io.perfmark:perfmark-api:0.27.0",
)
_TESTS = Path(__file__).parents[1]
_SCHEMAS, _PROGRAMS = _TESTS / "schemas", _TESTS / "java"


def _jars():
    return [toolchain.maven(library) for library in _LIBRARIES]


def _compile(out):
    plugin = toolchain.maven_program(f"io.grpc:protoc-gen-grpc-java:{VERSION}")
    with tempfile.TemporaryDirectory() as sources:
        toolchain.run(
            toolchain.java_protoc(),
            f"-I{_SCHEMAS}",
            f"-I{toolchain.well_known_schemas()}",
            f"--plugin=protoc-gen-grpc-java={plugin}",
            f"--java_out={sources}",
            f"--grpc-java_out={sources}",
            *schema_names(_SCHEMAS),
        )
        toolchain.javac(sources, out, _jars())
    toolchain.javac(_PROGRAMS, out, [out, *_jars()])


def _command(program, *arguments):
    key = fingerprint([_SCHEMAS, _PROGRAMS], VERSION, toolchain.PROTOBUF_VERSION)
    path = [cached(f"java/grpc-{key}", _compile), *toolchain.classpath(), *_jars()]
    classpath = os.pathsep.join(map(str, path))
    return ["java", "-cp", classpath, program, *map(str, arguments)]


@contextmanager
def _running(program, *arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = _command(program, *arguments)
    with subprocess.Popen(command, encoding="utf-8", **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def server():
    """The port of a running RelayServer."""
    with _running("RelayServer") as process:
        yield int(process.stdout.readline())


@contextmanager
def client(port):
    """A function that has a RelayClient run a scenario, and gives what it saw."""
    with _running("RelayClient", port) as process:

        def run(scenario):
            print(scenario, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield run


def surface(class_names):
    return json.loads(toolchain.run(*_command("Surface", *class_names)))
