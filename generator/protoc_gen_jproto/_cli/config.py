"""Reads the targets in `[tool.jproto]`."""

from __future__ import annotations

import os
import tomllib
from pathlib import Path
from typing import Any

from protoc_gen_jproto._cli.targets import Target, plugin_options
from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._options import USAGE

_KEYS = ("paths", "out", "include", "include_imports", "protoc", *USAGE)
_HOW = (
    "Name the schemas and the output folder, as in `jproto generate proto --out gen`, "
    "or give `paths` and `out` under [tool.jproto] in pyproject.toml."
)


def find_config() -> Path:
    """The nearest pyproject.toml, in the current folder or above it."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        if (config := folder / "pyproject.toml").is_file():
            return Path(os.path.relpath(config))
    raise GeneratorError(f"There is no pyproject.toml here or above. {_HOW}")


def read_config(config: Path) -> list[Target]:
    try:
        tools = tomllib.loads(config.read_text("utf-8-sig")).get("tool")
    except UnicodeDecodeError:
        raise GeneratorError(f"{config} is not UTF-8: save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise GeneratorError(f"{config} is not valid TOML: {error}.") from None
    table = tools.get("jproto") if isinstance(tools, dict) else None
    if not isinstance(table, dict):
        raise GeneratorError(f"{config} has no [tool.jproto] table. {_HOW}")
    where = "[tool.jproto]"
    try:
        entries = table.pop("targets", [{}])
        if not (isinstance(entries, list) and entries):
            raise GeneratorError("Start each target with [[tool.jproto.targets]].")
        shared = _settings(table)
        targets = []
        for number, entry in enumerate(entries, 1):
            if entry:
                where = f"target {number} of [tool.jproto]"
            targets.append(_target(shared | _settings(entry), config.parent))
    except GeneratorError as error:
        raise GeneratorError(f"{config}, {where}: {error}") from None
    return targets


def _settings(table: object) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise GeneratorError(f"A target must be a table, not {table!r}.")
    settings = {}
    for key, value in table.items():
        name = key.replace("-", "_")
        if name not in _KEYS:
            known = ", ".join(_KEYS)
            raise GeneratorError(
                f"Unknown key {key!r}. The keys are: {known}, and targets."
            )
        if name in settings:
            raise GeneratorError(f"The key {name} is given twice.")
        settings[name] = value
    return settings


def _target(settings: dict[str, Any], base: Path) -> Target:
    paths, out = _paths(settings, "paths"), _paths(settings, "out")
    if not paths:
        raise GeneratorError('The key paths is missing, such as paths = ["proto"].')
    if len(out) != 1:
        raise GeneratorError('The key out must name one folder, such as out = "gen".')
    includes = _paths(settings, "include")
    with_imports = settings.get("include_imports", False)
    if not isinstance(with_imports, bool):
        raise GeneratorError("The key include_imports must be true or false.")
    options, protoc = plugin_options(settings), _protoc(settings, base)
    return Target(paths, base / out[0], includes, options, base, protoc, with_imports)


def _protoc(settings: dict[str, Any], base: Path) -> str | None:
    match _paths(settings, "protoc"):
        case []:
            return None
        case [program]:  # As in a shell, a bare name is looked up on the PATH.
            return os.path.join(base, program) if "/" in program else program
    raise GeneratorError("The key protoc must name one program.")


def _paths(settings: dict[str, Any], key: str) -> list[str]:
    value = settings.get(key, [])
    paths = value if isinstance(value, list) else [value]
    for path in paths:
        if not (isinstance(path, str) and path and min(path) >= " "):
            raise GeneratorError(f"In {key}, {path!r} is not a path.")
    # A project that was set up on Windows must work elsewhere too.
    return [os.path.expanduser(path.replace("\\", "/")) for path in paths]
