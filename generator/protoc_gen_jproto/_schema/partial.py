"""Links descriptors whose imports are not all at hand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from google.protobuf import descriptor_pb2 as pb

from protoc_gen_jproto._schema.link import link, text
from protoc_gen_jproto._schema.model import File

_Scope = pb.FileDescriptorProto | pb.DescriptorProto


def link_partial(
    protos: Sequence[pb.FileDescriptorProto],
    spares: Mapping[str, pb.FileDescriptorProto],
) -> list[File]:
    """`protos`, linked, without their `dependencies`.

    A type that none declares comes from `spares`, which are by type, or else is empty.
    """
    files = {text(proto.name): proto for proto in protos}
    known = {name for proto in protos for name in declared_types(proto)}
    unread = list(protos)
    for proto in unread:
        for name, is_enum in _named_types(proto):
            if name not in known:
                holder = spares.get(name)
                if holder is None or text(holder.name) in files:
                    holder = _stand_in(name, is_enum, proto)
                files[text(holder.name)] = holder
                known.update(declared_types(holder))
                unread.append(holder)
    # A later declaration hides an earlier one, and `protos` must win.
    detached = map(_without_imports, reversed(files.values()))
    return link(detached, [text(proto.name) for proto in protos])


def declared_types(file: pb.FileDescriptorProto) -> Iterator[str]:
    """As a field would name each of its messages and enums."""
    for prefix, scope in _scopes(file):
        yield from (f"{prefix}.{kind.name}" for kind in _messages(scope))
        yield from (f"{prefix}.{kind.name}" for kind in scope.enum_type)


def _messages(scope: _Scope) -> Iterable[pb.DescriptorProto]:
    is_file = isinstance(scope, pb.FileDescriptorProto)
    return scope.message_type if is_file else scope.nested_type  # type: ignore[union-attr]


def _scopes(file: pb.FileDescriptorProto) -> list[tuple[str, _Scope]]:
    scopes: list[tuple[str, _Scope]] = [(file.package and f".{file.package}", file)]
    for prefix, scope in scopes:
        scopes += [(f"{prefix}.{inner.name}", inner) for inner in _messages(scope)]
    return scopes


def _named_types(file: pb.FileDescriptorProto) -> Iterator[tuple[str, bool]]:
    """Each name, and whether it is an enum's."""
    for _, scope in _scopes(file):
        fields = scope.field if isinstance(scope, pb.DescriptorProto) else ()
        for field in (*fields, *scope.extension):
            if field.type_name:
                yield field.type_name, field.type == field.TYPE_ENUM
            if field.extendee:
                yield field.extendee, False
    for service in file.service:
        for rpc in service.method:
            yield from ((rpc.input_type, False), (rpc.output_type, False))


def _stand_in(
    name: str, is_enum: bool, user: pb.FileDescriptorProto
) -> pb.FileDescriptorProto:
    package, _, simple_name = name.removeprefix(".").rpartition(".")
    # An enum is most likely open if those of the file that uses it are.
    syntax = "proto2" if user.syntax in ("", "proto2") else "proto3"
    file = pb.FileDescriptorProto(name=name, package=package, syntax=syntax)
    if is_enum:
        file.enum_type.add(name=simple_name).value.add(name=f"{simple_name}_0")
    else:
        file.message_type.add(name=simple_name)
    return file


def _without_imports(proto: pb.FileDescriptorProto) -> pb.FileDescriptorProto:
    copy = pb.FileDescriptorProto()
    copy.CopyFrom(proto)
    copy.ClearField("dependency")
    return copy
