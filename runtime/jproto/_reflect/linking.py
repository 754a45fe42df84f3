"""Links the descriptors of a generated file, whose type names are all absolute."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from jproto._lang import IllegalStateException
from jproto._reflect.field_types import TYPE_BY_NUMBER, Type

if TYPE_CHECKING:
    from jproto._reflect.enum import EnumDescriptor
    from jproto._reflect.field import FieldDescriptor
    from jproto._reflect.file import FileDescriptor
    from jproto._reflect.message import Descriptor
    from jproto._reflect.service import ServiceDescriptor


def link_services(services: Iterable[ServiceDescriptor]) -> None:
    for service in services:
        for method in service._methods:
            method._input_type = _message_named(service._file, method._pb.input_type)
            method._output_type = _message_named(service._file, method._pb.output_type)


def link_fields(scope: Descriptor | None, fields: Iterable[FieldDescriptor]) -> None:
    for field in fields:
        pb, file, owner = field._pb, field._file, scope
        if field._extension or owner is None:
            owner = _message_named(file, pb.extendee)
        type_name = pb.type_name
        if not type_name:
            field._link(owner, None, None)
        elif TYPE_BY_NUMBER[pb.type] is Type.ENUM:
            field._link(owner, None, _enum_named(file, type_name))
        else:
            field._link(owner, _message_named(file, type_name), None)


def _message_named(user: FileDescriptor, absolute_name: str) -> Descriptor:
    for file in user._visible:
        if message := file._message_named(absolute_name[1:]):
            return message
    raise _out_of_step(user, absolute_name)


def _enum_named(user: FileDescriptor, absolute_name: str) -> EnumDescriptor:
    for file in user._visible:
        if enum := file._enum_named(absolute_name[1:]):
            return enum
    raise _out_of_step(user, absolute_name)


def _out_of_step(user: FileDescriptor, absolute_name: str) -> IllegalStateException:
    return IllegalStateException(
        f"{user._name} uses {absolute_name[1:]}, which the bindings of its imports "
        "do not define. Generate them again from one version of the schemas."
    )
