"""`FileDescriptor.buildFrom`: checks and links a file that protoc has not seen."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from jproto._lang import IllegalArgumentException
from jproto._reflect.enum import EnumDescriptor
from jproto._reflect.errors import invalid
from jproto._reflect.features import EDITION_2026, EDITION_PROTO2
from jproto._reflect.field import FieldDescriptor
from jproto._reflect.field_types import TYPE_BY_NUMBER, JavaType, Type
from jproto._reflect.message import Descriptor
from jproto._reflect.protos import DescriptorProtos
from jproto._reflect.symbols import Symbols

if TYPE_CHECKING:
    from jproto._reflect.file import FileDescriptor


def check_and_link(file: FileDescriptor, allow_unknown: bool) -> None:
    _check_public_dependencies(file, allow_unknown)
    checker = _Checker(Symbols(file, allow_unknown))
    checker.define_file(file)
    checker.link_file(file)
    _check_edition(file.toProto())
    checker.check_message_sets()


def _check_edition(proto: DescriptorProtos.FileDescriptorProto) -> None:
    edition = proto.getEdition()
    if proto.getSyntax() != "editions" or edition.name() == "EDITION_UNSTABLE":
        return
    if edition.getNumber() < EDITION_PROTO2:
        limit = "lower than the minimum supported edition EDITION_PROTO2"
    elif edition.getNumber() > EDITION_2026:
        limit = "greater than the maximum supported edition EDITION_2026"
    else:
        return
    raise IllegalArgumentException(f"Edition {edition} is {limit}!")


def _check_public_dependencies(file: FileDescriptor, allow_unknown: bool) -> None:
    names = file._pb.dependency
    given = {dependency._name for dependency in file._dependencies}
    for index in file._pb.public_dependency:
        if not 0 <= index < len(names):
            raise invalid(file, "Invalid public dependency index.")
        if names[index] not in given and not allow_unknown:
            raise invalid(file, f"Invalid public dependency: {names[index]}")


class _Checker:
    """Defines every name first, since a type may be used before it is declared."""

    def __init__(self, symbols: Symbols) -> None:
        self._symbols = symbols
        self._items: list[FieldDescriptor] = []

    def define_file(self, file: FileDescriptor) -> None:
        for message in file.getMessageTypes():
            self._define_message(message)
        for enum in file.getEnumTypes():
            self._define_enum(enum)
        for service in file.getServices():
            for method in service.getMethods():
                self._symbols.define(method)
            self._symbols.define(service)
        for extension in file.getExtensions():
            self._define_field(extension)

    def _define_message(self, message: Descriptor) -> None:
        for nested in message.getNestedTypes():
            self._define_message(nested)
        for enum in message.getEnumTypes():
            self._define_enum(enum)
        for field in (*message.getFields(), *message.getExtensions()):
            self._define_field(field)
        real_oneofs = message.getRealOneofs()
        if real_oneofs and real_oneofs[-1].getIndex() >= len(real_oneofs):
            raise invalid(message, "Synthetic oneofs must come last.")
        self._symbols.define(message)

    def _define_enum(self, enum: EnumDescriptor) -> None:
        if not enum.getValues():
            raise invalid(enum, "Enums must contain at least one value.")
        for value in enum.getValues():
            self._symbols.define(value)
        self._symbols.define(enum)

    def _define_field(self, field: FieldDescriptor) -> None:
        problem = _declaration_problem(field)
        if problem:
            raise invalid(field, problem)
        self._symbols.define(field)

    def link_file(self, file: FileDescriptor) -> None:
        for message in file.getMessageTypes():
            self._link_message(message)
        resolve = self._symbols.resolve_message
        for service in file.getServices():
            for method in service.getMethods():
                method._input_type = resolve(method._pb.input_type, method)
                method._output_type = resolve(method._pb.output_type, method)
        for extension in file.getExtensions():
            self._link_extension(extension)

    def _link_message(self, message: Descriptor) -> None:
        for nested in message.getNestedTypes():
            self._link_message(nested)
        for field in message.getFields():
            self._link_field(field, message)
        for extension in message.getExtensions():
            self._link_extension(extension)
        for first, field in pairwise(sorted(message.getFields())):
            if first._number == field._number:
                raise invalid(
                    field,
                    f"Field number {field._number} has already been used in "
                    f'"{message._full_name}" by field "{first._name}".',
                )

    def _link_extension(self, field: FieldDescriptor) -> None:
        extended = self._symbols.resolve_message(field._pb.extendee, field)
        if not extended.isExtensionNumber(field._number):
            raise invalid(
                field,
                f'"{extended._full_name}" does not declare {field._number} '
                "as an extension number.",
            )
        self._link_field(field, extended)
        if extended._message_set:
            self._items.append(field)

    def check_message_sets(self) -> None:
        for field in self._items:
            if not (field.isOptional() and field.getType() is Type.MESSAGE):
                raise invalid(
                    field,
                    "Extensions of MessageSets may not be required or repeated messages.",
                )

    def _link_field(self, field: FieldDescriptor, owner: Descriptor) -> None:
        target = self._named_type(field)
        if isinstance(target, Descriptor):
            if field.hasDefaultValue():
                raise invalid(field, "Messages can't have default values.")
            field._link(owner, target, None)
        else:
            field._link(owner, None, target)
        if field._pb.options.packed and not field.isPackable():
            raise invalid(
                field,
                "[packed = true] can only be specified for repeated primitive fields.",
            )
        if field.hasDefaultValue():
            if field.isRepeated():
                raise invalid(field, "Repeated fields cannot have default values.")
            # Parsing it is the check.
            field.getDefaultValue()

    def _named_type(self, field: FieldDescriptor) -> Descriptor | EnumDescriptor | None:
        pb = field._pb
        declared = TYPE_BY_NUMBER[pb.type].getJavaType() if pb.has("type") else None
        primitive = declared not in (None, JavaType.MESSAGE, JavaType.ENUM)
        if not pb.has("type_name"):
            if declared is None:
                raise invalid(field, "Field has neither type nor type_name.")
            if not primitive:
                raise invalid(
                    field, "Field with message or enum type missing type_name."
                )
            return None
        name = pb.type_name
        probably_enum = declared is JavaType.ENUM or field.hasDefaultValue()
        target = self._symbols.resolve(name, field, probably_enum=probably_enum)
        if primitive:
            raise invalid(field, "Field with primitive type has type_name.")
        if declared is JavaType.MESSAGE and not isinstance(target, Descriptor):
            raise invalid(field, f'"{name}" is not a message type.')
        if declared is JavaType.ENUM and not isinstance(target, EnumDescriptor):
            raise invalid(field, f'"{name}" is not an enum type.')
        return target


def _declaration_problem(field: FieldDescriptor) -> str | None:
    pb = field._pb
    if field._number <= 0:
        return "Field numbers must be positive integers."
    if field._extension:
        if not pb.has("extendee"):
            return "FieldDescriptorProto.extendee not set for extension field."
        if pb.has("oneof_index"):
            return "FieldDescriptorProto.oneof_index set for extension field."
    elif pb.has("extendee"):
        return "FieldDescriptorProto.extendee set for non-extension field."
    elif pb.has("oneof_index") and field._oneof is None:
        message = field._parent._name
        return f"FieldDescriptorProto.oneof_index is out of range for type {message}"
    return None
