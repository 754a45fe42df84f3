"""What `jproto port` needs to know of a Maven project, which only Maven can tell."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree import ElementTree

from protoc_gen_jproto._cli.packed.packs import read_pack
from protoc_gen_jproto._cli.projects import is_build_output
from protoc_gen_jproto._cli.roots import schema_files
from protoc_gen_jproto._cli.targets import Target
from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._options import Options
from protoc_gen_jproto._schema.shipped import is_shipped

_PLUGINS = "org.apache.maven.plugins"
_COMMAND = (
    "--batch-mode",
    "--quiet",
    # The build's generators run, such as protoc. Its compiler does not, and so no
    # annotation processor. Modules find each other only once this phase has passed.
    "test-compile",
    "-Dmaven.main.skip",
    "-Dmaven.test.skip",
    f"{_PLUGINS}:maven-dependency-plugin:3.6.1:build-classpath",
    f"{_PLUGINS}:maven-help-plugin:3.4.0:effective-pom",
)
_MOST_LINES_SHOWN = 20
_PACKAGE = re.compile(rb"(?m)^\s*package\s+([\w.]+)\s*;")
_IMPORT = re.compile(rb"(?m)^\s*import\s+(?:static\s+)?((?:[a-z_]\w*\.)+)")
# The runtime has these packages' classes.
_IN_RUNTIME = re.compile(r"com/google/protobuf/((util|compiler)/)?|io/grpc/(stub/)?")


@dataclass(frozen=True)
class MavenProject:
    root: Path
    sources: Sequence[Path]
    """The Java files of every module, tests too."""
    generated: Sequence[Path]
    """The roots of the Java that the build generates, which is read but not ported."""
    classpath: Sequence[Path]


def is_maven_project(path: Path) -> bool:
    return os.path.isfile(path / "pom.xml")


def read_project(root: Path) -> MavenProject:
    with tempfile.TemporaryDirectory() as scratch:
        model = Path(scratch, "pom.xml")
        # Maven fills this in for each module.
        listing = Path(scratch, "${project.groupId}.${project.artifactId}.path")
        _run_maven(root, f"-Doutput={model}", f"-Dmdep.outputFile={listing}")
        builds = ElementTree.parse(model).findall(".//{*}build[{*}sourceDirectory]")
        lists = [path.read_text() for path in sorted(Path(scratch).glob("*.path"))]

    def folders(*tags: str) -> Iterator[Path]:
        for build in builds:
            yield from (Path(build.findtext(f"{{*}}{tag}", "")) for tag in tags)

    outputs = list(folders("directory"))
    entries = (Path(e) for text in lists for e in text.split(os.pathsep) if e)
    return MavenProject(
        root,
        _java_files(folders("sourceDirectory", "testSourceDirectory")),
        _roots(_java_files(f for out in outputs for f in out.glob("generated-*"))),
        # Another module's classes may be stale, and its sources are in the run.
        [e for e in dict.fromkeys(entries) if not any(map(e.is_relative_to, outputs))],
    )


def _run_maven(root: Path, *settings: str) -> None:
    maven = shutil.which("mvn")
    if maven is None:
        raise GeneratorError(
            f"{root} is a Maven project, but mvn is not on the PATH. Install Maven, or "
            "name the source folders and give --classpath."
        )
    result = subprocess.run(
        [maven, *_COMMAND, *settings],
        cwd=root,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if result.returncode:
        lines = re.sub(r"\x1b\[\d*m", "", result.stdout).splitlines()
        shown = "\n".join(lines[:_MOST_LINES_SHOWN])
        raise GeneratorError(f"Maven failed in {root}:\n{shown}")


def _java_files(folders: Iterable[Path]) -> list[Path]:
    found = {path for folder in folders for path in folder.rglob("*.java")}
    return sorted(path for path in found if not path.stem.endswith("-info"))


def _roots(files: Iterable[Path]) -> list[Path]:
    roots = set()
    for file in {file.parent: file for file in files}.values():
        package = _PACKAGE.search(file.read_bytes())
        roots.add(file.parents[package[1].count(b".") + 1 if package else 0])
    return sorted(roots)


def bindings_target(
    project: MavenProject, out: Path, options: Options
) -> Target | None:
    """The project's own schemas, and those of each jar that its sources import from."""
    packages = {
        package.decode().replace(".", "/")
        for source in project.sources
        for package in _IMPORT.findall(source.read_bytes())
    }
    packages = {name for name in packages if not _IN_RUNTIME.fullmatch(name)}
    jars = [path for path in project.classpath if zipfile.is_zipfile(path)]
    paths = [jar for jar in jars if _offers(jar, packages) and _has_schemas(jar)]
    if any(schema_files(project.root, is_build_output)):
        paths.insert(0, project.root)
    if not paths:
        return None
    has_grpc = any(jar.name.startswith("grpc-stub-") for jar in jars)
    return Target(
        [str(path) for path in paths],
        out,
        [str(jar) for jar in jars],
        replace(options, grpc=options.grpc or has_grpc),
        include_imports=True,
    )


def _offers(jar: Path, packages: set[str]) -> bool:
    with zipfile.ZipFile(jar) as archive:
        classes = (name for name in archive.namelist() if name.endswith(".class"))
        return any(name[: name.rfind("/") + 1] in packages for name in classes)


def _has_schemas(jar: Path) -> bool:
    pack = read_pack(jar)
    return not all(map(is_shipped, (*pack.texts, *pack.descriptors)))
