"""Compiles the core while jproto is built. Without a C compiler it stays interpreted."""

from __future__ import annotations

import os
import shutil
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from Cython.Build import cythonize
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension
from setuptools.errors import BaseError, CCompilerError

RUNTIME = Path("runtime")
# The `.pxd` of each of these replaces the whole module, so there is nothing to compile.
TWINS = {"c", "cast", "codes", "method"}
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


def compile_core(folder: Path) -> dict[Path, Path]:
    """Each compiled module, with its place in the package. Only what changed is redone."""
    headers = [str(path) for path in RUNTIME.rglob("*.h")]
    extensions = [
        Extension(
            ".".join(path.relative_to(RUNTIME).with_suffix("").parts),
            [str(path.with_suffix(".py"))],
            include_dirs=[str(RUNTIME)],
            depends=headers,
            # Debug information is most of the size, and a third of the time.
            extra_compile_args=(
                [] if os.name == "nt" or "CFLAGS" in os.environ else ["-g0"]
            ),
        )
        for path in sorted(RUNTIME.rglob("*.pxd"))
        if path.stem not in TWINS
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
    for path, place in compiled.items():
        # Replaced, not overwritten: a running process may have the old one mapped.
        (RUNTIME / place).unlink(missing_ok=True)
        shutil.copy(path, RUNTIME / place)


class CoreHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        suffix = sysconfig.get_config_var("EXT_SUFFIX")
        if version == "editable":
            for stale in list(RUNTIME.rglob(f"*{suffix}")):
                stale.unlink()
        if not can_compile():
            self.app.display_warning(
                "No C compiler works here: jproto will be interpreted."
            )
            return
        compiled = compile_core(Path("build", "core", suffix.strip(".")))
        if version == "editable":
            install_in_place(compiled)
        else:
            build_data["force_include"] |= {
                str(k): v.as_posix() for k, v in compiled.items()
            }
            build_data.update(pure_python=False, infer_tag=True)
