"""`--watch`: runs again whenever a schema or the configuration is saved."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import watchfiles

from protoc_gen_jproto._cli.console import Console
from protoc_gen_jproto._cli.inputs import find_inputs
from protoc_gen_jproto._cli.roots import BUNDLED, schema_files
from protoc_gen_jproto._cli.run import Mode, run
from protoc_gen_jproto._cli.targets import Target
from protoc_gen_jproto._errors import GeneratorError

_TICK_MILLISECONDS = 300
# A linked schema, or one on a network drive, can change without an event.
_TICKS_PER_SCAN = 10

_Stamps = dict[Path, tuple[int, ...]]


def watch(
    load: Callable[[], Sequence[Target]],
    config: Path | None,
    mode: Mode,
    console: Console,
) -> NoReturn:
    watched = {config} if config else set()
    while True:
        # Stamped before they are read, so that a save during a round starts another.
        stamps = _stamps(watched)
        try:
            targets = load()
        except (GeneratorError, OSError) as error:
            console.error(error)
        else:
            # Kept across rounds: a branch switch may remove a root for a moment.
            watched |= {path for target in targets for path in _places(target)}
            stamps = _stamps(watched) | stamps
            run(targets, mode, console)
        if not mode.quiet:
            console.say("Watching for changes; Ctrl-C stops.")
        _wait(watched, stamps)


def _places(target: Target) -> set[Path]:
    places = set()
    for word in (*target.paths, *target.includes):
        path = target.base / word
        while not path.exists() and any(mark in str(path) for mark in "*?["):
            path = path.parent
        places.add(path)
    with suppress(GeneratorError, OSError):  # The run reports it.
        places.update(root.path for root in find_inputs(target).roots)
    return places - {BUNDLED}


def _stamps(places: set[Path], *, deep: bool = True) -> _Stamps:
    """What tells whether `places`, and if `deep` the schemas in them, have changed."""
    stamps: _Stamps = {}
    for place in places:
        with suppress(OSError):
            is_folder = place.is_dir()
            stamps[place] = (place.stat().st_ino,) if is_folder else _stamp(place)
            if is_folder and deep:
                # A new archive may match the pattern that named this folder.
                archives = (*place.glob("*.jar"), *place.glob("*.zip"))
                for file in (*schema_files(place), *archives):
                    stamps[file] = _stamp(file)
    return stamps


def _stamp(file: Path) -> tuple[int, ...]:
    try:
        status = os.stat(file)
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size


def _wait(places: set[Path], stamps: _Stamps) -> None:
    """Return once the stamps differ. Events only say when it is worth looking."""
    while True:
        shallow = _stamps(places, deep=False)
        # Editors replace files, which ends a watch on one, so files are polled.
        folders = [place for place in places if place.is_dir()]
        batches = watchfiles.watch(
            *folders,
            watch_filter=None,
            rust_timeout=_TICK_MILLISECONDS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        try:
            for tick, events in enumerate(batches):
                is_rearranged = _stamps(places, deep=False) != shallow
                is_due = tick % _TICKS_PER_SCAN == 0
                if (events or is_rearranged or is_due) and _stamps(places) != stamps:
                    return
                if is_rearranged:
                    break
        # A folder has gone; or a name, of one or in an event, is not UTF-8.
        except (FileNotFoundError, UnicodeEncodeError, RuntimeError):
            time.sleep(_TICK_MILLISECONDS / 1000)
            if _stamps(places) != stamps:
                return
        finally:
            batches.close()
