"""All that level-2 bindings of `api=javacpp` use of the runtime."""

from collections.abc import Callable
from typing import Any

from jproto._class_modules import LazyModule
from jproto._cpp import children, strings
from jproto._cpp.accessors import (
    Operation,
    add,
    add_child,
    add_string,
    clear,
    clear_oneof,
    count,
    get,
    get_case,
    get_child,
    get_child_item,
    get_item,
    get_map,
    get_string,
    get_string_item,
    has,
    mutable_child,
    mutable_map,
    set_item,
    set_string,
    set_value,
)
from jproto._cpp.arrays import BytePointer, Text
from jproto._cpp.constants import Constant, shared
from jproto._cpp.enums import Enum
from jproto._cpp.files import File
from jproto._cpp.generated import Message
from jproto._cpp.message import cell_under
from jproto._lang import ABSENT

__all__ = [
    "ABSENT",
    "BytePointer",
    "Constant",
    "Enum",
    "File",
    "LazyModule",
    "Message",
    "Text",
    "add",
    "add_child",
    "add_string",
    "clear",
    "clear_oneof",
    "count",
    "get",
    "get_case",
    "get_child",
    "get_child_item",
    "get_item",
    "get_map",
    "get_string",
    "get_string_item",
    "has",
    "mutable_child",
    "mutable_map",
    "set_item",
    "set_string",
    "set_value",
    "shared",
    "adopt",
    "adopt_string",
    "mutable_string",
    "mutable_string_item",
    "release",
    "release_string",
    "set_string_item",
]


def _by_name(run: Callable[..., Any], *, like: Operation) -> Callable[..., Any]:
    """A rare operation, on the fields that `like` suits. Its `def` is not replaced."""

    def operation(pointer: Any, name: str, /, *arguments: Any, **named: Any) -> Any:
        return run(cell_under(pointer), like.field(pointer, name), *arguments, **named)

    return operation


adopt = _by_name(children.adopt, like=get_child)
release = _by_name(children.release, like=get_child)
adopt_string = _by_name(strings.adopt_string, like=get_string)
release_string = _by_name(strings.release_string, like=get_string)
mutable_string = _by_name(strings.mutable_string, like=get_string)
mutable_string_item = _by_name(strings.mutable_string, like=get_string_item)
set_string_item = _by_name(strings.set_string_item, like=get_string_item)
