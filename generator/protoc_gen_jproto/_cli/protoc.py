"""Compiles schemas to descriptors with the protoc in grpcio-tools, or another."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from pathlib import Path

from google.protobuf.descriptor_pb2 import FileDescriptorSet

from protoc_gen_jproto._cli.inputs import Inputs
from protoc_gen_jproto._cli.roots import Root
from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._schema.parsing import parse_descriptors

# In a process of its own, as protoc reports on descriptor 2 and may abort.
_BUNDLED_PROTOC = (
    sys.executable,
    "-P",
    "-c",
    "import sys; from grpc_tools.protoc import main; "
    "sys.exit(main(['protoc', sys.argv[1]]))",
)
_TOO_NEW = re.compile(
    r'Edition (\d+) is later than the maximum supported|Unknown edition "(\d+)"'
)
_MISSING = re.compile(r"(?m)^(.+): File not found\.$")
_LOG_PREAMBLE = "WARNING: All log messages before absl::InitializeLog()"
_LOG_PREFIX = re.compile(r"^[IWEF]\d{4} [\d:.]+ +\d+ \S+\] ")


class SchemaError(GeneratorError):
    """protoc refused the schemas."""

    def __init__(self, diagnostics: str, hints: list[str]) -> None:
        super().__init__(" ".join(["protoc failed, so nothing was written.", *hints]))
        self.diagnostics = diagnostics
        self.missing_imports: list[str] = _MISSING.findall(diagnostics)


def compile_schemas(inputs: Inputs) -> tuple[FileDescriptorSet, str]:
    """The descriptors of the schemas and of their imports, and protoc's warnings."""
    for name, root in inputs.schemas.items():
        if root.is_set:
            root.check_edition(name)
        else:
            _check_line_ends(root.path / name)
    with tempfile.TemporaryDirectory(prefix="jproto-") as scratch:
        output, arguments = Path(scratch, "descriptors"), Path(scratch, "arguments")
        # A file of arguments has no limit on its length or its encoding.
        words = [f"--descriptor_set_out={output}", *_arguments(inputs)]
        arguments.write_bytes(os.fsencode("\n".join(words)))
        result = subprocess.run(
            [
                *([str(inputs.protoc)] if inputs.protoc else _BUNDLED_PROTOC),
                f"@{arguments}",
            ],
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
        diagnostics = _tidy(result.stderr.decode(errors="replace"))
        if result.returncode:
            raise SchemaError(diagnostics, list(_hints(diagnostics, inputs.protoc)))
        if not output.exists():
            raise GeneratorError(f"{inputs.protoc} wrote no descriptors: is it protoc?")
        return parse_descriptors(FileDescriptorSet, output.read_bytes()), diagnostics


def _check_line_ends(schema: Path) -> None:
    """protoc would take all after the first `//` for a comment, and drop classes."""
    content = schema.read_bytes()
    if b"\n" not in content.rstrip() and re.search(rb"//.*\r\s*\S", content):
        raise GeneratorError(
            f"{schema} ends its lines with CR alone, which protoc does not see as a "
            "line end: save it with LF or CRLF."
        )


def _arguments(inputs: Inputs) -> Iterator[str]:
    yield "--include_imports"
    yield "--include_source_info"
    # The empty name before `=` keeps protoc from splitting a path that has one.
    yield from (f"-I={_root_word(root)}" for root in inputs.roots if not root.is_set)
    if sets := [_root_word(root) for root in inputs.roots if root.is_set]:
        yield f"--descriptor_set_in={os.pathsep.join(sets)}"
    for name, root in inputs.schemas.items():
        if "\n" in name or "\r" in name or (root.is_set and name[0] in "-@"):
            raise GeneratorError(f"protoc cannot take a schema named {name!r}.")
        # Given its path, protoc notices when an earlier root hides the file.
        yield name if root.is_set else os.path.join(_root_word(root), name)


def _root_word(root: Root) -> str:
    word = str(root.path)
    if os.pathsep in word:
        word = os.path.relpath(word)
    if {os.pathsep, "\n", "\r"} & set(word):
        raise GeneratorError(
            f"protoc cannot use {word!r}, as it splits paths at {os.pathsep!r} and at "
            "line ends. Rename it, or run jproto from inside it."
        )
    return os.path.join(os.curdir, word) if word[0] in "-@" else word


def _tidy(diagnostics: str) -> str:
    lines = diagnostics.splitlines()
    return "\n".join(
        _LOG_PREFIX.sub("", line)
        for line in lines
        if not line.startswith(_LOG_PREAMBLE)
    )


def _hints(diagnostics: str, protoc: Path | None) -> Iterator[str]:
    editions = {"".join(groups) for groups in _TOO_NEW.findall(diagnostics)}
    if too_new := sorted(editions & {"2024", "2026"}):
        yield (
            f"{protoc or 'The protoc in grpcio-tools'} is too old for edition "
            f"{too_new[-1]}: name a newer one with --protoc PATH, or with `protoc` in "
            "pyproject.toml."
        )
    elif _MISSING.search(diagnostics):
        yield (
            "Imports are relative to an include root: add one with -I, or with "
            "`include` in pyproject.toml."
        )
    for name in dict.fromkeys(re.findall(r"(?m)^(.+?):1:\d+: ", diagnostics)):
        path = Path(name)
        if path.is_file() and path.read_bytes().startswith(
            (BOM_UTF16_LE, BOM_UTF16_BE)
        ):
            yield f"{path} is UTF-16, which protoc cannot read: save it as UTF-8."
