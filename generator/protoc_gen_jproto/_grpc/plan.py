"""Plans the module of a service."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from google.protobuf.descriptor_pb2 import MethodOptions

from protoc_gen_jproto._grpc import names as grpc_names
from protoc_gen_jproto._grpc import styles
from protoc_gen_jproto._java import deprecation
from protoc_gen_jproto._java.names import Names
from protoc_gen_jproto._python.identifiers import is_mangled, settle
from protoc_gen_jproto._python.literals import docstring
from protoc_gen_jproto._python.scope import LazyImports, ModuleScope
from protoc_gen_jproto._schema.model import Rpc, Service

_RUNTIME = "jproto._v1.grpc"
_STATICS = ("SERVICE_NAME", "AsyncService", "bindService", "getServiceDescriptor")
_KINDS = {
    (False, False): "UNARY",
    (False, True): "SERVER_STREAMING",
    (True, False): "CLIENT_STREAMING",
    (True, True): "BIDI_STREAMING",
}
_IDEMPOTENCY: dict[int, str] = {
    MethodOptions.NO_SIDE_EFFECTS: "safe=True",
    MethodOptions.IDEMPOTENT: "idempotent=True",
}


@dataclass
class Descriptor:
    """An rpc, with everything about it spelled for this module."""

    variable: str
    getter: str
    method: str
    kind: str
    request: str
    response: str
    arguments: str
    """Those that create it."""
    doc: str
    annotation: str
    deprecated: bool


@dataclass
class Method:
    name: str
    parameters: str
    returns: str
    doc: str
    decorators: list[str]
    new_call: str
    """The descriptor to make `call` from, if the body needs one."""
    body: str


@dataclass
class StubClass:
    name: str
    factory: str
    base: str
    doc: str
    methods: list[Method]


@dataclass
class ServiceModule:
    module: str
    module_doc: str
    import_groups: tuple[list[str], list[str]]
    lazy: LazyImports
    runtime: dict[str, str]
    """The spelling of each imported name that the template itself uses."""
    name: str
    full_name: str
    doc: str
    decorators: list[str]
    """Those of each of its classes."""
    outer: str
    descriptors: list[Descriptor]
    service_methods: list[Method]
    handlers: str
    """The bound methods of `service`, as arguments."""
    impl_base: str
    stubs: list[StubClass]
    classes: list[str]
    statics: list[str]
    has_overloads: bool

    @property
    def exports(self) -> list[str]:
        return sorted([self.name, *self.classes, *self.statics])


class _Spellings(dict[str, str]):
    """The fields of a shape. Those not given are the runtime's, imported when used."""

    def __init__(self, runtime: Callable[[str], str], **given: str) -> None:
        super().__init__(given)
        self._runtime = runtime

    def __missing__(self, name: str) -> str:
        return self._runtime(name)


