"""jproto's plugin for pytest: differences by field in a failed `==`, and `grpc_cleanup`.

pytest loads this in every run, so it lies outside the package `jproto`, and imports
nothing of it until messages have compared unequal or the fixture is used.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from io_.grpc.testing import GrpcCleanupRule

_PACKAGES = ("jproto", "protoc_gen_jproto")
_DEEPEST_SEARCH = 3

_failures: dict[object, type[BaseException] | None] = {}
"""What each running test that uses `grpc_cleanup` has raised."""


class _PlainImports:
    """Keeps pytest from rewriting our modules, as it does all that ship with a plugin.

    That would parse and compile them again, in place of the installed bytecode.
    """

    def find_spec(
        self,
        name: str,
        path: Sequence[str] | None = None,
        target: ModuleType | None = None,
    ) -> ModuleSpec | None:
        is_ours = name.partition(".")[0] in _PACKAGES
        return PathFinder.find_spec(name, path, target) if is_ours else None


def pytest_load_initial_conftests(early_config: Any) -> None:
    finder = _PlainImports()
    sys.meta_path.insert(0, finder)

    def remove() -> None:
        if finder in sys.meta_path:
            sys.meta_path.remove(finder)

    early_config.add_cleanup(remove)


@pytest.fixture
def grpc_cleanup(request: Any) -> Iterator[GrpcCleanupRule]:
    """A GrpcCleanupRule: what is registered with it is shut down after the test."""
    from io_.grpc.testing import GrpcCleanupRule

    rule = GrpcCleanupRule()
    _failures[request.node] = None
    yield rule
    rule.__exit__(_failures.pop(request.node))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_makereport(item: object, call: Any) -> None:
    if call.excinfo is not None and item in _failures:
        _failures[item] = call.excinfo.type


def pytest_assertrepr_compare(op: str, left: object, right: object) -> list[str] | None:
    # Until this module is loaded, there are no messages.
    reading = sys.modules.get("jproto._message.reading")
    if op != "==" or reading is None:
        return None
    message = reading.MessageOrBuilder
    if not (_holds(left, message, 0) and _holds(right, message, 0)):
        return None
    from jproto._diff.explanation import explain, name_of

    lines = explain(left, right, "{path}: {actual} != {expected}")
    names = [name_of(side) for side in (left, right)]
    return [" == ".join(names), *lines] if lines else None


def _holds(value: object, message: type, depth: int) -> bool:
    """Whether it is a message, or a list, tuple or map with one."""
    is_map = isinstance(value, dict) or hasattr(type(value), "entrySet")
    if is_map and isinstance(value, Mapping):
        value = list(value.values())
    is_list = isinstance(value, list | tuple) or hasattr(type(value), "listIterator")
    if is_list and isinstance(value, Sequence) and depth < _DEEPEST_SEARCH:
        return any(_holds(item, message, depth + 1) for item in value)
    return isinstance(value, message)
