"""An API in Java's terms, whatever its flavour."""

from __future__ import annotations

from dataclasses import dataclass, field

from protoc_gen_jproto._schema import model as schema
from protoc_gen_jproto._schema.declarations import declaration


@dataclass(frozen=True)
class Field:
    number: int
    name: str
    declaration: str

    @classmethod
    def of(cls, member: schema.Field) -> Field:
        return cls(member.number, member.name, declaration(member).removesuffix(";"))


@dataclass(frozen=True)
class Method:
    name: str
    parameters: tuple[str, ...]
    returns: str
    role: str = field(compare=False, default="")
    """What it does with its field, which stays when the field is renamed."""
    field: Field | None = field(compare=False, default=None)

    def __str__(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"


@dataclass(frozen=True)
class Constant:
    type: str
    number: int | None = None


@dataclass
class Class:
    package: str
    name: str
    """With the classes around it, as in `Outer.Inner`. Empty for globals."""
    origin: str = ""
    """The element of the schema that it stands for, which stays when the class moves."""
    methods: list[Method] = field(default_factory=list)
    constants: dict[str, Constant] = field(default_factory=dict)

    def member(self, name: object) -> str:
        return f"{self.name}.{name}" if self.name else str(name)


def seen_from(viewer: str, package: str, name: str) -> str:
    """How the report names a class among the changes of the package `viewer`."""
    return name if package in ("", viewer) else f"{package}.{name}"
