"""Pickles files' descriptors. Each other descriptor is pickled as a way from its file.

Descriptors compare by identity, so a process must get one descriptor from all the
pickles of a file, and its own back from a round trip. A generated file is found by
its module. Any other travels whole, and is found again by its contents.
"""

from __future__ import annotations

import importlib
from _thread import RLock
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple
from weakref import WeakValueDictionary

if TYPE_CHECKING:
    from jproto._reflect.file import FileDescriptor


class _Identity(NamedTuple):
    serialized: bytes
    dependencies: tuple[FileDescriptor, ...]
    is_placeholder: bool
    twin: int
    """Tells apart the files of one process that were built from the same input."""


_known: WeakValueDictionary[_Identity, FileDescriptor] = WeakValueDictionary()
_lock = RLock()


def reduce_file(root: FileDescriptor) -> tuple[Any, ...]:
    """A flat list, each file after its imports, because a chain of them may be long."""
    positions: dict[FileDescriptor, int] = {}
    records: list[Any] = []
    pending = [root]
    while pending:
        file = pending[-1]
        imports = () if file._module else file._dependencies
        if missing := [other for other in imports if other not in positions]:
            pending += missing
        elif pending.pop() not in positions:
            positions[file] = len(records)
            records.append(file._module or _record(file, positions))
    return restore_file, (type(root), records)


def _record(file: FileDescriptor, positions: dict[FileDescriptor, int]) -> Any:
    imports = tuple(file._dependencies)
    with _lock:
        twins = count()
        while file._twin is None:
            twin = next(twins)
            identity = _Identity(file._serialized, imports, file._placeholder, twin)
            if _known.setdefault(identity, file) is file:
                file._twin = twin
    proto = file.toProto() if file._built_from is None else file._built_from
    return proto, [positions[f] for f in imports], file._placeholder, file._twin


def restore_file(cls: type[FileDescriptor], records: list[Any]) -> FileDescriptor:
    files: list[FileDescriptor] = []
    for record in records:
        if isinstance(record, str):
            files.append(importlib.import_module(record)._file.descriptor)
            continue
        proto, positions, is_placeholder, twin = record
        imports = tuple(files[position] for position in positions)
        identity = _Identity(proto.toByteArray(), imports, is_placeholder, twin)
        file = _known.get(identity)
        if file is None:
            if is_placeholder:
                file = cls(identity.serialized, ())
                file._placeholder = True
            else:
                file = cls.buildFrom(proto, imports, True)
            file._twin = twin
            with _lock:
                file = _known.setdefault(identity, file)
        files.append(file)
    return files[-1]


# Stored pickles name it, so it goes by the path that never changes.
restore_file.__module__ = "jproto._v2"
