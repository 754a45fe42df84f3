"""The names of one module: its classes, its imports and its type variables."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable

from protoc_gen_jproto._port.write.code import Lines, indented
from protoc_gen_jproto._python.identifiers import escaped
from protoc_gen_jproto._python.stdlib import STDLIB_MODULES

_Key = tuple[str, str]
"""A module and a name in it. The name is empty for `import module`."""


class Imports:
    def __init__(self, classes: Iterable[str], members: Iterable[str]) -> None:
        self._taken = set(classes)
        self._members = set(members)
        self._bound: dict[_Key, str] = {}
        self._at_top: set[_Key] = set()
        self._variables: dict[tuple[str, str], str] = {}

    def reserve(self, wanted: str) -> str:
        name = escaped(wanted, self._taken)
        self._taken.add(name)
        return name

    def is_free(self, module: str, name: str) -> bool:
        return self._bound.get((module, name)) == name or name not in self._taken

    def name(self, module: str, name: str = "", *, at_top: bool = True) -> str:
        """Unless some use wants it `at_top`, only type checkers import it there."""
        key = module, name
        if key not in self._bound:
            # A class body would see a member of the name instead.
            is_hidden = module == "jproto.lang" and name in self._members
            if not name:
                self._bound[key] = module
            elif name in self._taken or is_hidden:
                parts = [part for part in module.split(".") if part != name]
                self._bound[key] = self.reserve(f"{''.join(parts[-1:])}_{name}")
            else:
                self._bound[key] = self.reserve(name)
        if at_top:
            self._at_top.add(key)
        return self._bound[key]

    def helper(self, name: str) -> str:
        return self.name("jproto.lang", name)

    def type_variable(self, name: str, bound: str) -> str:
        if (name, bound) not in self._variables:
            self._variables[name, bound] = self.reserve(name)
        return self._variables[name, bound]

    def statements(self, keys: Iterable[_Key]) -> Lines:
        """Sorted as isort would."""
        by_module = defaultdict(list)
        for module, name in sorted(keys, key=_order):
            alias = self._bound[module, name]
            by_module[module, bool(name)].append(
                name if alias == name else f"{name} as {alias}"
            )
        return [
            (
                f"from {module} import {', '.join(names)}"
                if is_from
                else f"import {module}"
            )
            for (module, is_from), names in by_module.items()
        ]

    def type_variables(self, used: Collection[str]) -> Lines:
        lines = []
        for (_, bound), name in self._variables.items():
            if name in used:
                limit = f', bound="{bound}"' if bound else ""
                lines.append(
                    f'{name} = {self.name("typing", "TypeVar")}("{name}"{limit})'
                )
        return lines

    def block(self, used: Collection[str]) -> Lines:
        """The imports of the names that are `used`."""
        needed = {
            k for k, name in self._bound.items() if name.partition(".")[0] in used
        }
        checked = needed - self._at_top
        if checked:
            condition = self.name("typing", "TYPE_CHECKING")
            needed.add(("typing", "TYPE_CHECKING"))
        standard = {k for k in needed if k[0].partition(".")[0] in STDLIB_MODULES}
        lines = ["from __future__ import annotations", ""]
        for group in filter(None, (standard, needed - standard - checked)):
            lines += [*self.statements(group), ""]
        if checked:
            lines += [f"if {condition}:", *indented(self.statements(checked)), ""]
        return lines


def _order(key: _Key) -> tuple[object, ...]:
    module, name = key
    is_constant = name.isupper() and len(name) > 1
    return (
        bool(name),
        module.lower(),
        not is_constant,
        not name[:1].isupper(),
        name.lower(),
    )
