"""Finds definitions in generated modules, without running them."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from dataclasses import dataclass, field


class Unreadable(Exception):
    """A module was edited into something that does not parse."""


@dataclass
class Module:
    name: str
    body: list[ast.stmt]
    classes: dict[str, ast.ClassDef] = field(default_factory=dict)
    imports: dict[str, tuple[str, str]] = field(default_factory=dict)
    """Each imported name's module, and its name there."""
    aliases: dict[str, ast.expr] = field(default_factory=dict)

    @property
    def package(self) -> str:
        return self.name.rpartition(".")[0]


def public_package(module: str) -> str:
    """The package of `module`, or the one above if that is private."""
    package = module.rpartition(".")[0]
    outer, _, last = package.rpartition(".")
    return outer if last.startswith("_") else package


class Modules:
    """The modules of an output folder, each parsed when it is first needed."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.texts = {
            file.removesuffix(".py").replace("/", "."): text
            for file, text in texts.items()
            if file.endswith(".py") and not file.endswith("__init__.py")
        }
        self._parsed: dict[str, Module] = {}

    def get(self, name: str) -> Module:
        if name not in self._parsed:
            try:
                module = Module(name, ast.parse(self.texts[name]).body)
            except (KeyError, SyntaxError, ValueError):
                raise Unreadable(name) from None
            _index(module, module.body)
            self._parsed[name] = module
        return self._parsed[name]

    def find_class(
        self, module: Module, name: str
    ) -> tuple[Module, ast.ClassDef] | None:
        """The class that `module` defines or re-exports as `name`."""
        if name not in module.classes and name in module.imports:
            source, name = module.imports[name]
            module = self.get(source)
        return (module, module.classes[name]) if name in module.classes else None


def _index(module: Module, body: list[ast.stmt]) -> None:
    for node in body:
        match node:
            case ast.ClassDef(name):
                module.classes[name] = node
            case ast.ImportFrom(str(source), names):
                for alias in names:
                    module.imports[alias.asname or alias.name] = source, alias.name
            case ast.If(body=inner):
                _index(module, inner)
            case ast.AnnAssign(ast.Name(name), value=ast.expr() as value):
                if is_type_alias(node):
                    module.aliases[name] = value


def is_type_alias(node: ast.AnnAssign) -> bool:
    return "TypeAlias" in ast.unparse(node.annotation)