class ServicePlanner:
    def __init__(self, service: Service, names: Names) -> None:
        self._service = service
        self._names = names
        # Python would rewrite `__x` wherever it stands in a class.
        stem = service.name
        stem = f"_{stem.lstrip('_')}" if is_mangled(f"{stem}Grpc") else stem
        self._name = f"{stem}Grpc"
        rpcs = [rpc.name for rpc in service.methods]
        self._methods = settle(
            [grpc_names.method_name(rpc) for rpc in rpcs], grpc_names.SERVICE_METHODS
        )
        self._getters = settle([grpc_names.getter_name(rpc) for rpc in rpcs], ())
        self._statics = [*_STATICS, *self._getters, *(s.factory for s in styles.STUBS)]
        suffixes = ["ImplBase", *(stub.suffix for stub in styles.STUBS)]
        self._classes = settle([stem + suffix for suffix in suffixes], self._statics)
        self._module = names.of(service.file).module_named(self._name)
        defined = [self._name, *self._statics, *self._classes, *self._methods]
        defined += ["_require", "_rt", "_service", "staticmethod"]
        self._scope = ModuleScope(self._module, defined, styles.LOCAL_NAMES, lazy=True)

    def _runtime(self, name: str) -> str:
        return self._scope.imported(_RUNTIME, name)

    def plan(self) -> ServiceModule:
        service, scope = self._service, self._scope
        own = self._names.of(service.file)
        outer = scope.imported(own.module, own.outer)
        descriptors = list(
            map(self._descriptor, service.methods, self._methods, self._getters)
        )
        service_methods = [self._method(d, styles.SERVICE[d.kind]) for d in descriptors]
        impl_base, *stub_names = self._classes
        stubs = [
            self._stub(name, style, descriptors)
            for name, style in zip(stub_names, styles.STUBS, strict=True)
        ]
        used = "AnyChannel BindableService ServerServiceDefinition Service"
        runtime = {n: self._runtime(n) for n in (*used.split(), "ServiceDescriptor")}
        runtime |= {name: scope.standard(name) for name in ("Final", "TypeAlias")}
        decorators = self._marks(service.deprecated)
        return ServiceModule(
            module=self._module,
            module_doc=docstring(f"The gRPC service {service.full_name}."),
            import_groups=scope.import_groups(),
            lazy=scope.lazy_imports(),
            runtime=runtime,
            name=self._name,
            full_name=service.full_name,
            doc=docstring(service.comment, f"service {service.full_name}"),
            decorators=decorators,
            outer=outer,
            descriptors=descriptors,
            service_methods=service_methods,
            handlers=", ".join(f"service.{name}" for name in self._methods),
            impl_base=impl_base,
            stubs=stubs,
            classes=["AsyncService", *self._classes],
            statics=[name for name in self._statics if name != "AsyncService"],
            has_overloads=not grpc_names.STUB_METHODS.isdisjoint(self._methods),
        )

    def _marks(self, is_deprecated: bool) -> list[str]:
        if advice := deprecation.by_schema(is_deprecated):
            return [f'{self._scope.imported("jproto._v2", "deprecated")}("{advice}")']
        return []

    def _descriptor(self, rpc: Rpc, method: str, getter: str) -> Descriptor:
        kind = _KINDS[rpc.client_streaming, rpc.server_streaming]
        symbols = map(self._names.symbol, (rpc.request, rpc.response))
        request, response = map(self._scope.refer, symbols)
        arguments = [f'"{rpc.name}"', f'"{kind}"']
        arguments += [f"lambda: {request}", f"lambda: {response}"]
        if rpc.idempotency_level in _IDEMPOTENCY:
            arguments.append(_IDEMPOTENCY[rpc.idempotency_level])
        return Descriptor(
            variable=self._scope.private(f"{method.rstrip('_')}_rpc"),
            getter=getter,
            method=method,
            kind=kind,
            request=request,
            response=response,
            arguments=", ".join(arguments),
            doc=docstring(rpc.comment, _declaration(rpc)),
            annotation=f"{self._runtime('MethodDescriptor')}[{request}, {response}]",
            deprecated=rpc.deprecated,
        )

    def _stub(
        self, name: str, style: styles.Stub, descriptors: list[Descriptor]
    ) -> StubClass:
        methods = [
            self._method(d, style.shapes[d.kind])
            for d in descriptors
            if d.kind in style.shapes
        ]
        for method in methods:
            if method.name in grpc_names.STUB_METHODS:
                method.decorators.insert(0, self._runtime("overloads_inherited"))
        base = self._runtime(style.base)
        return StubClass(name, style.factory, base, docstring(style.doc), methods)

    def _method(self, rpc: Descriptor, shape: styles.Shape) -> Method:
        spellings = _Spellings(
            self._runtime, Req=rpc.request, Resp=rpc.response, method=rpc.variable
        )
        # Positional, as in Java, so that an override may choose its own names.
        parameters = ("self", *shape.parameters, "/") if shape.parameters else ("self",)
        body = f"{shape.callee}({', '.join(shape.arguments)})".format_map(spellings)
        return Method(
            name=rpc.method,
            parameters=", ".join(parameters).format_map(spellings),
            returns=shape.returns.format_map(spellings),
            doc=rpc.doc,
            decorators=self._marks(rpc.deprecated),
            new_call=rpc.variable if "call" in shape.arguments else "",
            body=body if shape.returns == "None" else f"return {body}",
        )


def _declaration(rpc: Rpc) -> str:
    request = "stream " * rpc.client_streaming + rpc.request.full_name
    response = "stream " * rpc.server_streaming + rpc.response.full_name
    return f"rpc {rpc.name}({request}) returns ({response});"
