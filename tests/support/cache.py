"""Folders under build/ that are made once and shared by concurrent test runs."""

import contextlib
import fcntl
import hashlib
import shutil
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"


@contextlib.contextmanager
def locked(name):
    """Keeps out the other processes that ask for `name`."""
    path = BUILD / f"{name}.lock"
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path, "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def cached(name, fill):
    """The folder build/`name`, which `fill(folder)` fills if it does not exist yet."""
    folder = BUILD / name
    if folder.is_dir():
        return folder
    with locked(name):
        if not folder.is_dir():
            # Filled aside, so that an interrupted run leaves nothing half made.
            draft = Path(tempfile.mkdtemp(prefix="draft-", dir=folder.parent))
            try:
                fill(draft)
                draft.rename(folder)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    return folder


def fingerprint(folders, *extras):
    """A short digest of the files in `folders` and of the strings `extras`."""
    digest = hashlib.sha256(repr(extras).encode())
    for folder in folders:
        for path in sorted(Path(folder).rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                entry = (path.relative_to(folder).as_posix(), path.read_bytes())
                digest.update(repr(entry).encode())
    return digest.hexdigest()[:16]
