"""Compiles the core while jproto is built. Without a C compiler it stays interpreted."""

from __future__ import annotations

import json
import os
import shutil
import sys
import sysconfig
import tempfile
from hashlib import sha256
from importlib import metadata
from pathlib import Path
from typing import Any

from Cython.Build import cythonize
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension
from setuptools.errors import BaseError, CCompilerError

RUNTIME = Path("runtime")
SUFFIX: str = sysconfig.get_config_var("EXT_SUFFIX")
# What setuptools reads from the environment.
COMPILER_SETTINGS = "ARCHFLAGS", "CC", "CFLAGS", "CPPFLAGS", "LDFLAGS", "LDSHARED"
# The `.pxd` of each of these replaces the whole module, so there is nothing to compile.
TWINS = {"c", "cast", "codes", "method"}
# Cython's C makes small functions look large, and a `.pxd` may not declare one inline.
GCC_TUNING = "-finline-limit=600", "-fno-plt"
DIRECTIVES = {
    "language_level": 3,
    "auto_pickle": False,
    "binding": False,
    # Indexes come from layouts and from checked input, and are never negative.
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "nonecheck": True,
}


def _build(extensions: list[Extension], folder: Path) -> list[Path]:
    command: Any = Distribution({"ext_modules": extensions}).get_command_obj(
        "build_ext"
    )
    command.build_lib, command.build_temp = str(folder / "lib"), str(folder / "objects")
    command.parallel = os.cpu_count()
    command.ensure_finalized()
    command.run()
    return list(map(Path, command.get_outputs()))


def can_compile() -> bool:
    """Asked apart, so that a fault in the core fails the build and is not hidden."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text(
            "#include <Python.h>\nvoid *PyInit_probe(void) { return 0; }\n"
        )
        try:
            _build([Extension("probe", [str(source)])], Path(folder))
        except (BaseError, CCompilerError):
            return False
    return True


def _flags() -> list[str]:
    if os.name == "nt":
        return []
    if "CFLAGS" not in os.environ:
        # Debug information is most of the size, and a third of the time.
        return ["-g0", *GCC_TUNING] if sys.platform == "linux" else ["-g0"]
    # CFLAGS takes the place of Python's own flags, even if it only names a folder.
    sets_level = any(flag[:2] == "-O" for flag in os.environ["CFLAGS"].split())
    return ["-fwrapv"] if sets_level else ["-fwrapv", "-O2"]


def _digests(paths: list[Path]) -> dict[str, str]:
    return {str(path): sha256(path.read_bytes()).hexdigest() for path in paths}


def _drop_outdated(folder: Path, shared: list[Path], modules: list[Path]) -> None:
    """Cython goes by times alone, and misses what `from package cimport module` names."""
    settings = [
        *(DIRECTIVES, _flags(), _digests(shared)),
        *(metadata.version("cython"), sys.version, sys.base_prefix),
        *map(os.environ.get, COMPILER_SETTINGS),
    ]
    digests, record = _digests(modules), folder / "inputs.json"
    try:
        old_settings, old_digests = json.loads(record.read_bytes())
    except (FileNotFoundError, ValueError):
        old_settings, old_digests = None, {}
    if old_settings != settings:
        for part in "c", "objects", "lib":
            if (folder / part).exists():
                shutil.rmtree(folder / part)
    for module, _ in digests.items() - old_digests.items():
        (folder / "c" / module).with_suffix(".c").unlink(missing_ok=True)
    folder.mkdir(parents=True, exist_ok=True)
    record.write_text(json.dumps([settings, digests]))


def compile_core(folder: Path) -> dict[Path, Path]:
    """Each compiled module, with its place in the package. Only what changed is redone."""
    headers, declarations = list(RUNTIME.rglob("*.h")), sorted(RUNTIME.rglob("*.pxd"))
    modules = [p.with_suffix(".py") for p in declarations if p.stem not in TWINS]
    _drop_outdated(folder, [*headers, *declarations], modules)
    extensions = [
        Extension(
            ".".join(path.relative_to(RUNTIME).with_suffix("").parts),
            [str(path)],
            include_dirs=[str(RUNTIME)],
            depends=list(map(str, headers)),
            extra_compile_args=_flags(),
        )
        for path in modules
    ]
    translated = cythonize(  # type: ignore[no-untyped-call]
        extensions,
        build_dir=str(folder / "c"),
        include_path=[str(RUNTIME)],
        compiler_directives=DIRECTIVES,
        quiet=True,
    )
    return {
        path: path.relative_to(folder / "lib") for path in _build(translated, folder)
    }


def install_in_place(compiled: dict[Path, Path]) -> None:
    """Leaves no other module compiled for this Python: it would hide its source."""
    # Removed, not overwritten: a running process may have the old ones mapped.
    for old in list(RUNTIME.rglob(f"*{SUFFIX}")):
        old.unlink()
    for path, place in compiled.items():
        shutil.copy(path, RUNTIME / place)


class CoreHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compiled = {}
        if can_compile():
            compiled = compile_core(Path("build", "core", SUFFIX.strip(".")))
        else:
            self.app.display_warning(
                "No C compiler works here, or Python.h is missing: "
                "jproto will be interpreted."
            )
        if version == "editable":
            install_in_place(compiled)
        elif compiled:
            build_data["force_include"] |= {
                str(k): v.as_posix() for k, v in compiled.items()
            }
            build_data.update(pure_python=False, infer_tag=True)
