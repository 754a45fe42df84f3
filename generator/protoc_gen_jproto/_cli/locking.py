"""Makes runs on one output folder take turns. The system frees a dead run's lock."""

from __future__ import annotations

import hashlib
import os
import tempfile
from pathlib import Path

from filelock import BaseFileLock, FileLock


def lock_for(out: Path) -> BaseFileLock:
    """Its file is not in `out`, which may be missing, read-only or committed."""
    digest = hashlib.sha256(os.fsencode(os.path.realpath(out))).hexdigest()
    return FileLock(Path(tempfile.gettempdir(), f"jproto-{digest}.lock"), mode=0o666)
