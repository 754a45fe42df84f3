"""Names a class from where it is used, and imports it."""

from __future__ import annotations

from protoc_gen_jproto._port.decide.lookup import entry
from protoc_gen_jproto._port.decide.origins import Origin, python_name
from protoc_gen_jproto._port.model import Symbol
from protoc_gen_jproto._port.write.context import Context
from protoc_gen_jproto._port.write.templates import fill_type
from protoc_gen_jproto._port.write.todos import missing


def class_name(cx: Context, cls: Symbol, *, for_checkers: bool = False) -> str:
    """A name `for_checkers` stands in an annotation, and is never evaluated."""
    origins = cx.plan.origins
    origin = origins.of(cls)
    if origin is Origin.PORTED:
        return _ported(cx, cls, for_checkers)
    if origin is Origin.BINDING:
        return _imported(cx, cls, origins.placed_package(cls))
    if origin is Origin.RUNTIME and origins.in_runtime(cls):
        return _imported(cx, cls, origins.package(cls))
    if python := entry(cls).python:
        return fill_type(cx, python)
    raise missing(origins, cls)


def _ported(cx: Context, cls: Symbol, for_checkers: bool) -> str:
    if cls.nesting in ("LOCAL", "ANONYMOUS"):
        return cx.variable(cls).text
    unit = cx.plan.origins.units.get(cls.top)
    in_module = cx.plan.nesting[unit].names if unit else {}
    if cls.owner and cls not in in_module:
        return f"{_ported(cx, cls.owner, for_checkers)}.{python_name(cls.name)}"
    name = in_module.get(cls) or python_name(cls.name)
    if unit is cx.unit:
        return name
    module = cx.plan.origins.module(cls.top)
    is_needed_now = cx.function.parent is None and not for_checkers
    at_top = is_needed_now or cx.plan.imports.is_at_top(cx.unit, cls.top)
    if not (at_top or for_checkers):
        cx.late_imports.add((module, name))
    return cx.imports.name(module, name, at_top=at_top)


def _imported(cx: Context, cls: Symbol, package: str) -> str:
    """As the Java file has it: a nested class that it imports is imported."""
    name = python_name(cls.name)
    if cls.owner is None:
        return cx.imports.name(package or name, name)
    module = f"{package}.{python_name(cls.owner.name)}".lstrip(".")
    is_wanted = cls.owner.owner is None and cx.source.imports(cls.qualified)
    if is_wanted and cx.imports.is_free(module, name):
        return cx.imports.name(module, name)
    return f"{_imported(cx, cls.owner, package)}.{name}"
