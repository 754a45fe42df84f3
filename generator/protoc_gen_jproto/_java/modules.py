"""Plans the module of a file, and those of the classes that Java gives their own files."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from protoc_gen_jproto._java import deprecation, unchecked
from protoc_gen_jproto._java.classes import ClassPlanner, Extension, MessageClass
from protoc_gen_jproto._java.enums import EnumClass
from protoc_gen_jproto._java.java_names import generic_services
from protoc_gen_jproto._java.names import Names, Role, is_apart
from protoc_gen_jproto._java.services import ServiceClass, service_class
from protoc_gen_jproto._java.statics import statics_of
from protoc_gen_jproto._python.literals import bytes_lines, docstring
from protoc_gen_jproto._python.scope import LazyImports, ModuleScope, Symbol
from protoc_gen_jproto._schema.embedding import needed_files, serialized_descriptor
from protoc_gen_jproto._schema.model import Enum, Field, File, Message, Service

TopLevel = Message | Enum | Service

# Python compiles even the imports that it does not run, at about 1 ms for this many.
_MANY = 100


@dataclass
class OuterClass:
    name: str
    doc: str
    deprecation: str
    types: list[tuple[str, str]]
    """Its nested classes: each name, and how the class body spells the definition."""
    numbers: list[tuple[str, int]]
    extensions: list[Extension]


@dataclass
class Definitions:
    """What every module that defines classes has."""

    module: str
    doc: str
    future: str
    """What it imports from `__future__`, which must not take the name of a class."""
    require: str
    """Its name for the function that checks the runtime's level."""
    uses_runtime: bool
    import_groups: tuple[list[str], list[str]]
    lazy: LazyImports
    standard: dict[str, str]
    """The spelling of each name from `typing` that the templates use."""
    unchecked: str
    """The errors that mypy must overlook."""
    unchecked_by_pyright: str
    has_ambiguous_names: bool
    exports: list[str]
    enums: list[EnumClass]
    messages: list[MessageClass]
    services: list[ServiceClass]
    aliases: list[tuple[str, str]]


@dataclass
class FileModule:
    definitions: Definitions
    descriptor: list[str]
    links: list[tuple[str, list[str]]]
    """The keyword arguments of the runtime's `File` that list modules."""
    is_plain: bool
    """Whether no message has a required field or an extension range."""
    renamed: list[tuple[str, str]]
    """The schema's name and Python's, for a class defined apart whose names differ."""
    offered: list[Symbol]
    """The classes defined apart and their OrBuilders, which this module offers too."""
    class_list: str
    """The module that lists those for type checkers, if they are many."""
    outer: OuterClass
    statics: list[str]
    """The outer class's members other than classes, for static imports."""

    @property
    def has_dependencies(self) -> bool:
        return "imports" in dict(self.links)


@dataclass
class OrBuilderModule:
    """Re-exports an OrBuilder, which is defined with its message."""

    module: str
    name: str
    source: str
    defined_as: str
    is_deprecated: bool


@dataclass
class ClassModule:
    definitions: Definitions
    file_module: str
    name: str
    statics: list[str]
    """The members of its class that Java can import."""
    or_builder: OrBuilderModule | None


def top_level(file: File) -> list[TopLevel]:
    return [*file.enums, *file.messages, *generic_services(file)]


def plan_file_module(file: File, names: Names) -> FileModule:
    own = names.of(file)
    apart = [owner for owner in top_level(file) if is_apart(owner)]
    nested = [owner for owner in top_level(file) if not is_apart(owner)]
    numbers = (own.members[Role.NUMBER, field] for field in file.extensions)
    extensions = (own.members[Role.EXTENSION, field] for field in file.extensions)
    statics = [*numbers, *extensions, "getDescriptor", "registerAllExtensions"]
    exports = {own.outer, *own.scopes[file], *statics}
    planner = ClassPlanner(file, names, own.module, nested, exports)
    classes = _Classes(planner, names, nested)
    outer = OuterClass(
        own.outer,
        docstring(f"The outer class of {file.name}."),
        deprecation.by_schema(file.proto.options.deprecated),
        [(s.name, planner.scope.refer(s)) for s in _symbols(nested, names)],
        planner.numbers(file.extensions),
        [planner.extension(extension, ()) for extension in file.extensions],
    )
    aliases = [(m.or_builder, m.or_builder_class) for m in classes.messages]
    definitions = classes.definitions(
        own.module,
        docstring(f"The bindings of {file.name}."),
        exports,
        aliases=[pair for pair in aliases if pair[0] != pair[1]],
        outer=outer,
        offers_others=bool(apart),
    )
    named = [(owner.name, names.symbol(owner).name) for owner in apart]
    offered = list(_symbols(apart, names))
    return FileModule(
        definitions,
        bytes_lines(serialized_descriptor(file)),
        [(keyword, found) for keyword, found in _links(file, names, apart) if found],
        all(map(_is_plain, file.all_messages())),
        [pair for pair in named if pair[0] != pair[1]],
        offered,
        own.module_named(f"_classes.{own.outer}") if len(offered) > _MANY else "",
        outer,
        statics,
    )


