"""All that level-2 bindings and pickles use of the runtime. Once released, it is fixed.

Each accessor's one line calls an operation with its receiver and a field's name, as in
`get(self, "name")`. On first use the core puts its own method in the place of the `def`.
"""

from typing import TypeVar

from jproto._class_modules import LazyModule
from jproto._core.operations import (
    add,
    add_all,
    add_builder,
    builder_list,
    clear,
    clear_oneof,
    contains,
    count,
    count_entries,
    get,
    get_builder,
    get_case,
    get_item,
    get_list,
    get_map,
    get_mutable,
    get_or_builder,
    get_or_builders,
    get_or_default,
    get_or_throw,
    has,
    insert,
    item_builder,
    item_or_builder,
    merge,
    put,
    put_all,
    put_builder,
    remove,
    remove_key,
    set_item,
    set_value,
)
from jproto._deprecation import Deprecated, deprecated
from jproto._java.lists import JavaList
from jproto._java.maps import JavaMap, MutableMapView
from jproto._lang import ABSENT
from jproto._message import packing
from jproto._message.dynamic import default_entry
from jproto._message.enums import EnumLite, LargeEnum, ProtocolMessageEnum, constant
from jproto._message.extensions import (
    ExtendableBuilder,
    ExtendableMessage,
    ExtendableOrBuilder,
    GeneratedExtension,
)
from jproto._message.files import File, GeneratedFile
from jproto._message.generated import GeneratedBuilder, GeneratedMessage
from jproto._message.message import Message
from jproto._message.overloads import also_static, dispatch
from jproto._message.reading import MessageOrBuilder
from jproto._reflect.pickling import restore_file
from jproto._wire.bytestring import ByteString
from jproto._wire.string_list import ProtocolStringList as StringList

__all__ = [
    "ABSENT",
    "ByteString",
    "Default",
    "Deprecated",
    "EnumLite",
    "ExtendableBuilder",
    "ExtendableMessage",
    "ExtendableOrBuilder",
    "File",
    "GeneratedBuilder",
    "GeneratedExtension",
    "GeneratedFile",
    "GeneratedMessage",
    "JavaList",
    "JavaMap",
    "LargeEnum",
    "LazyModule",
    "Message",
    "MessageOrBuilder",
    "MutableMapView",
    "ProtocolMessageEnum",
    "StringList",
    "add",
    "add_all",
    "add_all_numbers",
    "add_builder",
    "add_bytes",
    "add_number",
    "also_static",
    "builder_list",
    "clear",
    "clear_oneof",
    "constant",
    "contains",
    "count",
    "count_entries",
    "default_entry",
    "deprecated",
    "dispatch",
    "get",
    "get_builder",
    "get_bytes",
    "get_case",
    "get_item",
    "get_item_bytes",
    "get_item_number",
    "get_list",
    "get_map",
    "get_mutable",
    "get_mutable_numbers",
    "get_number",
    "get_number_map",
    "get_number_or_default",
    "get_number_or_throw",
    "get_numbers",
    "get_or_builder",
    "get_or_builders",
    "get_or_default",
    "get_or_throw",
    "has",
    "insert",
    "item_builder",
    "item_or_builder",
    "merge",
    "packing",
    "put",
    "put_all",
    "put_all_numbers",
    "put_builder",
    "put_number",
    "remove",
    "remove_key",
    "restore_file",
    "set_bytes",
    "set_item",
    "set_item_number",
    "set_number",
    "set_value",
]

Default = TypeVar("Default")
"""What `getXOrDefault` returns for a missing key; Java code often passes null."""

# Strings as their bytes.
get_bytes = get.converted()
set_bytes = set_value.converted()
get_item_bytes = get_item.converted()
add_bytes = add.converted()

# Open enums as their numbers.
get_number = get.converted()
set_number = set_value.converted()
get_numbers = get_list.converted()
get_item_number = get_item.converted()
add_number = add.converted()
add_all_numbers = add_all.converted()
set_item_number = set_item.converted()
get_number_map = get_map.converted()
get_number_or_default = get_or_default.converted()
get_number_or_throw = get_or_throw.converted()
put_number = put.converted()
put_all_numbers = put_all.converted()
get_mutable_numbers = get_mutable.converted()
