"""Recognises the annotations of JUnit 4 and 5."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from protoc_gen_jproto._port.model import Symbol, Type

_ROLES = {
    "Test": "test",
    "ParameterizedTest": "test",
    "RepeatedTest": "test",
    "TestFactory": "test",
    "Before": "before",
    "BeforeEach": "before",
    "After": "after",
    "AfterEach": "after",
    "BeforeClass": "before all",
    "BeforeAll": "before all",
    "AfterClass": "after all",
    "AfterAll": "after all",
    "Ignore": "skip",
    "Disabled": "skip",
}
_WITHOUT_EFFECT = ("DisplayName", "Tag", "Category", "Timeout")
_PORTED = _ROLES.keys() - {"ParameterizedTest", "RepeatedTest", "TestFactory"}


def _own(symbol: Symbol) -> dict[str, Mapping[str, Any]]:
    return {
        name.rpartition(".")[2]: values
        for name, values in symbol.annotations.items()
        if name.startswith("org.junit.")
    }


def role(symbol: Symbol, wanted: str) -> Mapping[str, Any] | None:
    """The values of the annotation that gives `symbol` that role, if it has one."""
    found = (v for name, v in _own(symbol).items() if _ROLES.get(name) == wanted)
    return next(found, None)


def is_test(method: Symbol) -> bool:
    return role(method, "test") is not None


def has_tests(cls: Symbol) -> bool:
    return any(is_test(member) for each in cls.lineage for member in each.members)


def unsupported(symbol: Symbol) -> list[str]:
    """The annotations on it that change how tests run, and have no port."""
    found = []
    for name, values in _own(symbol).items():
        runner = values.get("value")
        if name == "RunWith" and isinstance(runner, Type):
            if runner.simple_name not in ("JUnit4", "BlockJUnit4ClassRunner"):
                found.append(f"@RunWith({runner.simple_name}.class)")
        elif name not in _PORTED and name not in _WITHOUT_EFFECT:
            found.append(f"@{name}")
    return found
