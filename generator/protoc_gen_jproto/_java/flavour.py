"""Names, plans and renders the modules of the Java flavour."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from protoc_gen_jproto._java.modules import plan_module
from protoc_gen_jproto._java.names import Names
from protoc_gen_jproto._options import Options
from protoc_gen_jproto._python.packages import Module
from protoc_gen_jproto._python.rendering import render
from protoc_gen_jproto._schema.model import File


def java_modules(files: Sequence[File], options: Options) -> Iterator[Module]:
    names = Names(options)
    for file in files:
        plan = plan_module(file, names)
        yield Module(plan.module, file.name, render("java/module.py.j2", module=plan))
        for cls in plan.class_modules:
            text = render("java/class_module.py.j2", cls=cls, source=plan.module)
            yield Module(cls.module, file.name, text)
