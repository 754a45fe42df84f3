"""Gathers a package's globals from the parts that any number of protoc runs wrote."""

from __future__ import annotations

import importlib
import sys


def gather_globals(module: str) -> None:
    """Fill `module`, which is being imported, from the `_parts` package beside it."""
    import pkgutil  # Slow to import, and messages do not need it.

    members = vars(sys.modules[module])
    package = module.rpartition(".")[0] + "._parts"
    try:
        folders = importlib.import_module(package).__path__
    except ModuleNotFoundError as error:
        if error.name != package:
            raise
        folders = []  # No schema has an enum.
    origins: dict[str, str] = {}
    for found in pkgutil.iter_modules(folders):
        part = importlib.import_module(f"{package}.{found.name}")
        for name in part.__all__:
            value = getattr(part, name)
            is_first = origins.setdefault(name, part.__name__) == part.__name__
            # Two enum values with one number can share their name.
            if not (is_first or (type(value) is int and value == members[name])):
                raise ImportError(
                    f"{origins[name]} and {part.__name__} both define {name}. Delete "
                    "the one that is out of date, or generate them in one run."
                )
            members[name] = value
    members["__all__"] = sorted(origins)
