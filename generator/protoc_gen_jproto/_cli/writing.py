"""Carries out plans, so that a failure or a kill at any moment can be mended.

Every new text is first written in full to a staging folder: a full disk stops the run
before anything has changed. Renames then move the files into place. Meanwhile the
manifest lists the old files and the new, so the next run knows all that may be there.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from posixpath import dirname

from protoc_gen_jproto._cli import manifest
from protoc_gen_jproto._cli.plan import Plan
from protoc_gen_jproto._errors import GeneratorError

_STAGING = ".jproto-staging"
_DRAFT = ".draft"


def apply(plans: Sequence[Plan]) -> None:
    with ExitStack() as cleanup:
        updates = [_Update(plan) for plan in plans]
        for update in updates:
            update.discard_drafts()
            cleanup.callback(update.discard_drafts)
        updates = [update for update in updates if update.plan.is_stale]
        for update in updates:
            update.stage()
        for update in updates:
            update.commit()


class _Update:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._out = plan.folder.path
        self._staging = self._out / _STAGING
        self._drafts: dict[str, Path] = {}
        self._new_folders: list[Path] = []

    def discard_drafts(self) -> None:
        if self._staging.is_symlink() or self._staging.is_file():
            raise GeneratorError(f"{self._staging} is in the way: jproto needs it.")
        for draft in self._staging.glob(f"*{_DRAFT}"):
            draft.unlink()
        for folder in (self._staging, *reversed(self._new_folders)):
            with suppress(OSError):
                folder.rmdir()

    def stage(self) -> None:
        plan = self.plan
        old = plan.folder.manifest
        both = {
            source: old.get(source, set()) | plan.manifest.get(source, set())
            for source in (*old, *plan.manifest)
        }
        texts = dict(plan.writes)
        if plan.changes_manifest:
            texts["interim"] = manifest.manifest_text(both)
            texts["final"] = manifest.manifest_text(plan.manifest)
        try:
            self._prepare(self._out)
            self._staging.mkdir(exist_ok=True)
            for number, (file, text) in enumerate(texts.items()):
                draft = self._drafts[file] = self._staging / f"{number}{_DRAFT}"
                with draft.open("xb") as stream:
                    stream.write(text.encode())
            for package in sorted({dirname(f) for f in (*plan.writes, *plan.removals)}):
                self._prepare(self._out / package)
        except OSError as error:
            raise GeneratorError(
                f"Cannot write to {self._out}: {error.strerror}. It is as it was."
            ) from None

    def _prepare(self, folder: Path) -> None:
        if not folder.is_dir():
            self._prepare(folder.parent)
            folder.mkdir(exist_ok=True)  # A run on another folder may need it too.
            self._new_folders.append(folder)
        elif not os.access(folder, os.W_OK):
            raise PermissionError(0, f"{folder} is read-only")

    def commit(self) -> None:
        plan, manifest_path = self.plan, self._out / manifest.NAME
        try:
            if "interim" in self._drafts:
                self._drafts["interim"].replace(manifest_path)
            for file in sorted(plan.removals):
                (self._out / file).unlink(missing_ok=True)
            for file in plan.writes:
                _replace(self._drafts[file], self._out / file)
            for package in sorted({dirname(f) for f in plan.removals}, reverse=True):
                self._prune(package)
            if not plan.manifest:
                manifest_path.unlink()
            elif "final" in self._drafts:
                self._drafts["final"].replace(manifest_path)
        except OSError as error:
            raise GeneratorError(
                f"Cannot update {error.filename2 or error.filename}: {error.strerror}. "
                f"No file is half written, and the next run finishes {self._out}."
            ) from None

    def _prune(self, package: str) -> None:
        with suppress(OSError):  # Only an empty folder can go.
            while package:
                (self._out / package).rmdir()
                package = dirname(package)


def _replace(draft: Path, file: Path) -> None:
    with suppress(FileNotFoundError):
        old, new = file.stat(), draft.stat()
        # Python would keep its bytecode for a file of the same size and second.
        if old.st_size == new.st_size and int(new.st_mtime) <= int(old.st_mtime):
            os.utime(draft, (new.st_atime, int(old.st_mtime) + 1))
    draft.replace(file)
