"""Where Maven and Gradle projects keep their schemas."""

from __future__ import annotations

import os
from pathlib import Path, PurePath

_BUILD_FILES = (
    "pom.xml",
    "build.gradle",
    "build.gradle.kts",
    "settings.gradle",
    "settings.gradle.kts",
)
# Those of Maven, Gradle, Eclipse and IntelliJ.
_OUTPUT_FOLDERS = ("target", "build", "bin", "out")


def is_project(folder: Path) -> bool:
    return any(os.path.isfile(folder / name) for name in _BUILD_FILES)


def is_build_output(folder: Path) -> bool:
    """A build copies schemas there, its own and those of its dependencies."""
    return (
        folder.name in _OUTPUT_FOLDERS
        and _is_module(folder.parent)
        and not _is_module(folder)
    )


def _is_module(folder: Path) -> bool:
    # A module of Gradle needs no build file of its own.
    return is_project(folder) or os.path.isdir(folder / "src/main")


def source_root(file: PurePath) -> PurePath | None:
    """The `src/*/proto` or `src/*/protobuf` folder in a relative path."""
    for folder in reversed(file.parents):
        if folder.name in ("proto", "protobuf") and folder.parent.parent.name == "src":
            return folder
    return None
