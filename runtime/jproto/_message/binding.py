"""Puts the core's accessors in the place of a generated class's `def`s, on first use."""

from __future__ import annotations

from types import FunctionType, SimpleNamespace
from typing import Any

from jproto._core import building, operations
from jproto._message import enums
from jproto._message.message_type import MessageType


def name_cases(message_type: MessageType) -> None:
    """Tell each field of a oneof which enum its `get...Case` gives."""
    for member in list(vars(message_type.message_class).values()):
        if enums.is_case_enum(member):
            cases = enums.tables_of(member)[0]
            for field in filter(None, map(message_type.by_number.get, cases)):
                field.cases, field.case = cases, cases[field.number]


def bind(message_type: MessageType) -> None:
    message_class, builder_class = (
        message_type.message_class,
        message_type.builder_class,
    )
    # The last base is the OrBuilder, which has the getters.
    for cls in (message_class.__bases__[-1], builder_class):
        bind_accessors(cls, message_type)

    def build(self: Any) -> Any:
        """The message, if it has all its required fields."""
        if not isinstance(self, builder_class):
            raise TypeError(f"Expected a {builder_class.__qualname__}, not {self!r}")
        return building.build(self)

    # Named by its public path, so that it can be pickled.
    build.__module__ = builder_class.__module__
    build.__qualname__ = f"{builder_class.__qualname__}.build"
    build.__annotations__ = {"return": message_class}
    # A test may have patched either before this first use.
    if "build" not in vars(builder_class):
        builder_class.build = operations.bind_build(build, message_type)
    if "newBuilder" not in vars(message_class):
        message_class.newBuilder = operations.Starter(message_type).newBuilder


def bind_accessors(cls: type, message_type: MessageType) -> None:
    for name, declared in list(vars(cls).items()):
        if type(declared) is FunctionType:
            if (accessor := _accessor(declared, message_type)) is not None:
                setattr(cls, name, accessor)


def _accessor(declared: FunctionType, message_type: MessageType) -> Any:
    """For a `def` whose one line is `return _rt.operation(self, "field", ...)`."""
    code = declared.__code__
    if len(code.co_names) != 2 or code.co_names[0] != "_rt" or code.co_freevars:
        return None
    operation: Any = getattr(declared.__globals__.get("_rt"), code.co_names[1], None)
    if not hasattr(operation, "bind"):
        return None
    # Running it on a stand-in for the runtime shows which field it names.
    stand_in = SimpleNamespace(**{code.co_names[1]: _field_named})
    name = FunctionType(code, {"_rt": stand_in})(*[None] * code.co_argcount)
    return operation.bind(declared, message_type, name)


def _field_named(target: None, name: str, /, *arguments: None) -> str:
    return name
