"""Lists the classes, methods and constants that a generated module offers."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from protoc_gen_jproto._cli.api.fields import Field, declaration_of, field_of
from protoc_gen_jproto._cli.api.java_types import JavaTypes
from protoc_gen_jproto._cli.api.modules import (
    Module,
    Modules,
    is_type_alias,
    public_package,
)


@dataclass(frozen=True)
class Method:
    name: str
    parameters: tuple[str, ...]
    returns: str
    field: Field | None = field(compare=False)

    def __str__(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"


@dataclass(frozen=True)
class Constant:
    kind: str
    """Its annotation, which tells an enum's constant from a number."""
    number: int | None


@dataclass
class Class:
    package: str
    name: str
    """With the classes around it, as in `Outer.Inner`. Empty for globals."""
    declaration: str = ""
    methods: list[Method] = field(default_factory=list)
    constants: dict[str, Constant] = field(default_factory=dict)

    def member(self, name: object) -> str:
        return f"{self.name}.{name}" if self.name else str(name)


def classes_of(modules: Modules, name: str) -> Iterator[Class]:
    """The Java class that the module `name` stands for, and those nested in it."""
    module = modules.get(name)
    simple_name = name.rpartition(".")[2]
    if found := modules.find_class(module, simple_name):
        yield from _Reader(found[0], module.package).classes(found[1], simple_name)
    else:  # Statics. Those in a private package are parts of a package's globals.
        package = public_package(name)
        owner = simple_name if package == module.package else ""
        yield _Reader(module, package).members(module.body, owner)


class _Reader:
    def __init__(self, module: Module, package: str) -> None:
        self._module, self._package = module, package
        # An OrBuilder comes and goes with its message, which shows its getters.
        self._mixins = {
            base for node in module.classes.values() for base in _all_bases(node)
        }

    def classes(
        self, node: ast.ClassDef, name: str, shown: Iterable[str] = ()
    ) -> Iterator[Class]:
        """`shown` are the bases whose methods the enclosing class already has."""
        if node.name in self._mixins and node in self._module.classes.values():
            return
        bases = [b for b in _bases(node) if b in self._module.classes]
        body = [
            s for b in bases if b not in shown for s in self._module.classes[b].body
        ]
        described = self.members([*body, *node.body], name)
        described.declaration = declaration_of(node)
        yield described
        for member_name, member in self._nested(node, name):
            yield from self.classes(member, f"{name}.{member_name}", bases)

    def _nested(
        self, node: ast.ClassDef, name: str
    ) -> Iterator[tuple[str, ast.ClassDef]]:
        for member in node.body:
            match member:
                case ast.ClassDef():
                    yield member.name, member
                # An outer class names the classes that are defined beside it.
                case ast.AnnAssign(ast.Name(alias), value=ast.Name() as target):
                    meant = self._module.aliases.get(target.id, target)
                    found = self._module.classes.get(ast.unparse(meant))
                    if found and is_type_alias(member) and "." not in name:
                        yield alias, found

    def members(self, body: Iterable[ast.stmt], name: str) -> Class:
        described = Class(self._package, name)
        functions: dict[str, list[ast.FunctionDef]] = {}
        for node in body:
            match node:
                case ast.FunctionDef(member):
                    functions.setdefault(member, []).append(node)
                case ast.AnnAssign(ast.Name(member), annotation, value):
                    if not is_type_alias(node):
                        kind = ast.unparse(annotation)
                        number = None if _is_derived(member, value) else _number(value)
                        described.constants[member] = Constant(kind, number)
                case ast.Assign([ast.Name(member)], ast.Name(twin)) if (
                    twin in functions
                ):
                    functions[member] = functions[twin]
                case ast.Assign([ast.Name(member)], value):
                    described.constants[member] = Constant("", _number(value))
        for member, definitions in functions.items():
            if not _is_private(member):
                described.methods += self._overloads(member, definitions, name)
        described.constants = {
            member: constant
            for member, constant in described.constants.items()
            if constant.number is not None or not _is_private(member)
        }
        return described

    def _overloads(
        self, name: str, nodes: list[ast.FunctionDef], owner: str
    ) -> Iterator[Method]:
        source = field_of(nodes[-1])
        types = JavaTypes(self._module, owner.rpartition(".")[2], source)
        declared = [n for n in nodes if any(map(_is_overload, n.decorator_list))]
        for node in declared or nodes[-1:]:
            arguments = [*node.args.posonlyargs, *node.args.args]
            required = arguments[: len(arguments) - len(node.args.defaults)]
            parameters = [a for a in required if a.arg not in ("self", "cls")]
            is_count = bool(source and source.is_repeated and not parameters)
            is_count &= name.rstrip("_0123456789").endswith(("Count", "_size"))
            returns = types.result(node.returns, is_count)
            # In Java, the default of `getXOrDefault` has the type of the result.
            spelled = map(types.parameter, parameters)
            kinds = tuple(returns if kind == "Default" else kind for kind in spelled)
            yield Method(name, kinds, returns, source)


def _bases(node: ast.ClassDef) -> list[str]:
    return [base.id for base in node.bases if isinstance(base, ast.Name)]


def _all_bases(node: ast.ClassDef) -> Iterator[str]:
    yield from _bases(node)
    for member in node.body:
        if isinstance(member, ast.ClassDef):
            yield from _all_bases(member)


def _is_private(name: str) -> bool:
    """Java puts an underscore before a name that would start with a digit."""
    return bool(re.match(r"_\D", name))


def _is_overload(decorator: ast.expr) -> bool:
    return "overload" in ast.unparse(decorator)


def _is_derived(name: str, value: ast.expr | None) -> bool:
    """JavaCPP's enum bounds and message indexes move whenever something is added."""
    is_callable = isinstance(value, ast.Call) and len(value.args) == 1
    return is_callable and "FieldNumber" not in name


def _number(value: ast.expr | None) -> int | None:
    """Of `7`, or of a call that makes a constant, such as `constant("A", 7)`."""
    match value:
        case ast.Constant(int(number)):
            return number
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            return -number
        case ast.Call(args=[*_, last]):
            return _number(last)
    return None
