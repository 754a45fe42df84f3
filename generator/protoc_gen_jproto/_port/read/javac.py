"""Has javac attribute the sources, and reports what it refuses."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlparse
from urllib.request import url2pathname

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._port.model import Program
from protoc_gen_jproto._port.read.auto_value import implementations
from protoc_gen_jproto._port.read.jvm import tree_writer
from protoc_gen_jproto._port.read.tables import link

_ERRORS_SHOWN = 20
_HINT = (
    "If a class or a package is missing, name the jars and folders that the code is "
    "compiled with, the generated protobuf classes too, with --classpath."
)


def read_program(
    files: Sequence[Path],
    classpath: Sequence[str],
    sourcepath: Sequence[Path],
    ported: Collection[str],
) -> Program:
    """`ported` has the simple names of classes that may have been ported before."""
    # Or javac would look in the current folder, and for sources on the class path.
    with tempfile.TemporaryDirectory() as empty:
        classes = os.pathsep.join([*classpath, empty])
        return _read(
            files, classes, os.pathsep.join([*map(str, sourcepath), empty]), ported
        )


def _read(
    files: Sequence[Path], classpath: str, sourcepath: str, ported: Collection[str]
) -> Program:
    written = [_text(file) for file in files]
    options = [
        *("-proc:none", "-implicit:none", "-nowarn", "-Xlint:none"),
        *("-classpath", classpath, "-sourcepath", sourcepath),
        # Or javac would join the literals of "a" + "b", which people split on purpose.
        "-XDallowStringFolding=false",
    ]
    texts = written
    if any("AutoValue" in text for text in written):
        declared = _run(files, written, options, (), bodies=False)["units"]
        given = {file.stem for file in files}
        texts = [
            text + implementations(classes, given)
            for text, classes in zip(written, declared, strict=True)
        ]
    return link(_run(files, texts, options, ported, bodies=True), files, texts, written)


def _text(file: Path) -> str:
    try:
        return file.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise GeneratorError(f"{file} is not UTF-8: save it as UTF-8.") from None


def _run(
    files: Sequence[Path],
    texts: Sequence[str],
    options: Sequence[str],
    ported: Collection[str],
    bodies: bool,
) -> Any:
    uris = {file.absolute().as_uri(): file for file in files}
    writer = tree_writer()
    try:
        answer = writer.read(list(uris), texts, options, list(ported), bodies)
    except Exception as error:  # Java's exceptions have no class until a JVM runs.
        raise GeneratorError(f"javac failed: {error}") from None
    tables = json.loads(str(answer))
    if uri := tables.get("too deep"):
        raise GeneratorError(f"{uris[uri]} is nested too deeply to be ported.")
    if errors := tables["errors"]:
        lines = [
            f"{uris.get(uri) or url2pathname(urlparse(uri).path)}:{line}: {message}"
            for uri, line, message in errors[:_ERRORS_SHOWN]
        ]
        if len(errors) > _ERRORS_SHOWN:
            lines.append("... and more.")
        raise GeneratorError("\n".join(["The Java does not compile.", *lines, _HINT]))
    return tables
