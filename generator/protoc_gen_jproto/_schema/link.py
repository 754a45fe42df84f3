"""Builds the linked model from the descriptors of a request."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar

from google.protobuf import descriptor_pb2 as pb

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._schema.editions import check_edition
from protoc_gen_jproto._schema.features import Features, file_features
from protoc_gen_jproto._schema.model import (
    Enum,
    EnumValue,
    Field,
    File,
    Message,
    Oneof,
    Rpc,
    Service,
)
from protoc_gen_jproto._schema.shipped import is_shipped

T = TypeVar("T")
Path = tuple[int, ...]

_KINDS = {
    number: name.removeprefix("TYPE_").lower()
    for name, number in pb.FieldDescriptorProto.Type.items()
}


def link(protos: Iterable[pb.FileDescriptorProto], wanted: Iterable[str]) -> list[File]:
    """The files named in `wanted`. `protos` lists each file after its imports."""
    names = dict.fromkeys(map(text, wanted))
    files: dict[str, File] = {}
    types: dict[str, Message | Enum] = {}
    linkers = []
    for proto in protos:
        name = text(proto.name)
        check_edition(proto, name)
        # The comments of the well-known types are Google's text.
        commented = name in names and not is_shipped(name)
        linkers.append(_FileLinker(proto, files, types, commented))
        files[name] = linkers[-1].file
    for linker in linkers:
        linker.resolve()
    return [_find(files, name, "The request") for name in names]


def text(value: str | bytes) -> str:
    """protobuf gives bytes for a string that is not UTF-8; Latin-1 is the likely one."""
    return value if isinstance(value, str) else value.decode("latin-1")


def _find(known: dict[str, T], name: str, user: str) -> T:
    if name not in known:
        raise GeneratorError(
            f"{user} needs {name}, which is not among the descriptors."
        )
    return known[name]


def _is_deprecated(proto: Any) -> bool:
    """A oneof has no such option."""
    return proto.HasField("options") and getattr(proto.options, "deprecated", False)


class _FileLinker:
    def __init__(
        self,
        proto: pb.FileDescriptorProto,
        files: dict[str, File],
        types: dict[str, Message | Enum],
        commented: bool,
    ) -> None:
        name = text(proto.name)
        imports = [_find(files, text(other), name) for other in proto.dependency]
        features = file_features(proto)
        self.file = file = File(proto, name, text(proto.package), features, imports)
        # protoc need not have found these, and no type comes from them.
        file.option_dependencies = [
            files[other]
            for other in map(text, proto.option_dependency)
            if other in files
        ]
        self._types = types
        self._fields: list[Field] = []
        self._comments = {
            tuple(location.path): text(comment)
            for location in (proto.source_code_info.location if commented else ())
            if (comment := location.leading_comments or location.trailing_comments)
        }
        for segment in filter(None, file.package.split(".")):
            self._checked(segment)
        for index, message in enumerate(proto.message_type):
            file.messages.append(self._message(message, None, features, (4, index)))
        for index, enum in enumerate(proto.enum_type):
            file.enums.append(self._enum(enum, None, features, (5, index)))
        for index, field in enumerate(proto.extension):
            file.extensions.append(self._field(field, None, features, (7, index)))

    def resolve(self) -> None:
        """Look up the types that the file names, once every file has declared its own."""
        for index, service in enumerate(self.file.proto.service):
            self.file.services.append(self._service(service, (6, index)))
        for linked in self._fields:
            self._resolve(linked)

    def _checked(self, name: str | bytes) -> str:
        """Names go into code unquoted, and a request need not come from protoc."""
        if not (isinstance(name, str) and name.isascii() and name.isidentifier()):
            raise GeneratorError(f"{self.file.name}: {name!r} is not a valid name.")
        return name

    def _element(
        self, proto: Any, parent: Message | None, path: Path
    ) -> tuple[File, Message | None, str, str, str, bool]:
        name = self._checked(proto.name)
        scope = parent.full_name if parent else self.file.package
        full_name = f"{scope}.{name}" if scope else name
        comment = self._comments.get(path, "")
        return self.file, parent, name, full_name, comment, _is_deprecated(proto)

    def _message(
        self,
        proto: pb.DescriptorProto,
        parent: Message | None,
        outer: Features,
        path: Path,
    ) -> Message:
        features = outer.within(proto)
        message = Message(
            *self._element(proto, parent, path),
            features,
            extendable=bool(proto.extension_range),
            is_map_entry=proto.options.map_entry,
            has_descriptor_accessor=not proto.options.no_standard_descriptor_accessor,
        )
        self._types[f".{message.full_name}"] = message
        oneofs = [
            Oneof(*self._element(oneof, message, (*path, 8, index)), index)
            for index, oneof in enumerate(proto.oneof_decl)
        ]
        for index, field in enumerate(proto.field):
            oneof, scope = None, features
            if field.HasField("oneof_index") and not field.proto3_optional:
                oneof = oneofs[field.oneof_index]
                scope = features.within(proto.oneof_decl[field.oneof_index])
            linked = self._field(field, message, scope, (*path, 2, index), oneof)
            message.fields.append(linked)
            if oneof:
                oneof.fields.append(linked)
        message.oneofs = [oneof for oneof in oneofs if oneof.fields]
        for index, nested in enumerate(proto.nested_type):
            child = self._message(nested, message, features, (*path, 3, index))
            if not child.is_map_entry:
                message.messages.append(child)
        for index, enum in enumerate(proto.enum_type):
            message.enums.append(self._enum(enum, message, features, (*path, 4, index)))
        for index, field in enumerate(proto.extension):
            extension = self._field(field, message, features, (*path, 6, index))
            message.extensions.append(extension)
        return message

    def _enum(
        self,
        proto: pb.EnumDescriptorProto,
        parent: Message | None,
        outer: Features,
        path: Path,
    ) -> Enum:
        values = [
            EnumValue(
                self._checked(value.name),
                value.number,
                self._comments.get((*path, 2, index), ""),
                _is_deprecated(value),
            )
            for index, value in enumerate(proto.value)
        ]
        enum = Enum(*self._element(proto, parent, path), outer.within(proto), values)
        self._types[f".{enum.full_name}"] = enum
        return enum

    def _field(
        self,
        proto: pb.FieldDescriptorProto,
        parent: Message | None,
        outer: Features,
        path: Path,
        oneof: Oneof | None = None,
    ) -> Field:
        features = outer.within(proto)
        kind = _KINDS[proto.type]
        repeated = proto.label == proto.LABEL_REPEATED
        has_presence = not repeated and (
            not features.implicit_presence
            or kind in ("message", "group")
            or proto.HasField("oneof_index")
            or proto.HasField("extendee")
        )
        field = Field(
            *self._element(proto, parent, path),
            proto,
            features,
            proto.number,
            kind,
            repeated,
            has_presence,
            oneof,
        )
        self._fields.append(field)
        return field

    def _resolve(self, field: Field) -> None:
        if field.proto.extendee:
            field.extendee = self._message_named(field.proto.extendee)
        if not field.proto.type_name:
            return
        found = _find(self._types, field.proto.type_name, self.file.name)
        if isinstance(found, Enum):
            field.enum = found
            return
        field.message = found
        in_map = found.is_map_entry or (field.parent and field.parent.is_map_entry)
        if field.features.delimited and not in_map:
            field.kind = "group"

    def _message_named(self, name: str) -> Message:
        found = _find(self._types, name, self.file.name)
        if not isinstance(found, Message):
            raise GeneratorError(f"{self.file.name}: {name} is not a message.")
        return found

    def _service(self, proto: pb.ServiceDescriptorProto, path: Path) -> Service:
        methods = [
            Rpc(
                self._checked(method.name),
                self._comments.get((*path, 2, index), ""),
                self._message_named(method.input_type),
                self._message_named(method.output_type),
                method.client_streaming,
                method.server_streaming,
                method.options.idempotency_level,
                _is_deprecated(method),
            )
            for index, method in enumerate(proto.method)
        ]
        features = self.file.features.within(proto)
        return Service(*self._element(proto, None, path), features, methods)
