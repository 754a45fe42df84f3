"""Plans and renders the modules of services."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from protoc_gen_jproto._grpc.plan import ServicePlanner
from protoc_gen_jproto._java.names import Names
from protoc_gen_jproto._options import Options
from protoc_gen_jproto._python.packages import Module
from protoc_gen_jproto._python.rendering import render
from protoc_gen_jproto._schema.model import File


def grpc_modules(files: Sequence[File], options: Options) -> Iterator[Module]:
    names = Names(options)
    for file in files:
        for service in file.services:
            plan = ServicePlanner(service, names).plan()
            source = f"the service {service.full_name} of {file.name}"
            text = render("grpc/module.py.j2", service=plan)
            yield Module(plan.module, source, text, schema=file.name)
