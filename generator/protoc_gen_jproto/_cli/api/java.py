"""The API of a file in the Java flavour, from the tables that generate its code."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache

from protoc_gen_jproto._cli.api.model import Class, Constant, Field, Method, seen_from
from protoc_gen_jproto._grpc import styles
from protoc_gen_jproto._grpc.plan import Descriptor, ServicePlanner
from protoc_gen_jproto._java.enums import EnumClass, case_class, enum_class
from protoc_gen_jproto._java.java_names import generic_services
from protoc_gen_jproto._java.names import Names, Role
from protoc_gen_jproto._java.services import method_names
from protoc_gen_jproto._schema import model as schema

_SCALARS = {
    **dict.fromkeys("int32 uint32 sint32 fixed32 sfixed32".split(), "int"),
    **dict.fromkeys("int64 uint64 sint64 fixed64 sfixed64".split(), "long"),
    **{"bool": "boolean", "bytes": "ByteString", "string": "String"},
    **{"float": "float", "double": "double"},
}
_BOXED = {"int": "Integer"} | {
    name: name.title() for name in ("boolean", "double", "float", "long")
}
# Java's for the names in the tables of accessors and stubs, where they differ.
_IN_JAVA = {
    **dict.fromkeys(("JavaMap", "Mapping", "MutableMapView"), "Map"),
    "bool": "boolean",
    "Builder": "{T}.Builder",
    "Default": "{T}",
    "JavaList": "List",
    "None": "void",
    "ResponseIterator": "Iterator",
    "Self": "Builder",
    **{name: f"{{{name}}}" for name in "K List OrBuilder Req Resp T".split()},
}


class JavaApi:
    def __init__(self, file: schema.File, names: Names) -> None:
        self._file, self._names, self._own = file, names, names.of(file)

    def classes(self, modules: Collection[str]) -> Iterator[Class]:
        """A service has its gRPC classes if their module is among `modules`."""
        file, own = self._file, self._own
        yield Class(own.package, own.outer, constants=self._statics(file.extensions))
        for enum in file.all_enums():
            yield self._enum(enum, enum_class(enum, ""))
        for message in file.all_messages():
            yield from self._message(message)
        for service in generic_services(file):
            yield from self._generic_service(service)
        for service in file.services:
            yield from self._grpc_service(service, modules)

    def _class(self, element: schema.Element) -> Class:
        role = Role.CASE if isinstance(element, schema.Oneof) else Role.TYPE
        name, top = self._names.symbol(element, role).dotted, element
        while top.parent:
            top = top.parent
        assert isinstance(top, schema.Message | schema.Enum | schema.Service)
        if top.features.java_nested:
            name = f"{self._own.outer}.{name}"
        return Class(self._own.package, name, element.full_name)

    def _type(self, element: schema.Element, role: Role = Role.TYPE) -> str:
        package = self._names.of(element.file).package
        name = self._names.symbol(element, role).dotted
        return seen_from(self._own.package, package, name)

    def _types(self, member: schema.Field | schema.Oneof) -> dict[str, str]:
        """The placeholders of the accessor table."""
        if isinstance(member, schema.Oneof):
            return {"T": self._type(member, Role.CASE)}
        if member.is_map:
            key, value = member.entry
            return self._types(value) | {"K": _SCALARS[key.kind]}
        named = member.message or member.enum
        types = {"T": self._type(named) if named else _SCALARS[member.kind]}
        if member.message:
            types["OrBuilder"] = self._type(member.message, Role.OR_BUILDER)
        return types | {"List": _spelled("JavaList[{T}]", types)}

    def _message(self, message: schema.Message) -> Iterator[Class]:
        """Without its OrBuilder, which has the same getters."""
        described = self._class(message)
        described.constants = self._statics(message.extensions, message.fields)
        builder = Class(described.package, f"{described.name}.Builder")
        current = None
        for name, member, accessor in self._own.accessors[message]:
            if member is not current:
                current, types = member, self._types(member)
                field = Field.of(member) if isinstance(member, schema.Field) else None
            parameters = tuple(_spelled(p[1], types) for p in accessor.parameters)
            returns = _spelled(accessor.returns, types)
            forms = [parameters, *[("int", *parameters)] * accessor.indexed_overload]
            (builder if accessor.on_builder else described).methods += (
                Method(name, form, returns, accessor.name, field) for form in forms
            )
        yield from (described, builder)
        for oneof in message.oneofs:
            yield self._enum(oneof, case_class(oneof, ""))

    def _statics(
        self, extensions: Sequence[schema.Field], fields: Sequence[schema.Field] = ()
    ) -> dict[str, Constant]:
        members = self._own.members
        constants = {
            members[Role.NUMBER, field]: Constant("int", field.number)
            for field in (*fields, *extensions)
        }
        for field in extensions:
            assert field.extendee is not None
            value = self._types(field)["List" if field.repeated else "T"]
            kind = _generic("GeneratedExtension", [self._type(field.extendee), value])
            constants[members[Role.EXTENSION, field]] = Constant(kind)
        return constants

    def _enum(self, owner: schema.Enum | schema.Oneof, plan: EnumClass) -> Class:
        described = self._class(owner)
        for kind, constants in ("enum", plan.constants), ("int", plan.numbers):
            described.constants |= {c.name: Constant(kind, c.number) for c in constants}
        return described

    def _generic_service(self, service: schema.Service) -> Iterator[Class]:
        described = self._class(service)
        blocking = Class(described.package, f"{described.name}.BlockingInterface")
        for rpc, name in method_names(service).items():
            given = "RpcController", self._type(rpc.request)
            response = self._type(rpc.response)
            callback = f"RpcCallback<{response}>"
            described.methods.append(Method(name, (*given, callback), "void"))
            blocking.methods.append(Method(name, given, response))
        yield from (described, blocking)

    def _grpc_service(
        self, service: schema.Service, modules: Collection[str]
    ) -> Iterator[Class]:
        plan = ServicePlanner(service, self._names).plan()
        if plan.module not in modules:
            return
        rpcs = [
            (named, {"Req": self._type(rpc.request), "Resp": self._type(rpc.response)})
            for rpc, named in zip(service.methods, plan.descriptors, strict=True)
        ]
        getters = [
            Method(named.getter, (), _generic("MethodDescriptor", types.values()))
            for named, types in rpcs
        ]
        package = self._own.package
        yield Class(package, plan.name, f"{service.full_name} in gRPC", getters)
        shapes = {"AsyncService": styles.SERVICE}
        for stub, style in zip(plan.stubs, styles.STUBS, strict=True):
            shapes[stub.name] = style.shapes
        for name, by_kind in shapes.items():
            methods = [
                _rpc_method(named, by_kind[named.kind], types)
                for named, types in rpcs
                if named.kind in by_kind
            ]
            yield Class(package, f"{plan.name}.{name}", methods=methods)


def _rpc_method(rpc: Descriptor, shape: styles.Shape, types: dict[str, str]) -> Method:
    parameters = (_spelled(p.partition(": ")[2], types) for p in shape.parameters)
    return Method(rpc.method, tuple(parameters), _spelled(shape.returns, types))


def _spelled(annotation: str, types: dict[str, str]) -> str:
    name, *arguments = (part.format_map(types) for part in _parts(annotation))
    return _generic(name, arguments) if arguments else name


@cache
def _parts(annotation: str) -> list[str]:
    """A type and its arguments. In a union, the others are overloads of the first."""
    names = re.findall(r"(?<![\w.])(?:_rt\.)?(\w+)", annotation.partition(" | ")[0])
    return [_IN_JAVA.get(name, name) for name in names]


def _generic(name: str, arguments: Iterable[str]) -> str:
    return f"{name}<{', '.join(_BOXED.get(kind, kind) for kind in arguments)}>"
