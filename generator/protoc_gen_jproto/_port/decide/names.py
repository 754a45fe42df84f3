"""Names the members of ported classes.

Java tells overloads, fields and hidden members apart by their types; Python has one name
for each. The first keeps Java's name, and a method takes that of what it overrides.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from itertools import combinations

from protoc_gen_jproto._port.decide import junit
from protoc_gen_jproto._port.decide.lookup import entry
from protoc_gen_jproto._port.decide.origins import Origin, Origins, python_name
from protoc_gen_jproto._port.model import Program, Symbol
from protoc_gen_jproto._python.identifiers import escaped, from_java

INIT = "__init__"
OUTER = "_outer"
STATIC_INITIALIZER = "_initializeClass"

_OF_OBJECT = ("equals", "hashCode", "toString")
_OF_BASES = {
    "java.lang.Throwable": ("args", "errno", "filename", "strerror", "_suppressed"),
    "java.lang.Enum": ("_constants", "_name", "_ordinal"),
}
_OF_ENUMS = ("values()", "valueOf(String)")


class Names:
    def __init__(self, program: Program, origins: Origins) -> None:
        self._origins = origins
        self._names: dict[Symbol, str] = {}
        self._settled: set[Symbol] = set()
        self.heirs: dict[Symbol, list[Symbol]] = defaultdict(list)
        """The ported classes that extend or implement each class, at any remove."""
        self._fixtures: set[Symbol] = set()
        for cls in program.symbols:
            if cls.is_class and cls.members and origins.is_ported(cls):
                for parent in cls.lineage[1:]:
                    self.heirs[parent].append(cls)
                if junit.has_tests(cls) and any(map(_constructs, cls.lineage)):
                    self._fixtures.update(cls.lineage)

    def of(self, member: Symbol) -> str:
        if not self._origins.is_ported(member):
            return INIT if member.kind == "CONSTRUCTOR" else python_name(member.name)
        if member not in self._names:
            if member.is_field:
                self._settle_fields(member.home)
            else:
                self._settle_methods(member.home)
        # An anonymous class has a constructor that is not among its members.
        return self._names.get(member, INIT)

    def aliases(self, method: Symbol) -> list[str]:
        """Further names under which it overrides something."""
        names = {
            self.of(each) for each in method.overrides if self._is_there(each.home)
        }
        return sorted(names - {self.of(method)})

    def _is_there(self, cls: Symbol) -> bool:
        """Nothing calls an override through a class that Python lacks."""
        origin = self._origins.of(cls)
        if origin is Origin.LIBRARY:
            return entry(cls) is not entry(None)
        return origin is not Origin.FOREIGN

    def clashes(self, cls: Symbol) -> list[str]:
        """Names that `cls` would need for two unrelated methods."""
        by_name = defaultdict(list)
        for each in cls.lineage:
            for method in each.members_of_kind("METHOD"):
                is_mine = self._origins.is_ported(each)
                if is_mine and not method.is_static:
                    by_name[self.of(method)].append(method)
        return [
            name
            for name, methods in by_name.items()
            if not all(_are_one(a, b, methods) for a, b in combinations(methods, 2))
        ]

    def _inherited(self, cls: Symbol, *kinds: str) -> list[Symbol]:
        return [
            member
            for parent in filter(self._is_there, cls.lineage[1:])
            for member in parent.members_of_kind(*kinds)
            if self._origins.is_ported(parent) or "private" not in member.modifiers
        ]

    def _settle_methods(self, cls: Symbol) -> None:
        if cls in self._settled:
            return
        self._settled.add(cls)
        inherited = self._inherited(cls, "METHOD")
        virtual = {*_OF_OBJECT, *(self.of(m) for m in inherited if not m.is_static)}
        statics = {self.of(m) for m in inherited if m.is_static}
        own: set[str] = set()
        beside = self._beside(cls)
        for method in sorted(cls.members_of_kind("METHOD"), key=_precedence):
            if above := [
                each for each in method.overrides if self._is_there(each.home)
            ]:
                first = min(above, key=self._origins.is_ported)
                name = self.of(first)
            else:
                name = python_name(method.name)
                if junit.is_test(method) and not name.startswith("test"):
                    name = f"test_{name}"
                taken = own | virtual | (set() if method.is_static else statics)
                if not method.is_static:
                    alike = {n for n, s in beside if s == method.signature} - taken
                    taken |= {n for n, s in beside if s != method.signature}
                    name = min(alike - taken, default=name)
                name = _free(method, name, taken)
            own.add(name)
            self._names[method] = name
        own |= {self.of(each) for each in self._inherited(cls, "CONSTRUCTOR")}
        constructors = sorted(cls.members_of_kind("CONSTRUCTOR"), key=_precedence)
        for method in constructors:
            if cls in self._fixtures:  # pytest refuses a class that has `__init__`.
                name = _free(method, "construct", own)
            else:
                is_first = method is constructors[0]
                name = INIT if is_first else _free(method, "new", {"new", *own})
            own.add(name)
            self._names[method] = name

    def _family(self, cls: Symbol) -> list[Symbol]:
        """It and the classes that share an heir with it. One from an earlier run has
        its names already, so today's heirs do not count."""
        units = self._origins.units
        heirs = (h for h in self.heirs[cls] if (h.top in units) == (cls.top in units))
        return [each for heir in (cls, *heirs) for each in heir.lineage]

    def _beside(self, cls: Symbol) -> set[tuple[str, str]]:
        """The names and signatures that its heirs also get, as far as they are known."""
        return {
            (self.of(method), method.signature)
            for each in set(self._family(cls)) - {*cls.lineage, *self.heirs[cls]}
            for method in each.members_of_kind("METHOD")
            if not method.is_static and self._is_there(each)
            if method in self._names or not self._origins.is_ported(each)
        }

    def _settle_fields(self, cls: Symbol) -> None:
        family = dict.fromkeys(self._family(cls))
        taken = {self.of(m) for each in family for m in each.members_of_kind("METHOD")}
        taken |= {python_name(m.name) for m in cls.members if m.is_class}
        taken |= {self.of(f) for f in self._inherited(cls, "FIELD", "ENUM_CONSTANT")}
        taken.add(OUTER)
        for base, names in _OF_BASES.items():
            taken.update(names if cls.is_a(base) else ())
        fields = cls.members_of_kind("FIELD", "ENUM_CONSTANT")
        for field in sorted(fields, key=lambda f: python_name(f.name) in taken):
            name = python_name(field.name)
            is_marked = name in taken and not name.startswith("_")
            self._names[field] = escaped(f"_{name}" if is_marked else name, taken)
            taken.add(self._names[field])


