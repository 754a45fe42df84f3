"""Plans the class of an enum, or of a oneof's cases."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._java import deprecation, inherited, java_names
from protoc_gen_jproto._python.identifiers import settle
from protoc_gen_jproto._python.literals import docstring
from protoc_gen_jproto._schema.model import Enum, Oneof


@dataclass
class Constant:
    name: str
    java_name: str
    number: int | None
    doc: str = ""
    deprecated: bool = False


@dataclass
class EnumClass:
    name: str
    base: str
    full_name: str
    """Empty for a case enum, which has no descriptor."""
    doc: str
    constants: list[Constant]
    numbers: list[Constant]
    deprecation: str = ""

    @property
    def members(self) -> list[str]:
        return [constant.name for constant in (*self.constants, *self.numbers)]


def enum_class(enum: Enum, name: str) -> EnumClass:
    constants = [
        Constant("", v.name, v.number, docstring(v.comment), v.deprecated)
        for v in enum.values
    ]
    numbers = [
        Constant("", f"{v.name}_VALUE", v.number, "", v.deprecated) for v in enum.values
    ]
    if not enum.features.closed_enum:
        constants.append(Constant("", "UNRECOGNIZED", None))
    is_large = enum.features.java_large_enum
    methods = inherited.LARGE_ENUM if is_large else inherited.ENUM
    _name(enum, constants, numbers, methods)
    return EnumClass(
        name,
        "LargeEnum" if is_large else "ProtocolMessageEnum",
        enum.full_name,
        docstring(enum.comment, f"enum {enum.full_name}"),
        constants,
        numbers,
        deprecation.by_schema(enum.deprecated),
    )


def case_class(oneof: Oneof, name: str) -> EnumClass:
    constants = [
        Constant("", f.name.upper(), f.number, "", f.deprecated) for f in oneof.fields
    ]
    unset = f"{java_names.upper_camel(oneof.name).upper()}_NOT_SET"
    constants.append(Constant("", unset, 0))
    _name(oneof, constants, [], inherited.ENUM)
    doc = docstring(oneof.comment, f"oneof {oneof.name}")
    return EnumClass(name, "EnumLite", "", doc, constants, [])


def _name(
    owner: Enum | Oneof,
    constants: list[Constant],
    numbers: list[Constant],
    methods: frozenset[str],
) -> None:
    name, uses = Counter(c.java_name for c in constants).most_common(1)[0]
    if uses > 1:
        raise GeneratorError(
            f"{owner.file.name}: the Java enum for {owner.full_name} would have two "
            f"constants called {name}. Rename one."
        )
    ranked = sorted(constants, key=_java_name) + sorted(numbers, key=_java_name)
    wanted = [f"_{n}" if n[0].isdigit() else n for n in map(_java_name, ranked)]
    settled = settle(wanted, methods | inherited.ENUM_PRIVATE)
    for constant, name in zip(ranked, settled, strict=True):
        constant.name = name


def _java_name(constant: Constant) -> str:
    return constant.java_name