def plan_class_module(owner: TopLevel, names: Names) -> ClassModule:
    symbol, *or_builders = _symbols([owner], names)
    statics = [name for name in statics_of(owner, names) if name != symbol.name]
    exports = {symbol.name, *statics}
    taken = exports.union(other.name for other in or_builders)
    planner = ClassPlanner(owner.file, names, symbol.module, [owner], taken)
    classes = _Classes(planner, names, [owner])
    doc = docstring(f"The class of {owner.full_name}, from {owner.file.name}.")
    or_builder = None
    for other, message in zip(or_builders, classes.messages, strict=True):
        or_builder = OrBuilderModule(
            other.module,
            other.name,
            symbol.module,
            message.or_builder_class,
            owner.deprecated,
        )
    return ClassModule(
        classes.definitions(symbol.module, doc, exports),
        names.of(owner.file).module,
        symbol.name,
        statics,
        or_builder,
    )


def _symbols(owners: Iterable[TopLevel], names: Names) -> Iterator[Symbol]:
    for owner in owners:
        yield names.symbol(owner)
        if isinstance(owner, Message):
            yield names.symbol(owner, Role.OR_BUILDER)


def _is_plain(message: Message) -> bool:
    return not (message.extendable or any(map(_is_required, message.fields)))


def _is_required(field: Field) -> bool:
    proto, features = field.proto, field.proto.options.features
    return (
        proto.label == proto.LABEL_REQUIRED
        or features.field_presence == features.LEGACY_REQUIRED
    )


def _links(
    file: File, names: Names, apart: list[TopLevel]
) -> Iterator[tuple[str, list[str]]]:
    needed = needed_files(file)
    imported = (*file.dependencies, *file.option_dependencies)
    yield "imports", [names.of(other).module for other in needed]
    yield "optional_imports", [names.of(f).module for f in imported if f not in needed]
    yield "extending_modules", [
        names.symbol(owner).name
        for owner in apart
        if isinstance(owner, Message) and any(m.extensions for m in owner.with_nested())
    ]


class _Classes:
    """The classes that one module defines."""

    def __init__(
        self, planner: ClassPlanner, names: Names, owners: Sequence[TopLevel]
    ) -> None:
        self._planner = planner
        self.enums = [planner.enums[o] for o in owners if isinstance(o, Enum)]
        self.messages = [planner.message(o) for o in owners if isinstance(o, Message)]
        self.services = [
            service_class(owner, names, planner.scope)
            for owner in owners
            if isinstance(owner, Service)
        ]

    def definitions(
        self,
        module: str,
        doc: str,
        exports: set[str],
        aliases: Sequence[tuple[str, str]] = (),
        outer: OuterClass | None = None,
        offers_others: bool = False,
    ) -> Definitions:
        """Call this last: it settles the imports of all that has been planned."""
        planner, scope = self._planner, self._planner.scope
        every_message = [nested for m in self.messages for nested in m.with_nested()]
        enums = planner.enums.values()
        aliases = [*aliases, *((alias, path) for path, alias in scope.aliases.items())]
        has_clashes = any(
            m.dispatchers.reader or m.dispatchers.builder for m in every_message
        )
        uses = {
            "ClassVar Self": bool(enums),
            "Final": any(m.numbers for m in every_message)
            or any(enum.numbers for enum in enums)
            or bool(outer and outer.numbers),
            "TypeAlias": bool(aliases or self.services or (outer and outer.types))
            or any(m.messages for m in self.messages),
            "overload": any(map(_has_overloads, every_message)),
            "Any": has_clashes,
            "Any cast int": any(c.deprecated for e in enums for c in e.numbers),
        }
        return Definitions(
            module=module,
            doc=doc,
            future=_future(exports, scope),
            require=scope.private("require"),
            standard=_standard_names(uses, scope),
            uses_runtime=bool(outer or enums or self.messages or scope.lazy_modules),
            import_groups=scope.import_groups(),
            lazy=scope.lazy_imports(offers_others),
            unchecked=unchecked.by_mypy(has_clashes),
            unchecked_by_pyright=unchecked.by_pyright(has_clashes),
            has_ambiguous_names=planner.has_ambiguous_names,
            exports=sorted(exports),
            enums=self.enums,
            messages=self.messages,
            services=self.services,
            aliases=aliases,
        )


def _future(exports: set[str], scope: ModuleScope) -> str:
    if "annotations" in exports:
        return f"annotations as {scope.private('annotations')}"
    return "annotations"


def _has_overloads(message: MessageClass) -> bool:
    dispatchers = message.dispatchers.reader + message.dispatchers.builder
    return any(m.overloads for m in message.setters) or any(
        dispatcher.overloads for dispatcher in dispatchers
    )


def _standard_names(uses: dict[str, bool], scope: ModuleScope) -> dict[str, str]:
    used = [
        name for names, is_used in uses.items() if is_used for name in names.split()
    ]
    return {name: scope.standard(name) for name in used}
