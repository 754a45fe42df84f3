"""Reads and writes a file in one piece. Errors name the file as the caller did."""

from __future__ import annotations

import os
import shutil
import uuid
from pathlib import Path

from jproto._lang import IOException


def read(name: str) -> bytes:
    try:
        with open(name, "rb") as file:
            return file.read()
    except OSError as error:
        raise IOException(f"Cannot read {name}: {error.strerror}") from error


def write(name: str, data: bytes) -> None:
    try:
        if os.path.exists(name) and not os.path.isfile(name):
            Path(name).write_bytes(data)  # A pipe or a device must stay what it is.
        else:
            _replace(Path(os.path.realpath(name)), data)
    except OSError as error:
        raise IOException(f"Cannot write {name}: {error.strerror}") from error


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".jproto-{uuid.uuid4().hex}")
    try:
        with draft.open("xb") as file:
            if target.exists():
                target.open("ab").close()  # A rename would ignore that it is read-only.
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
