"""Applies the options `rename` and `prefix` to a package."""

from __future__ import annotations

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._options import Options
from protoc_gen_jproto._python.identifiers import escaped_package, is_java_identifier


def python_package(package: str, options: Options, file_name: str) -> str:
    """Where the classes of the Java package `package` go."""
    if package and not all(map(is_java_identifier, package.split("."))):
        raise GeneratorError(f"{file_name}: {package!r} is not a package name.")
    matches = [r for r in options.renames if f"{package}.".startswith(f"{r[0]}.")]
    if matches:
        old, new = max(matches, key=lambda rename: len(rename[0]))
        package = new + package.removeprefix(old)
    return escaped_package(f"{options.prefix}.{package}")
