"""What the rest of the runtime needs of descriptors, beyond Java's public methods."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from jproto._java.lists import FixedList
from jproto._reflect.declarations import Declaration
from jproto._reflect.descriptors import Descriptor, FieldDescriptor, FileDescriptor
from jproto._reflect.enum import EnumDescriptor, EnumValueDescriptor
from jproto._reflect.features import EDITION_PROTO2
from jproto._reflect.linking import link_fields

_JSON_OPTION = 998


def generated_file(
    serialized: bytes,
    dependencies: Sequence[FileDescriptor],
    extensions: Callable[[], Iterable[Any]],
    module: str,
    is_plain: bool,
) -> FileDescriptor:
    """Build a file that protoc has checked, and whose type names are all absolute."""
    file = FileDescriptor(serialized, dependencies)
    file._generated_extensions, file._module = extensions, module
    by_name = {dependency._name: dependency for dependency in dependencies}
    file._dependencies = FixedList(filter(None, map(by_name.get, file._pb.dependency)))
    file._plain = is_plain
    link_fields(None, file._extensions)
    return file


def is_plain(file: FileDescriptor) -> bool:
    """True only if none of its types reaches a required field or an extension range."""
    return file._plain


def attachments(descriptor: Descriptor | FieldDescriptor) -> dict[Any, Any]:
    """A place for what others work out about a type or an extension, which dies with it."""
    return descriptor._attachments


def declaration_of(descriptor: FieldDescriptor | FileDescriptor) -> Declaration:
    return descriptor._pb


def is_proto2(file: FileDescriptor) -> bool:
    return file._edition == EDITION_PROTO2


def verifies_utf8(field: FieldDescriptor) -> bool:
    """By the feature that all languages share. Java may check more."""
    return field._features.verify_utf8


def is_map_entry(descriptor: Descriptor) -> bool:
    return descriptor._map_entry


def is_message_set(descriptor: Descriptor) -> bool:
    return descriptor._message_set


def is_group_like(field: FieldDescriptor) -> bool:
    """Whether the field is declared as proto2's `group` would declare it."""
    group = field._message_type
    return (
        group is not None
        and field._type is FieldDescriptor.Type.GROUP
        and group._name.lower() == field._name
        and group._parent is field._parent
    )


def is_named_by_its_type(extension: FieldDescriptor) -> bool:
    return extension._is_named_by_its_type()


def custom_json_names(enum: EnumDescriptor) -> dict[EnumValueDescriptor, str]:
    """From `(pb.enumvalue.json).string`, unless that option is an unknown field."""
    return {
        value: pb.options.json.string
        for value, pb in zip(enum.getValues(), enum._pb.value, strict=True)
        if pb.has("options")
        and pb.options.json.has("string")
        and not value.getOptions().getUnknownFields().hasField(_JSON_OPTION)
    }


def find_by_custom_json_name(
    enum: EnumDescriptor, name: str
) -> EnumValueDescriptor | None:
    file, key = enum._file, (enum, "json")
    by_name: dict[str, EnumValueDescriptor] | None = file._published.get(key)
    if by_name is None:
        names = custom_json_names(enum)
        by_name = file._publish(key, {text: value for value, text in names.items()})
    return by_name.get(name)


def closed_numbers_in_cpp(field: FieldDescriptor) -> frozenset[int] | None:
    """The numbers that a closed enum accepts in C++; None if all are."""
    enum, file = field.getEnumType(), field.getFile()
    legacy = is_proto2(file)
    for scope in (file, field):
        cpp = declaration_of(scope).options.features.cpp
        legacy = cpp.legacy_closed_enum if cpp.has("legacy_closed_enum") else legacy
    if legacy or enum.isClosed():
        return frozenset(value.getNumber() for value in enum.getValues())
    return None
