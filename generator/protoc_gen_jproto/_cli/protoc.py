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
from protoc_gen_jproto._cli.packed.copies import Copies
from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._schema.editions import check_edition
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
_UNUSED = re.compile(r"(.+?)(?::\d+:\d+)?: warning: Import .+ is unused")
_LOG_PREAMBLE = "WARNING: All log messages before absl::InitializeLog()"
_LOG_PREFIX = re.compile(r"^[IWEF]\d{4} [\d:.]+ +\d+ \S+\] ")


class SchemaError(GeneratorError):
    """protoc refused the schemas."""

    def __init__(self, diagnostics: str, hints: list[str]) -> None:
        super().__init__(" ".join(["protoc failed, so nothing was written.", *hints]))
        self.diagnostics = diagnostics
        self._hints = hints

    def __reduce__(self) -> tuple[object, ...]:
        """A worker process sends it to the run."""
        return SchemaError, (self.diagnostics, self._hints)


def compile_schemas(inputs: Inputs) -> tuple[FileDescriptorSet, str]:
    """The descriptors of the schemas and of their imports, and protoc's warnings."""
    for name, root in inputs.schemas.items():
        if name.encode(errors="ignore").decode() != name:
            raise GeneratorError(
                f"The name of {root.label_of(name)} is not UTF-8, which a descriptor "
                "needs: rename it."
            )
        content = root.content_of(name)
        if isinstance(content, bytes):
            _check_line_ends(content, root.label_of(name))
        else:  # protoc would misread an edition that it cannot name.
            check_edition(content, root.label_of(name))
    with tempfile.TemporaryDirectory(prefix="jproto-") as scratch:
        output, arguments = Path(scratch, "descriptors"), Path(scratch, "arguments")
        copies = Copies(inputs, Path(scratch))
        # A file of arguments has no limit on its length or its encoding.
        words = [f"--descriptor_set_out={output}", *_arguments(inputs, copies)]
        arguments.write_bytes(os.fsencode("\n".join(words)))
        result = subprocess.run(
            [
                *([str(inputs.protoc)] if inputs.protoc else _BUNDLED_PROTOC),
                f"@{arguments}",
            ],
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
        diagnostics = _tidy(result.stderr.decode(errors="replace"), copies)
        if result.returncode:
            hints = [copies.relabel(hint) for hint in _hints(diagnostics, inputs)]
            raise SchemaError(copies.relabel(diagnostics), hints)
        if not output.exists():
            raise GeneratorError(f"{inputs.protoc} wrote no descriptors: is it protoc?")
        descriptors = parse_descriptors(FileDescriptorSet, output.read_bytes())
        return descriptors, copies.relabel(diagnostics)


def _check_line_ends(content: bytes, label: str) -> None:
    """protoc would take all after the first `//` for a comment, and drop classes."""
    if b"\n" not in content.rstrip() and re.search(rb"//.*\r\s*\S", content):
        raise GeneratorError(
            f"{label} ends its lines with CR alone, which protoc does not see as a "
            "line end: save it with LF or CRLF."
        )


def _arguments(inputs: Inputs, copies: Copies) -> Iterator[str]:
    yield "--include_imports"
    yield "--include_source_info"
    # `NAME=FILE` gives one file a name. An empty name keeps a folder's own `=` whole.
    yield from (f"-I{name}={_word(file)}" for name, file in copies.texts.items())
    yield from (f"-I={_word(r.path)}" for r in inputs.roots if not r.is_packed)
    if copies.sets:
        yield f"--descriptor_set_in={os.pathsep.join(map(_word, copies.sets))}"
    # protoc would name a path after the first root that contains it.
    nested = {
        root
        for index, root in enumerate(inputs.roots)
        if any(outer.name_of(root.path) for outer in inputs.roots[:index])
    }
    for name, root in inputs.schemas.items():
        if name in copies.texts:
            word = _word(copies.texts[name])
        elif root.is_packed or root in nested or inputs.has_earlier_copy(name):
            word = name
        else:  # Given its path, protoc notices when an earlier root hides the file.
            word = os.path.join(_word(root.path), name)
        if {"\n", "\r", "\0"} & set(name) or word[:1] in "-@":
            raise GeneratorError(
                f"protoc cannot take a schema named {name!r}, from {root.path}."
            )
        yield word


def _word(path: Path) -> str:
    word = str(path)
    if os.pathsep in word:
        word = os.path.relpath(word)
    if {os.pathsep, "\n", "\r"} & set(word):
        raise GeneratorError(
            f"protoc cannot use {word!r}, as it splits paths at {os.pathsep!r} and at "
            "line ends. Rename it, or run jproto from inside it."
        )
    return os.path.join(os.curdir, word) if word[0] in "-@" else word


def _tidy(diagnostics: str, copies: Copies) -> str:
    def is_noise(line: str) -> bool:
        # Nobody can remove an unused import from a jar.
        unused = _UNUSED.match(line)
        return line.startswith(_LOG_PREAMBLE) or bool(
            unused and unused[1] in copies.names
        )

    lines = diagnostics.splitlines()
    return "\n".join(_LOG_PREFIX.sub("", line) for line in lines if not is_noise(line))


def _hints(diagnostics: str, inputs: Inputs) -> Iterator[str]:
    editions = {"".join(groups) for groups in _TOO_NEW.findall(diagnostics)}
    if too_new := sorted(editions & {"2024", "2026"}):
        yield (
            f"{inputs.protoc or 'The protoc in grpcio-tools'} is too old for edition "
            f"{too_new[-1]}: name a newer one with --protoc PATH, or with `protoc` in "
            "pyproject.toml."
        )
    elif missing := _MISSING.findall(diagnostics):
        yield (
            f"No include root has {', '.join(dict.fromkeys(missing))}. Imports are relative to a root, "
            "such as a folder or the jar of a dependency: add one with -I, or with "
            "`include` in pyproject.toml."
        )
        yield from inputs.near_misses(missing)
    if stray := next((f for f in inputs.strays if f"{f}:" in diagnostics), None):
        yield (
            f"{stray} is outside the project's source folders. To leave it out, name "
            "those as the PATH, as in '**/src/main/proto'."
        )
    for name in dict.fromkeys(re.findall(r"(?m)^(.+?):1:\d+: ", diagnostics)):
        path = Path(name)
        if path.is_file() and path.read_bytes().startswith(
            (BOM_UTF16_LE, BOM_UTF16_BE)
        ):
            yield f"{path} is UTF-16, which protoc cannot read: save it as UTF-8."
