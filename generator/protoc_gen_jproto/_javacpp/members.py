"""Settles the names inside one message class."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from protoc_gen_jproto._javacpp import cpp_names, inherited
from protoc_gen_jproto._javacpp.enums import Static, class_statics
from protoc_gen_jproto._javacpp.names import MODULE_PRIVATE
from protoc_gen_jproto._python import identifiers
from protoc_gen_jproto._schema.model import Field, Message, Oneof

_OWNERSHIP = (
    "mutable release set_allocated unsafe_arena_release unsafe_arena_set_allocated"
)

# Each template in fields/, and its methods besides the getter, `clear_` and `has_`.
_ROLES = {
    "scalar": "set",
    "string": f"set {_OWNERSHIP}",
    "message": _OWNERSHIP,
    "scalars": "size set add",
    "strings": "size set add mutable",
    "messages": "size add mutable",
    "map": "size mutable",
}


@dataclass
class Members:
    statics: list[Static]
    """Those of its enums, and its oneofs' cases."""
    numbers: list[Static]
    methods: dict[Field | Oneof, dict[str, str]]
    """The name of each method, by its role."""

    def names(self) -> set[str]:
        methods = (name for roles in self.methods.values() for name in roles.values())
        return {*methods, *(static.name for static in self.statics + self.numbers)}


def shape(field: Field) -> str:
    """Which template lays out the field."""
    if field.is_map:
        return "map"
    is_string = field.kind in ("string", "bytes")
    kind = "message" if field.message else "string" if is_string else "scalar"
    return f"{kind}s" if field.repeated else kind


def _wanted(message: Message) -> Iterator[tuple[Field | Oneof, str, str]]:
    """Each method's owner, role and name. Getters come first, and so keep theirs."""
    stems = {field: cpp_names.field_name(field) for field in message.fields}
    for field, stem in stems.items():
        yield field, "get", stem
    for field, stem in stems.items():
        roles = ["clear", *_ROLES[shape(field)].split()]
        for role in roles + ["has"] * field.has_presence:
            yield field, role, f"{stem}_size" if role == "size" else f"{role}_{stem}"
        if stem in cpp_names.UNDERSCORED_BY_JAVACPP:
            yield field, "alias", f"_{stem}"
    for oneof in message.oneofs:
        yield oneof, "case", f"{oneof.name}_case"
        yield oneof, "clear", f"clear_{oneof.name}"


def _cases(oneof: Oneof) -> Iterator[Static]:
    for field in oneof.fields:
        yield Static(cpp_names.case_constant(field), field.number)
    yield Static(f"{oneof.name.upper()}_NOT_SET", 0)


def settle_members(message: Message, index_in_file: int) -> Members:
    constants = cpp_names.number_constants(message)
    numbers = [Static("kIndexInFileMessages", index_in_file, is_callable=True)]
    numbers += (
        Static(constants[f], f.number, is_callable=True) for f in message.fields
    )
    statics = [static for enum in message.enums for static in class_statics(enum)]
    statics += (case for oneof in message.oneofs for case in _cases(oneof))
    wanted = list(_wanted(message))
    names = identifiers.settle(
        [name for _, _, name in wanted] + [s.name for s in numbers + statics],
        inherited.MESSAGE | MODULE_PRIVATE - {"annotations"},
    )
    methods: dict[Field | Oneof, dict[str, str]] = {}
    for (owner, role, name), settled in zip(wanted, names, strict=False):
        methods.setdefault(owner, {})[role] = settled
        if role == "get" and name in inherited.SHARED_WITH_GETTERS:
            methods[owner]["shared"] = name
    for static, name in zip(numbers + statics, names[len(wanted) :], strict=True):
        static.name = name
    return Members(statics, numbers, methods)
