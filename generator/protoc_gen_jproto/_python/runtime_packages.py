"""Lets pyright find bindings that lie inside one of the runtime's packages.

Of several roots, pyright searches only the one whose `__init__` file lies highest. So
the output gets a stub beside the runtime's `__init__.py`, which it must not replace.
pyright then finds sources, but warns that a package with a stub of its own has none.
Those packages list their classes in another file, as the runtime's do.
"""

from __future__ import annotations

from collections.abc import Sequence

from protoc_gen_jproto._python.packages import Module
from protoc_gen_jproto._python.rendering import render

# Each lists its classes in a `_classes.pyi`, which stored bindings name.
_PACKAGES = ("com.google.protobuf", "io_.grpc", "org.bytedeco.javacpp")


def adapt_to_runtime(files: dict[str, str], modules: Sequence[Module]) -> None:
    """Change `files`, which hold `modules` and their packages."""
    for package in _PACKAGES:
        inside = [m for m in modules if m.name.startswith(f"{package}.")]
        if not inside:
            continue
        for folder in {m.name.rpartition(".")[0].replace(".", "/") for m in inside}:
            if stub := files.pop(f"{folder}/__init__.pyi", ""):
                files[f"{folder}/_classes.pyi"] = stub
                files[f"{folder}/__init__.py"] += render("python/classes_import.py.j2")
        names = (m.name.removeprefix(f"{package}.") for m in inside if m.has_class)
        files[f"{package.replace('.', '/')}/__init__.pyi"] = render(
            "python/runtime_package.pyi.j2",
            package=package,
            classes=sorted(name for name in names if "." not in name),
        )
