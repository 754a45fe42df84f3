"""Plans the classes of a service under `java_generic_services`."""

from __future__ import annotations

from dataclasses import dataclass

from protoc_gen_jproto._java import inherited, java_names
from protoc_gen_jproto._java.names import Names
from protoc_gen_jproto._python.identifiers import settle
from protoc_gen_jproto._python.literals import docstring
from protoc_gen_jproto._python.scope import ModuleScope
from protoc_gen_jproto._schema.model import Rpc, Service

_PARAMETERS = frozenset("channel cls controller done implementation request".split())


@dataclass
class ServiceMethod:
    name: str
    request: str
    response: str
    doc: str


@dataclass
class ServiceClass:
    name: str
    full_name: str
    doc: str
    spelling: str
    """How its own members and its stubs name it."""
    stub: str
    blocking_stub: str
    methods: list[ServiceMethod]
    rpc: str
    """How the module names the runtime's module for services."""
    abstract_base: str
    abstractmethod: str
    classmethod: str


def method_names(service: Service) -> dict[Rpc, str]:
    ranked = sorted(service.methods, key=lambda method: method.name)
    wanted = [java_names.not_numeric(java_names.lower_camel(m.name)) for m in ranked]
    return dict(zip(ranked, settle(wanted, inherited.SERVICE), strict=True))


def service_class(service: Service, names: Names, scope: ModuleScope) -> ServiceClass:
    symbol = names.symbol(service)
    named = method_names(service)
    inside = {*named.values(), *inherited.SERVICE, *_PARAMETERS}
    methods = [
        ServiceMethod(
            named[method],
            scope.refer(names.symbol(method.request), inside),
            scope.refer(names.symbol(method.response), inside),
            docstring(method.comment, _declaration(method)),
        )
        for method in service.methods
    ]
    return ServiceClass(
        name=symbol.name,
        full_name=service.full_name,
        doc=docstring(service.comment, f"service {service.full_name}"),
        spelling=scope.refer(symbol, inside),
        stub=scope.private(f"{symbol.name}_Stub"),
        blocking_stub=scope.private(f"{symbol.name}_BlockingStub"),
        methods=methods,
        rpc=scope.imported("jproto._v1", "rpc"),
        abstract_base=scope.standard("ABC") if methods else "",
        abstractmethod=scope.standard("abstractmethod") if methods else "",
        classmethod=scope.standard("classmethod"),
    )


def _declaration(method: Rpc) -> str:
    request, response = method.request.full_name, method.response.full_name
    return f"rpc {method.name}({request}) returns ({response});"
