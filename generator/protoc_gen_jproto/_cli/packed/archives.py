"""Reads the schemas and the outer classes in a jar or a zip, within limits.

Nothing is unpacked, so an entry's name never becomes a path.
"""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from google.protobuf.descriptor_pb2 import FileDescriptorProto

from protoc_gen_jproto._cli.packed.class_files import embedded_descriptor
from protoc_gen_jproto._errors import GeneratorError

_LARGEST_ENTRY = 64 << 20
_LARGEST_TOTAL = 512 << 20
_MOST_SCHEMAS = 50_000
_LONGEST_NAME = 512
_ENCRYPTED = 1
# Absolute, leading up, or with what protoc's arguments cannot hold.
_UNSAFE_NAME = re.compile(r"^/|(?:^|/)\.\.(?:/|$)|[:;=\0-\x1f]")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


@dataclass
class Archive:
    """Both are by the entry's name."""

    sources: dict[str, bytes] = field(default_factory=dict)
    descriptors: dict[str, FileDescriptorProto] = field(default_factory=dict)


class _Refusal(Exception):
    """What follows the archive's name in the error."""


class _BoundedFile(io.BufferedReader):
    def read(self, size: int | None = -1, /) -> bytes:
        # zipfile reads the whole list of entries at once, and parses it before we can.
        if size is not None and size > _LARGEST_ENTRY + 1:
            raise _Refusal(
                f"is too large: its list of entries has over {_LARGEST_ENTRY >> 20} MB"
            )
        return super().read(size)


def is_archive(path: Path) -> bool:
    with path.open("rb") as stream:
        return path.suffix.lower() in (".jar", ".zip") or stream.read(2) == b"PK"


def entry_label(archive: Path, entry: str) -> str:
    """As Java's tools write it."""
    return f"{archive}!/{entry}"


def read_archive(path: Path) -> Archive:
    with _BoundedFile(io.FileIO(path)) as stream:
        try:
            with zipfile.ZipFile(stream) as opened:
                return _read(opened)
        except _Refusal as refusal:
            raise GeneratorError(f"{path} {refusal}.") from None
        except (*_DAMAGE, OSError) as error:
            reason = str(error) or "It ends too early"
            raise GeneratorError(
                f"{path} is damaged, or is not a jar or a zip: {reason}."
            ) from None


def _read(opened: zipfile.ZipFile) -> Archive:
    entries = list(_wanted_entries(opened))
    room = _LARGEST_TOTAL - sum(_size(entry) for _, entry in entries)
    _check_totals(room, sum(not _is_class(name) for name, _ in entries))
    archive = Archive()
    for name, entry in entries:
        with opened.open(entry) as stream:
            # With a size, it inflates no more than that, whatever the entry claims.
            content = stream.read(entry.file_size + 1)
        if not _is_class(name):
            if archive.sources.setdefault(name, content) != content:
                raise _Refusal(f"has two different entries named {name}")
        elif descriptor := _descriptor(name, content):
            archive.descriptors[name] = descriptor
            room -= descriptor.ByteSize()
            _check_totals(room, len(archive.descriptors))
    return archive


def _descriptor(name: str, content: bytes) -> FileDescriptorProto | None:
    try:
        return embedded_descriptor(content, _LARGEST_ENTRY)
    except ValueError as error:
        raise _Refusal(f"has a damaged class, {name!r}: {error}") from None


def _size(entry: zipfile.ZipInfo) -> int:
    return max(entry.file_size, entry.compress_size)


def _is_class(name: str) -> bool:
    return name.endswith(".class")


def _wanted_entries(opened: zipfile.ZipFile) -> Iterator[tuple[str, zipfile.ZipInfo]]:
    names = set(opened.namelist())
    for entry in opened.infolist():
        # Some of Windows' tools write backslashes.
        name = entry.filename.replace("\\", "/")
        if _is_class(name):
            is_nested = f"{name.rpartition('$')[0]}.class" in names
            if is_nested or name.startswith("META-INF/versions/"):
                continue
        elif not name.lower().endswith(".proto"):
            continue
        elif len(name) > _LONGEST_NAME:
            raise _Refusal(
                f"has a name of over {_LONGEST_NAME} characters, {name[:40]!r}..."
            )
        elif _UNSAFE_NAME.search(name):
            raise _Refusal(f"has an entry with an unsafe name, {entry.filename!r}")
        path = PurePosixPath(name)
        if not any(part.startswith(".") for part in path.parts):
            _check_entry(entry)
            yield str(path), entry


def _check_entry(entry: zipfile.ZipInfo) -> None:
    name = entry.filename
    if _size(entry) > _LARGEST_ENTRY:
        raise _Refusal(f"is too large: {name!r} has over {_LARGEST_ENTRY >> 20} MB")
    if entry.flag_bits & _ENCRYPTED:
        raise _Refusal("is encrypted: unpack it, and name the folder")
    # Java reads no others, and zipfile cannot bound what they inflate to.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise _Refusal(
            f"compresses {name!r} with a method other than deflate: unpack it, and "
            "name the folder"
        )


def _check_totals(room: int, schemas: int) -> None:
    if room < 0:
        raise _Refusal(
            f"is too large: its schemas and classes have over {_LARGEST_TOTAL >> 20} MB"
        )
    if schemas > _MOST_SCHEMAS:
        raise _Refusal(f"is too large: it has over {_MOST_SCHEMAS:,} schemas")
