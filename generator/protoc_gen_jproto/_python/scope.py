"""Decides how the code of one module spells what it refers to, and derives its imports."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from protoc_gen_jproto._python.identifiers import escaped, is_mangled

_STANDARD = {
    **dict.fromkeys(("ABC", "abstractmethod"), "abc"),
    **dict.fromkeys(("Iterable", "Iterator", "Mapping"), "collections.abc"),
    **dict.fromkeys(
        ("Any", "ClassVar", "Final", "Self", "TypeAlias", "cast", "overload"), "typing"
    ),
}


@dataclass(frozen=True)
class Symbol:
    """A class: the module that defines it, and the attributes that lead to it."""

    module: str
    path: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.path[-1]

    @property
    def dotted(self) -> str:
        return ".".join(self.path)

    def member(self, name: str) -> Symbol:
        return Symbol(self.module, (*self.path, name))


@dataclass(frozen=True)
class LazyImports:
    typing: str
    """The module's name for `typing`, since a schema may well use `TYPE_CHECKING`."""
    modules: list[tuple[str, str]]
    """Each with the name of its stand-in."""


class ModuleScope:
    """`defined` holds every name that the module or any of its classes defines, and
    `local_names` its functions' variables. Imports and aliases avoid both.

    With `lazy`, another module's class is spelled through a stand-in for that module,
    which imports it only when the spelling is evaluated.
    """

    def __init__(
        self,
        module: str,
        defined: Iterable[str],
        local_names: Collection[str] = (),
        *,
        lazy: bool = False,
    ) -> None:
        self._lazy = lazy
        self.lazy_modules: dict[str, str] = {}
        """The private name of each stand-in, by its module."""
        self._module = module
        self._local_names = local_names
        self._taken = {*defined, *local_names, "annotations"}
        self._imports: dict[tuple[str, str], str] = {}
        self.aliases: dict[str, str] = {}
        """Private names, by the path that they stand for; defined after the classes."""

    def private(self, name: str) -> str:
        """An unused name with one leading underscore."""
        return self._claim(f"_{name.lstrip('_')}")

    def _claim(self, name: str) -> str:
        name = escaped(name, self._taken)
        self._taken.add(name)
        return name

    def imported(self, module: str, name: str) -> str:
        if (module, name) not in self._imports:
            local = self.private(name) if is_mangled(name) else self._claim(name)
            self._imports[module, name] = local
        return self._imports[module, name]

    def _lazy_module(self, module: str) -> str:
        if module not in self.lazy_modules:
            self.lazy_modules[module] = self.private(module.rpartition(".")[2])
        return self.lazy_modules[module]

    def standard(self, name: str) -> str:
        """A built-in, or a name from `abc`, `typing` or `collections.abc`."""
        return self.imported(_STANDARD.get(name, "builtins"), name)

    def refer(self, symbol: Symbol, hidden_by: Collection[str] = ()) -> str:
        """Spell `symbol` in a class with the members `hidden_by`.

        The result suits annotations. A function's body needs `in_body` of it.
        """
        first, *rest = symbol.path
        if symbol.module != self._module and self._lazy:
            # No alias, which would import the module.
            return f"{self._lazy_module(symbol.module)}.{symbol.dotted}"
        if symbol.module != self._module:
            first = self.imported(symbol.module, first)
        spelling = ".".join((first, *rest))
        hidden = first in hidden_by or first in self._local_names
        if not (hidden or is_mangled(first) or any(map(is_mangled, rest))):
            return spelling
        if spelling not in self.aliases:
            self.aliases[spelling] = self.private(spelling.replace(".", "_"))
        return self.aliases[spelling]

    def lazy_imports(self, also_needed: bool = False) -> LazyImports:
        """`also_needed` says that the module has other lines for type checkers only."""
        is_needed = also_needed or self.lazy_modules
        typing = self.private("typing") if is_needed else ""
        return LazyImports(typing, sorted(self.lazy_modules.items()))

    def in_body(self, spelling: str) -> str:
        """Python rewrites `.__x` in a class's code, though not in its annotations."""
        result, *rest = spelling.split(".")
        for name in rest:
            if is_mangled(name):
                result = f'{self.standard("getattr")}({result}, "{name}")'
            else:
                result = f"{result}.{name}"
        return result

    def import_groups(self) -> tuple[list[str], list[str]]:
        """The statements that import from the standard library, and the others."""
        by_module: dict[str, list[str]] = {}
        for (module, name), local in sorted(self._imports.items()):
            if module != "builtins" or name != local:
                clause = name if name == local else f"{name} as {local}"
                by_module.setdefault(module, []).append(clause)
        groups: tuple[list[str], list[str]] = [], []
        for module, clauses in by_module.items():
            is_standard = module in ("abc", "builtins", "collections.abc", "typing")
            groups[not is_standard].append(f"from {module} import {', '.join(clauses)}")
        return groups