def _constructs(cls: Symbol) -> bool:
    """Whether making an object runs any code of this class."""
    members = cls.declaration.members if cls.declaration else ()
    return any(
        member.is_written
        and not member.symbol.is_static
        and (member.initializer or member.symbol.kind in ("CONSTRUCTOR", ""))
        for member in members
    )


def _precedence(method: Symbol) -> tuple[bool, bool]:
    cls = method.home
    is_implied = cls.kind == "ENUM" and method.signature in _OF_ENUMS
    if cls.kind == "RECORD":
        fields = cls.instance_fields
        taken = [parameter.type for parameter in method.parameters]
        is_canonical = method.kind == "CONSTRUCTOR" and taken == [
            f.type for f in fields
        ]
        is_implied = is_canonical or not taken and method.kind == "METHOD"
    return not is_implied, "private" in method.modifiers


def _free(method: Symbol, name: str, taken: Collection[str]) -> str:
    types = (p.type.simple_name.replace("[]", "Array") for p in method.parameters)
    typed = from_java(f"{name.rstrip('_')}_{'_'.join(types) or 'noArgs'}")
    for candidate in (name, typed):
        if candidate not in taken:
            return candidate
    return escaped(from_java(f"{typed}_{method.home.name}"), taken)


def _are_one(a: Symbol, b: Symbol, methods: Collection[Symbol]) -> bool:
    return a.signature == b.signature or any(
        {a, b} <= {method, *method.overrides} for method in methods
    )
