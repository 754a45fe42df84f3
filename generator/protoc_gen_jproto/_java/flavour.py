"""Names, plans and renders the modules of the Java flavour."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from protoc_gen_jproto._java.modules import (
    plan_class_module,
    plan_file_module,
    top_level,
)
from protoc_gen_jproto._java.names import Names, is_apart
from protoc_gen_jproto._options import Options
from protoc_gen_jproto._python.packages import Module
from protoc_gen_jproto._python.rendering import render
from protoc_gen_jproto._schema.model import File


def java_modules(files: Sequence[File], options: Options) -> Iterator[Module]:
    names = Names(options)
    for file in files:
        plan = plan_file_module(file, names)
        text = render("java/module.py.j2", module=plan)
        yield Module(plan.definitions.module, file.name, text)
        if plan.class_list:
            text = render("java/class_list.py.j2", module=plan)
            yield Module(plan.class_list, file.name, text, has_class=False)
        for owner in filter(is_apart, top_level(file)):
            cls = plan_class_module(owner, names)
            text = render("java/class_module.py.j2", cls=cls)
            yield Module(cls.definitions.module, file.name, text)
            if cls.or_builder:
                text = render("java/or_builder_module.py.j2", cls=cls.or_builder)
                yield Module(cls.or_builder.module, file.name, text)
