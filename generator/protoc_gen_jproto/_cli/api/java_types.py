"""Spells Python annotations as the Java types that they stand for."""

from __future__ import annotations

import ast

from protoc_gen_jproto._cli.api.fields import Field
from protoc_gen_jproto._cli.api.modules import Module, public_package

_NAMES = {
    "bool": "boolean",
    "bytes": "byte[]",
    "float": "double",
    "str": "String",
    "Any": "Object",
    "JavaList": "List",
    "JavaMap": "Map",
    "Mapping": "Map",
    "MutableMapView": "Map",
    "StringList": "List<String>",
    "Text": "String",
}
_BOXED = {"int": "Integer"} | {
    name: name.title() for name in ("boolean", "double", "float", "long")
}
_NOT_GENERATED = ("builtins", "collections", "jproto", "typing")


class JavaTypes:
    """The types in one method. Python has one `int`, so the field tells them apart."""

    def __init__(self, module: Module, owner: str, field: Field | None) -> None:
        self._module, self._owner = module, owner
        self._value = field.value_type if field else ""
        self._key = field.key_type if field else ""

    def parameter(self, node: ast.arg) -> str:
        declared = {"index": "", "size": "", "key": self._key}.get(
            node.arg, self._value
        )
        return self._spell(node.annotation, declared)

    def result(self, node: ast.expr | None, is_count: bool = False) -> str:
        return self._spell(node, "" if is_count else self._value)

    def _spell(self, node: ast.expr | None, declared: str) -> str:
        match node:
            case None:
                return "Object"
            case ast.Constant(None):
                return "void"
            case ast.BinOp(first):  # The other choices are overloads, or null.
                return self._spell(first, declared)
            case ast.Subscript(generic, inner):
                arguments = inner.elts if isinstance(inner, ast.Tuple) else [inner]
                kinds = [self._key] * (len(arguments) - 1) + [declared]
                spelled = map(self._spell, arguments, kinds)
                boxed = ", ".join(_BOXED.get(name, name) for name in spelled)
                return f"{self._spell(generic, '')}<{boxed}>"
            case ast.Name() | ast.Attribute():
                name = self._qualified(ast.unparse(node))
                if name == "int" and declared.endswith("64") and "." not in declared:
                    return "long"
                if name == "float" and declared == "float":
                    return name
                return self._owner if name == "Self" else _NAMES.get(name, name)
        return ast.unparse(node)

    def _qualified(self, spelling: str) -> str:
        """A class's name, with its package if that is not the method's own."""
        module = self._module
        first, dot, rest = spelling.partition(".")
        if first in module.aliases and first.startswith("_"):
            spelling = ast.unparse(module.aliases[first]) + dot + rest
            first, dot, rest = spelling.partition(".")
        if first not in module.imports:
            return spelling
        source, name = module.imports[first]
        if source.partition(".")[0] in _NOT_GENERATED:
            return rest or name
        package = public_package(source)
        qualifier = (
            "" if package in ("", public_package(module.name)) else f"{package}."
        )
        return qualifier + name + dot + rest
