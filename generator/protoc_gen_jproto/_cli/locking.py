"""Makes runs on one output folder take turns. The system frees a dead run's lock."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from protoc_gen_jproto._cli.console import Console
from protoc_gen_jproto._errors import GeneratorError

_RETRY_SECONDS = 0.05


@contextmanager
def locked(out: Path, console: Console, *, to_write: bool) -> Iterator[None]:
    """Hold `out`. If it had to be created and stays empty, it goes again."""
    if os.path.lexists(out) and not out.is_dir():
        raise GeneratorError(f"The output folder {out} is not a folder.")
    missing = [path for path in (out, *out.parents) if not os.path.lexists(path)]
    lock = None
    try:
        while lock is None and (to_write or out.is_dir()):
            if to_write:
                out.mkdir(parents=True, exist_ok=True)
            try:
                lock = _acquire(out, to_write)
            except (BlockingIOError, FileNotFoundError):
                console.status = f"Waiting for another run to finish with {out}"
                time.sleep(_RETRY_SECONDS)
        yield
    finally:
        for path in missing if to_write and lock is not None else ():
            with suppress(OSError):
                path.rmdir()
        if lock is not None:
            os.close(lock)


if sys.platform == "win32":

    def _acquire(out: Path, to_write: bool) -> int:
        flags = os.O_CREAT | os.O_EXCL | os.O_TEMPORARY
        try:
            return os.open(out / ".jproto-lock", flags)
        except FileExistsError:
            raise BlockingIOError from None

else:
    import fcntl

    def _acquire(out: Path, to_write: bool) -> int:
        """Locking the folder itself leaves no lock file behind."""
        lock = os.open(out, os.O_RDONLY)
        try:
            mode = fcntl.LOCK_EX if to_write else fcntl.LOCK_SH
            try:
                fcntl.flock(lock, mode | fcntl.LOCK_NB)
            except BlockingIOError:
                raise
            except OSError:
                return lock  # Some network file systems cannot lock a folder.
            # The last holder may have removed the folder that it had created.
            if not os.path.samestat(os.fstat(lock), os.stat(out)):
                raise BlockingIOError
        except OSError:
            os.close(lock)
            raise
        return lock
