"""Names, plans and renders the modules of the JavaCPP flavour."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from protoc_gen_jproto._javacpp import enums, inherited
from protoc_gen_jproto._javacpp.clashes import Clashes, with_needed
from protoc_gen_jproto._javacpp.modules import plan_map, plan_module
from protoc_gen_jproto._javacpp.names import MapClass, Names, joined
from protoc_gen_jproto._options import Options
from protoc_gen_jproto._python.identifiers import any_look_like_digits
from protoc_gen_jproto._python.packages import Module
from protoc_gen_jproto._python.rendering import render
from protoc_gen_jproto._schema.model import Field, File
from protoc_gen_jproto._schema.shipped import is_shipped


def javacpp_modules(
    files: Sequence[File], options: Options, warn: Callable[[str], None]
) -> Iterator[Module]:
    reached = with_needed(files)
    # The runtime has the well-known types only in the Builder flavour.
    wanted = [file for file in reached if file in files or is_shipped(file.name)]
    clashes = Clashes(wanted, warn)
    names = Names(options, reached, clashes)
    statics: dict[File, list[enums.Static]] = {}
    for members in names.packages.values():
        statics |= enums.settle_globals(members, clashes)
    packages: dict[str, list[File]] = {}
    for file in wanted:
        packages.setdefault(names.package(file), []).append(file)
        yield from _file_modules(file, names)
        if statics[file]:
            part = enums.plan_globals(file, statics[file], names)
            text = render("javacpp/globals_part.py.j2", part=part)
            yield Module(names.globals_part(file), file.name, text, has_class=False)
    for package, members in packages.items():
        yield from _map_modules(members, names)
        yield _globals_module(members, names)
        if not all(is_shipped(file.name) for file in members):
            yield from _runtime_modules(package)


def _file_modules(file: File, names: Names) -> Iterator[Module]:
    plan, source = plan_module(file, names), names.module(file)
    text = render("javacpp/module.py.j2", module=plan)
    yield Module(source, file.name, text, has_class=False)
    for cls in plan.classes:
        statics = [s.name for s in cls.statics if s.name != cls.flat_name]
        text = render(
            "javacpp/class_module.py.j2",
            name=cls.flat_name,
            defined=cls.name,
            source=source,
            statics=statics,
            has_odd_names=any_look_like_digits(statics),
        )
        yield Module(joined(names.package(file), cls.flat_name), file.name, text)


def _map_modules(files: list[File], names: Names) -> Iterator[Module]:
    users: dict[MapClass, Field] = {}
    for message in (message for file in files for message in file.all_messages()):
        for field in message.fields:
            if field.is_map:
                users.setdefault(names.map_class(field), field)
    for cls, field in users.items():
        text = render("javacpp/map.py.j2", map=plan_map(cls))
        source = f"the map {field.full_name}"
        yield Module(cls.symbol.module, source, text)


def _globals_module(files: list[File], names: Names) -> Module:
    parts = sorted(names.globals_part(file) for file in files if any(file.all_enums()))
    return Module(
        names.globals_module(files[0]),
        "the package's globals",
        render("javacpp/globals.py.j2"),
        has_class=False,
        stub=render("javacpp/globals.pyi.j2", parts=parts),
    )


def _runtime_modules(package: str) -> Iterator[Module]:
    for name in inherited.PACKAGE_CLASSES:
        text = render(
            "javacpp/class_module.py.j2",
            name=name,
            defined=name,
            source="jproto._v1.cpp",
            statics=[],
            has_odd_names=False,
        )
        yield Module(joined(package, name), "the runtime", text)
