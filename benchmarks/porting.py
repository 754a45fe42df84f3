"""Compares `jproto port` with javac, and what it writes with a port by hand.

It needs a JDK and Maven.
"""

import contextlib
import io
import os
import runpy
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from timing import best_times, figure, print_header, print_row

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))

from support import code_bases, generate, toolchain  # noqa: E402
from support.cache import ROOT  # noqa: E402
from support.project import Project  # noqa: E402

ROUNDS = 3
EXAMPLES = {
    "memory_report": ("tensorflow_proto", []),
    "graph_rewrite": ("tensorflow_framework", ["scores"]),
}


def joined(paths):
    return os.pathsep.join(map(str, paths))


def port(sources, classpath, out, status):
    arguments = ["--classpath", joined(classpath), "--out", out, "--force"]
    Project(out).jproto("port", *sources, *arguments, status=status)


def wall_time(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def translation(scratch):
    """Whole commands, by the clock: both spread their work over threads."""
    print_header("Code base", "Lines", "javac", "jproto port", "Ratio")
    for name in code_bases.CODE_BASES:
        sources, jars = code_bases.sources(name), code_bases.classpath(name)
        options = [
            "-nowarn",
            "-proc:none",
            "-cp",
            joined(jars),
            "-d",
            scratch / "class",
        ]
        works = [
            partial(toolchain.run, "javac", *options, *sources),
            partial(port, sources, jars, scratch / name, status=1),
        ]
        rounds = [list(map(wall_time, works)) for _ in range(ROUNDS)]
        theirs, ours = map(min, zip(*rounds, strict=True))
        lines = sum(source.read_bytes().count(b"\n") for source in sources)
        times = f"{theirs:.1f} s", f"{ours:.1f} s"
        print_row(name, f"{lines:,}", *times, figure(ours / theirs))


def main_of(path):
    """A module's `main`, or else that of the class that it is named after."""
    names = runpy.run_path(str(path))
    return names.get("main") or names[path.stem].main


def printed(main, arguments, times=1):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        for _ in range(times):
            main(arguments)
    return output.getvalue()


def execution(scratch):
    """`main` alone, since starting Python would hide any difference."""
    print_header("Example", "Ported / by hand")
    sys.path.append(str(generate.GENERATED))
    for name, (schemas, more) in EXAMPLES.items():
        folder = ROOT / "examples" / name
        (source,) = folder.glob("*.java")
        classes = toolchain.java_classes(ROOT / "proto" / schemas)
        port([source], [classes, *toolchain.classpath()], scratch / name, status=0)
        mains = {
            "ported": main_of(scratch / name / f"{source.stem}.py"),
            "by hand": main_of(folder / f"{name}.py"),
        }
        arguments = [str(folder / "input.pbtxt"), *more]
        assert len({printed(main, arguments) for main in mains.values()}) == 1
        times = best_times(
            {label: partial(printed, f, arguments, 50) for label, f in mains.items()}
        )
        print_row(name, figure(times["ported"] / times["by hand"]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        translation(Path(temporary))
        execution(Path(temporary))
