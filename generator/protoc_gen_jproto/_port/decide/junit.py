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
_RUNNERS = ("JUnit4", "BlockJUnit4ClassRunner", "Parameterized")
_SOURCES = ("CsvSource", "EnumSource", "MethodSource", "ValueSource")
# Python's times are not Java's, so limits on them are left out.
_WITHOUT_EFFECT = ("DisplayName", "Tag", "Category", "Timeout")
_PORTED = {*_ROLES, *_SOURCES, "Parameter", "Parameters"} - {
    "RepeatedTest",
    "TestFactory",
}
# In Python these are context managers.
_RULES = ("io.grpc.testing.GrpcCleanupRule", "org.junit.rules.TemporaryFolder")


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
    members = (member for each in cls.lineage for member in each.members)
    return any(is_test(member) or is_nested(member) for member in members)


def is_nested(cls: Symbol) -> bool:
    return "Nested" in _own(cls)


def is_parameterized(method: Symbol) -> bool:
    return "ParameterizedTest" in _own(method)


def sources(method: Symbol) -> dict[str, Mapping[str, Any]]:
    """The annotations that give a parameterized test its cases."""
    return {name: values for name, values in _own(method).items() if name in _SOURCES}


def may_pass_null(method: Symbol) -> bool:
    return not sources(method).keys() <= {"EnumSource", "ValueSource"}


def cases_of(cls: Symbol) -> Symbol | None:
    """The method with the cases for which JUnit 4's `Parameterized` runs a class."""
    runners = (_own(each).get("RunWith", {}).get("value") for each in cls.lineage)
    runner = next(filter(None, runners), None)
    if not isinstance(runner, Type) or runner.simple_name != "Parameterized":
        return None
    members = (member for each in cls.lineage for member in each.members)
    return next((each for each in members if "Parameters" in _own(each)), None)


def injected(cls: Symbol) -> list[Symbol]:
    """The fields or the constructor's parameters that take a case, in its order."""
    members = (member for each in cls.lineage for member in each.members)
    fields = [each for each in members if "Parameter" in _own(each)]
    fields.sort(key=lambda each: _own(each)["Parameter"].get("value", 0))
    return fields or list(cls.members_of_kind("CONSTRUCTOR")[0].parameters)


def is_rule(field: Symbol) -> bool:
    return "Rule" in _own(field) and field.type.name in _RULES


def is_temporary_folder(field: Symbol) -> bool:
    return "TempDir" in _own(field) and field.is_field and not field.is_static


def unsupported(symbol: Symbol) -> list[str]:
    """The annotations on it that change how tests run, and have no port."""
    if is_rule(symbol) or is_temporary_folder(symbol):
        return []
    found = []
    if role(symbol, "test") is not None and symbol.parameters:
        found += [] if is_parameterized(symbol) else ["A test's parameter"]
    for name, values in _own(symbol).items():
        runner = values.get("value")
        if name == "RunWith" and isinstance(runner, Type):
            if runner.simple_name not in _RUNNERS:
                found.append(f"@RunWith({runner.simple_name}.class)")
        elif name not in _PORTED and name not in _WITHOUT_EFFECT:
            found.append(f"@{name}")
    return found
