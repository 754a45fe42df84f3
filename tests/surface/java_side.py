"""Lists the public members of compiled Java classes, by reflection."""

import contextlib
import json
import os
import tempfile
import zipfile
from pathlib import Path

from support import toolchain
from support.cache import cached, fingerprint
from support.generate import schema_names

_SOURCES = Path(__file__).parent / "java"


def _run(main, *arguments, folders=(), jars=()):
    tool = cached(
        f"java/surface-{fingerprint([_SOURCES])}",
        lambda out: toolchain.javac(_SOURCES, out),
    )
    path = os.pathsep.join(map(str, [tool, *folders, *(jars or toolchain.classpath())]))
    return toolchain.run(
        "java", "-XX:TieredStopAtLevel=1", "-cp", path, main, *arguments
    )


def describe(class_names, folders=(), *, initialize=True, jars=()):
    """What `Surface.java` says of those top-level classes that are public.

    Unless it may `initialize` them, it has only the names of their constants.
    """
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as listing:
        listing.write("\n".join(class_names))
        listing.flush()
        return json.loads(
            _run("Surface", listing.name, initialize, folders=folders, jars=jars)
        )


def top_level(paths):
    """The names of the top-level classes among the relative paths of files."""
    return sorted(
        path.removesuffix(".class").replace("/", ".")
        for path in paths
        if path.endswith(".class") and "$" not in path and "-" not in path
    )


def describe_runtime(jars):
    names = []
    for path in jars:
        with zipfile.ZipFile(path) as jar:
            names += top_level(jar.namelist())
    names = [name for name in names if name.startswith("com.google.protobuf.")]
    assert "com.google.protobuf.util.JsonFormat" in names
    return describe(names, jars=jars)


def describe_folder(folder):
    paths = (path.relative_to(folder).as_posix() for path in folder.rglob("*"))
    return describe(top_level(paths), [folder])


def accepted(roots):
    """Compile the schemas of each root in place; those that protoc and javac accept."""
    generated = []
    for root in roots:
        options = [f"-I{root}", f"--java_out={root}"]
        with contextlib.suppress(toolchain.ToolchainError):
            toolchain.run(toolchain.java_protoc(), *options, *schema_names(root))
            generated.append(root)
    return [Path(line) for line in _run("CompileEach", *generated).splitlines()]
