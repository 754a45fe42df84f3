"""One run of `jproto port`, from its arguments to an exit status."""

from __future__ import annotations

import argparse
import glob
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from protoc_gen_jproto._cli.console import Console
from protoc_gen_jproto._cli.maven import bindings_target, is_maven_project, read_project
from protoc_gen_jproto._cli.run import Mode, Status, run
from protoc_gen_jproto._cli.targets import plugin_options
from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._port.output import check_free, write
from protoc_gen_jproto._port.porting import port
from protoc_gen_jproto._port.report import report

_SOMETHING_LEFT = 1


def run_port(arguments: argparse.Namespace, console: Console) -> int:
    out, options = Path(arguments.out).expanduser(), plugin_options(vars(arguments))
    if out.exists() and not out.is_dir():
        raise GeneratorError(f"{out} is not a folder.")
    paths = [Path(path).expanduser() for path in arguments.paths]
    classpath = list(_entries(arguments.classpath))
    sources = [
        file for p in paths if not is_maven_project(p) for file in _java_files(p)
    ]
    with console.progress():
        console.status = "Asking Maven"
        projects = [read_project(path) for path in paths if is_maven_project(path)]
        sources += (file for project in projects for file in project.sources)
        ported = (
            port(
                list({file.resolve(): file for file in sources}.values()),
                [
                    *classpath,
                    *(str(jar) for each in projects for jar in each.classpath),
                ],
                options=options,
                out=out,
                sourcepath=[root for project in projects for root in project.generated],
                progress=lambda status: setattr(console, "status", status),
            )
            if sources
            else []
        )
    if not ported:
        raise GeneratorError(
            "There is no Java to port. For the classes that protoc generates, "
            "run `jproto generate`."
        )
    check_free(ported, out, arguments.force)
    targets = [t for each in projects if (t := bindings_target(each, out, options))]
    if targets and run(targets, Mode(False, False, True, False), console):
        return Status.ERROR
    write(ported, out, arguments.force)
    console.say("\n".join(report(ported, out)))
    return _SOMETHING_LEFT if any(each.todos for each in ported) else Status.DONE


def _java_files(path: Path) -> list[Path]:
    if path.is_dir():
        found = sorted(file for file in path.rglob("*.java") if file.is_file())
        # An editor's or an archiver's copies are hidden, and the rest declare no class.
        found = [f for f in found if f.name[0] != "." and not f.stem.endswith("-info")]
        if not found:
            raise GeneratorError(f"{path} has no .java file.")
        return found
    if not path.exists():
        raise GeneratorError(f"{path} does not exist.")
    if path.suffix != ".java":
        advice = " Name its folder." if path.name == "pom.xml" else ""
        raise GeneratorError(f"{path} is not a .java file.{advice}")
    return [path]


def _entries(classpaths: Sequence[str]) -> Iterator[str]:
    """javac's launcher expands `lib/*`, and its API does not."""
    for classpath in classpaths:
        for entry in filter(None, classpath.split(os.pathsep)):
            entry = os.path.expanduser(entry)
            if os.path.exists(entry):
                yield entry
            else:
                pattern = f"{entry}.[jJ][aA][rR]" if entry.endswith("*") else entry
                yield from sorted(glob.glob(pattern))
