"""Short ways to write the rows that recur."""

from __future__ import annotations

from collections.abc import Mapping

from protoc_gen_jproto._port.rows import (
    BINDINGS,
    Call,
    Class,
    Member,
    Operand,
    Row,
    Rule,
)

CALLABLE = "@collections.abc:Callable"
GUAVA = "com.google.common"
_PRIMITIVES = {
    "java.lang.Boolean": "boolean",
    "java.lang.Byte": "byte",
    "java.lang.Character": "char",
    "java.lang.Double": "double",
    "java.lang.Float": "float",
    "java.lang.Integer": "int",
    "java.lang.Long": "long",
    "java.lang.Short": "short",
}


def ours(
    name: str,
    same: str = "",
    members: Mapping[str, Member] | None = None,
    *,
    parameters: int = 0,
    extendable: bool = False,
) -> Class:
    """A class of `jproto` with that many type parameters."""
    python = f"@jproto:{name}"
    holes = ", ".join(f"${index}" for index in range(parameters))
    return Class(
        python,
        f"{python}[{holes}]" if holes else None,
        members=members or {},
        same=same,
        extendable=extendable,
    )


def each(keys: str, template: str) -> dict[str, Member]:
    """One template for several keys, with `NAME` for each one's name."""
    return {key: template.replace("NAME", _name(key)) for key in keys.split()}


def nullable(keys: str, template: str = "$this.NAME($args)") -> dict[str, Member]:
    """The same for members that can return null."""
    return {
        key: Row(template.replace("NAME", _name(key)), nullable=True)
        for key in keys.split()
    }


def _name(key: str) -> str:
    return key.partition("/")[0].partition("(")[0].removeprefix(".")


def unboxed(type_name: str) -> str:
    return _PRIMITIVES.get(type_name, type_name)


def is_floating(type_name: str) -> bool:
    """Whether `equals` is not Python's `==`, because of NaN and -0.0."""
    return unboxed(type_name) in ("float", "double")


def receiver(call: Call) -> Operand:
    assert call.receiver is not None
    return call.receiver


def first_type_argument(operand: Operand) -> str:
    return next(iter(operand.type_arguments), "java.lang.Object")


def direct_on_getters(method: str, otherwise: str | Row) -> Rule:
    """A list or a map straight from a getter has Java's `method` itself."""
    direct = f"$this.{method}($args)"
    return lambda call: direct if receiver(call).result_of == BINDINGS else otherwise


def refusing_null(template: str) -> Rule:
    """For a template that would not fail on None, where Java throws."""
    checked = template.replace("$this", "@jproto.lang:not_null($this)")
    return lambda call: checked if receiver(call).nullable else template
