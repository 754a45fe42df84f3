"""One run of the generator, as the command line or pyproject.toml describes it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._options import USAGE, Options, parse_options


@dataclass(frozen=True)
class Target:
    paths: Sequence[str]
    """Files, folders, archives, patterns, or names under an include root."""
    out: Path
    includes: Sequence[str]
    """Folders, descriptor sets, archives, or patterns."""
    options: Options
    base: Path = Path()
    """The folder that `paths` and `includes` are relative to."""
    protoc: str | None = None
    """A program to run in place of the protoc in grpcio-tools."""
    include_imports: bool = False
    """Whether to generate what the schemas import, at any remove, too."""


def plugin_options(settings: Mapping[str, object], raw: Sequence[str] = ()) -> Options:
    """The options among `settings`, and those in protoc's spelling in `raw`."""
    items = [item for name in USAGE for item in _items(name, settings.get(name))]
    return parse_options(",".join([*items, *raw]))


def _items(name: str, setting: object) -> Iterator[str]:
    if isinstance(setting, dict) and name == "rename":
        setting = list(_renames(setting))
    for value in setting if isinstance(setting, list) else [setting]:
        if value is None or value is False:
            continue
        if value is True and name == "grpc":
            yield name
        elif isinstance(value, str) and "," not in value:
            yield f"{name}={value}"
        else:
            raise GeneratorError(
                f"The option {name} cannot be {value!r}: use {USAGE[name]}."
            )


def _renames(table: dict[str, object], outer: str = "") -> Iterator[object]:
    for old, new in table.items():
        if isinstance(new, dict):  # TOML nests a dotted key that has no quotes.
            yield from _renames(new, f"{outer}{old}.")
        else:
            yield f"{outer}{old}:{new}" if isinstance(new, str) else new
