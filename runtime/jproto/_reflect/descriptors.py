"""`Descriptors`, the class in which Java nests the descriptor classes."""

from typing import TypeAlias

from jproto._lang import JavaObject
from jproto._reflect import enum, errors, field, file, generic, message, oneof, service
from jproto._reflect.enum import EnumDescriptor as EnumDescriptor
from jproto._reflect.enum import EnumValueDescriptor as EnumValueDescriptor
from jproto._reflect.errors import (
    DescriptorValidationException as DescriptorValidationException,
)
from jproto._reflect.field import FieldDescriptor as FieldDescriptor
from jproto._reflect.file import FileDescriptor as FileDescriptor
from jproto._reflect.generic import GenericDescriptor as GenericDescriptor
from jproto._reflect.message import Descriptor as Descriptor
from jproto._reflect.oneof import OneofDescriptor as OneofDescriptor
from jproto._reflect.service import MethodDescriptor as MethodDescriptor
from jproto._reflect.service import ServiceDescriptor as ServiceDescriptor


class Descriptors(JavaObject):
    """Descriptions of a schema's files, messages, fields, enums and services."""

    __module__ = generic.PUBLIC_MODULE

    Descriptor: TypeAlias = message.Descriptor
    DescriptorValidationException: TypeAlias = errors.DescriptorValidationException
    EnumDescriptor: TypeAlias = enum.EnumDescriptor
    EnumValueDescriptor: TypeAlias = enum.EnumValueDescriptor
    FieldDescriptor: TypeAlias = field.FieldDescriptor
    FileDescriptor: TypeAlias = file.FileDescriptor
    GenericDescriptor: TypeAlias = generic.GenericDescriptor
    MethodDescriptor: TypeAlias = service.MethodDescriptor
    OneofDescriptor: TypeAlias = oneof.OneofDescriptor
    ServiceDescriptor: TypeAlias = service.ServiceDescriptor
