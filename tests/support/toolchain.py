"""Java's tools: fetched through Maven, so that its mirrors apply, and cached in build/."""

import os
import platform
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

from support.cache import cached, fingerprint, locked
from support.generate import schema_names

PROTOBUF_VERSION = "4.36.2"
_LIBRARIES = (
    f"com.google.protobuf:protobuf-java:{PROTOBUF_VERSION}",
    f"com.google.protobuf:protobuf-java-util:{PROTOBUF_VERSION}",
    "com.google.code.gson:gson:2.13.1",
)
_LIBRARIES_3 = (
    "com.google.protobuf:protobuf-java:3.25.8",
    "com.google.protobuf:protobuf-java-util:3.25.8",
    "com.google.guava:guava:33.4.8-android",
    _LIBRARIES[-1],
)
_COPY_GOAL = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy"


class ToolchainError(Exception):
    """A tool is missing or failed."""


def run(*command, cwd=None):
    """Run a tool and return what it printed."""
    command = [str(word) for word in command]
    if shutil.which(command[0]) is None:
        raise ToolchainError(f"{command[0]} is needed, but is not on the PATH")
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    if result.returncode:
        raise ToolchainError(f"{command[0]} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def maven(coordinates):
    """The file of `group:artifact:version[:packaging[:classifier]]`, without its dependencies."""

    def fetch(folder):
        options = [f"-Dartifact={coordinates}", f"-DoutputDirectory={folder}"]
        # Two runs of Maven must not write to its local repository at once.
        with locked("maven"):
            run("mvn", "--batch-mode", "--quiet", _COPY_GOAL, *options, cwd=folder)
        for program in folder.glob("*.exe"):
            program.chmod(0o755)

    (artifact,) = cached(f"maven/{coordinates.replace(':', '_')}", fetch).iterdir()
    return artifact


def maven_with_dependencies(*libraries, without=()):
    """The jars that each `group:artifact:version` runs with, but no `group:artifact` of `without`."""

    def elements(name):
        parts = zip(("groupId", "artifactId", "version"), name.split(":"), strict=False)
        return "".join(f"<{tag}>{value}</{tag}>" for tag, value in parts)

    def fetch(folder):
        left_out = "".join(f"<exclusion>{elements(n)}</exclusion>" for n in without)
        listed = "".join(
            f"<dependency>{elements(each)}<exclusions>{left_out}</exclusions></dependency>"
            for each in libraries
        )
        (folder / "pom.xml").write_text(
            f"<project><modelVersion>4.0.0</modelVersion>{elements('tests:tests:1')}"
            f"<dependencies>{listed}</dependencies></project>"
        )
        goal = [f"{_COPY_GOAL}-dependencies", f"-DoutputDirectory={folder}"]
        with locked("maven"):
            run("mvn", "--batch-mode", "--quiet", *goal, cwd=folder)

    key = fingerprint([], *libraries[1:], *without)
    name = f"maven/{libraries[0].replace(':', '_')}-{key}"
    return sorted(cached(name, fetch).glob("*.jar"))


def maven_program(coordinates):
    """This platform's build of the native program `group:artifact:version`."""
    system = {"Linux": "linux", "Darwin": "osx"}[platform.system()]
    machine = platform.machine()
    machine = "aarch_64" if machine in ("arm64", "aarch64") else machine
    return maven(f"{coordinates}:exe:{system}-{machine}")


def java_protoc():
    """A protoc with `--java_out`, which the one in grpcio-tools lacks."""
    return maven_program(f"com.google.protobuf:protoc:{PROTOBUF_VERSION}")


def classpath():
    """The jars of protobuf-java, protobuf-java-util and Gson."""
    return [maven(library) for library in _LIBRARIES]


def classpath_3():
    """The same for the last protobuf-java 3, which also needs Guava."""
    return [maven(library) for library in _LIBRARIES_3]


def well_known_schemas():
    """The include root of `google/protobuf/*.proto` for `java_protoc()`."""

    def extract(folder):
        for library in classpath():
            with zipfile.ZipFile(library) as jar:
                schemas = [name for name in jar.namelist() if name.endswith(".proto")]
                jar.extractall(folder, schemas)

    return cached(f"maven/schemas-{PROTOBUF_VERSION}", extract)


def javac(sources, out, libraries=()):
    """Compile every Java file under `sources` into `out`, against `classpath()`."""
    path = os.pathsep.join(map(str, [*classpath(), *libraries]))
    options = ["-nowarn", "-proc:none", "-encoding", "UTF-8", "-cp", path, "-d", out]
    run("javac", *options, *sorted(Path(sources).rglob("*.java")))


def java_classes(root, *, includes=()):
    """The folder of compiled `--java_out` classes of all schemas under `root`, cached."""

    def compile_schemas(out):
        roots = [f"-I{folder}" for folder in (root, *includes, well_known_schemas())]
        with tempfile.TemporaryDirectory() as sources:
            run(java_protoc(), *roots, f"--java_out={sources}", *schema_names(root))
            javac(sources, out, [java_classes(folder) for folder in includes])

    key = fingerprint([root, *includes], PROTOBUF_VERSION)
    return cached(f"java/{key}", compile_schemas)
