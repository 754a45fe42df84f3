"""Places modules in packages, and adds the packages' own files."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._python.identifiers import escaped_package
from protoc_gen_jproto._python.rendering import render

TYPED_MARK = "py.typed"

_RUNTIME = "com.google.protobuf"

# An `__init__.py` in one of these would hide the runtime's, or Google's packages.
_NOT_OURS = frozenset(
    {
        "",
        "google",
        _RUNTIME,
        f"{_RUNTIME}.compiler",
        f"{_RUNTIME}.util",
        "io_.grpc",
        "io_.grpc.inprocess",
        "io_.grpc.stub",
        "org.bytedeco.javacpp",
    }
)


@dataclass(frozen=True)
class Module:
    name: str
    """The dotted name."""
    source: str
    """What it was generated from, for error messages."""
    text: str
    has_class: bool = True
    """Whether it holds a class of its own name, which its package then offers."""
    schema: str = ""
    """The file that it belongs to, where `source` is not just that file's name."""
    stub: str = ""
    """Its `.pyi`, if it gets its members at run time."""


def package_files(modules: Sequence[Module]) -> dict[str, str]:
    """The text of `modules` and of their packages' `__init__` files, by path."""
    _check_distinct(modules)
    files = {f"{_folder(module.name)}.py": module.text for module in modules}
    files |= {f"{_folder(m.name)}.pyi": m.stub for m in modules if m.stub}
    classes: dict[str, list[str]] = {}
    for module in modules:
        package, _, name = module.name.rpartition(".")
        if module.has_class and package not in _NOT_OURS:
            classes.setdefault(package, []).append(name)
    for package, names in classes.items():
        stem = f"{_folder(package)}/__init__"
        files[f"{stem}.py"] = render("python/package.py.j2")
        files[f"{stem}.pyi"] = render("python/package.pyi.j2", classes=sorted(names))
        files[f"{_folder(package)}/{TYPED_MARK}"] = render("python/py.typed.j2")
    return files


def add_alias(files: dict[str, str], java_package: str) -> None:
    """Add to `files` those that make `java_package` a name of the runtime's package."""
    for path, text in _alias_files(java_package).items():
        folders = PurePosixPath(path).parents
        is_class = any(f"{folder}.py" in files for folder in folders)
        if is_class or files.setdefault(path, text) != text:
            raise GeneratorError(
                f"runtime_alias={java_package} needs a name that a schema or another "
                "alias also uses."
            )


def _alias_files(java_package: str) -> dict[str, str]:
    alias = escaped_package(java_package)
    shorter, longer = sorted((f"{alias}.", f"{_RUNTIME}."), key=len)
    if alias in _NOT_OURS or longer.startswith(shorter):
        raise GeneratorError(f"runtime_alias={java_package} would hide the runtime.")
    return {
        f"{_folder(alias + child)}/__init__.{extension}": render(
            f"python/alias.{extension}.j2", target=_RUNTIME + child
        )
        for child in ("", ".compiler", ".util")
        for extension in ("py", "pyi")
    } | {f"{_folder(alias)}/{TYPED_MARK}": render("python/py.typed.j2")}


def _folder(dotted: str) -> str:
    return dotted.replace(".", "/")


def _check_distinct(modules: Sequence[Module]) -> None:
    by_name: dict[str, Module] = {}
    for module in modules:
        other = by_name.setdefault(module.name, module)
        if other is not module:
            raise GeneratorError(
                f"{other.source} and {module.source} both need the name {module.name}."
            )
    for module in modules:
        package = module.name
        while package := package.rpartition(".")[0]:
            if package in by_name:
                raise GeneratorError(
                    f"{package} is both a class, from {by_name[package].source}, "
                    f"and a package, from {module.source}."
                )
