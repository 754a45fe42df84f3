"""The plugin's options."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._python.identifiers import is_java_identifier

USAGE = {
    "api": "api=java|javacpp",
    "prefix": "prefix=PKG",
    "rename": "rename=OLD:NEW",
    "runtime_alias": "runtime_alias=PKG",
    "package": "package=PKG",
    "format": "format=black",
    "grpc": "grpc",
}
_REPEATABLE = ("rename", "runtime_alias")


@dataclass(frozen=True)
class Options:
    api: str = "java"
    prefix: str = ""
    renames: tuple[tuple[str, str], ...] = ()
    runtime_aliases: tuple[str, ...] = ()
    package: str = ""
    black: bool = False
    grpc: bool = False


def parse_options(parameter: str) -> Options:
    """Read protoc's parameter, such as `prefix=gen,grpc`."""
    given = _by_name(filter(None, map(str.strip, parameter.split(","))))
    single = {name: values[0] for name, values in given.items()}
    options = Options(
        api=_choice("api", single.get("api", "java"), "java", "javacpp"),
        prefix=_package("prefix", single["prefix"]) if "prefix" in single else "",
        renames=_renames(given.get("rename", ())),
        runtime_aliases=tuple(
            _package("runtime_alias", name) for name in given.get("runtime_alias", ())
        ),
        package=_package("package", single["package"]) if "package" in single else "",
        black="format" in single and bool(_choice("format", single["format"], "black")),
        grpc=_choice("grpc", single.get("grpc", "false") or "true", "true", "false")
        == "true",
    )
    if options.package and options.api != "javacpp":
        raise GeneratorError(
            "The option package needs api=javacpp. With api=java, use prefix or rename."
        )
    if options.grpc and options.api != "java":
        raise GeneratorError("The option grpc needs api=java.")
    return options


def _by_name(items: Iterable[str]) -> dict[str, list[str]]:
    given: dict[str, list[str]] = {}
    for item in items:
        name, _, value = map(str.strip, item.partition("="))
        if name not in USAGE:
            known = ", ".join(USAGE.values())
            raise GeneratorError(f"Unknown option {name!r}. The options are: {known}.")
        values = given.setdefault(name, [])
        if value not in values:
            values.append(value)
        if len(values) > 1 and name not in _REPEATABLE:
            raise GeneratorError(
                f"The option {name} is given twice: {values[0]!r} and {value!r}."
            )
    return given


def _choice(name: str, value: str, *allowed: str) -> str:
    if value not in allowed:
        raise GeneratorError(
            f"The option {name} cannot be {value!r}: use {USAGE[name]}."
        )
    return value


def _package(name: str, value: str) -> str:
    if not all(map(is_java_identifier, value.split("."))):
        raise GeneratorError(
            f"In the option {USAGE[name]}, {value!r} is not a package name."
        )
    return value


def _renames(values: Iterable[str]) -> tuple[tuple[str, str], ...]:
    renames: dict[str, str] = {}
    for value in values:
        old, colon, new = value.partition(":")
        if not colon:
            raise GeneratorError(f"The option rename={value} needs the form OLD:NEW.")
        if old in renames:
            raise GeneratorError(f"The package {old} is renamed twice.")
        renames[_package("rename", old)] = _package("rename", new)
    return tuple(renames.items())
