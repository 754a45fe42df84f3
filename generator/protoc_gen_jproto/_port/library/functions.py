"""Functional interfaces, whose values are plain callables."""

from __future__ import annotations

from protoc_gen_jproto._port.library.shorthand import CALLABLE, GUAVA, each, receiver
from protoc_gen_jproto._port.rows import Call, Class, Member, Rule

_FUNCTIONS = "@jproto:Functions"
_TYPES = {"Int": "int", "Long": "int", "Double": "float"}

_CHAINS: dict[str, Member] = {
    "identity": f"{_FUNCTIONS}.identity",
    "andThen": f"{_FUNCTIONS}.andThen($this, $0)",
    "compose": f"{_FUNCTIONS}.andThen($0, $this)",
}
_LOGIC: dict[str, Member] = {
    "negate": f"{_FUNCTIONS}.negate($this)",
    "not": f"{_FUNCTIONS}.negate($0)",
    "and": f"{_FUNCTIONS}.allOf($this, $0)",
    "or": f"{_FUNCTIONS}.anyOf($this, $0)",
    "isEqual": f"{_FUNCTIONS}.isEqual($0)",
}


def _callable(
    method: str, parameters: str, result: str, members: dict[str, Member] | None = None
) -> Class:
    annotation = f"{CALLABLE}[[{parameters}], {result}]"
    return Class(annotation=annotation, members=members or {}, call=method)


_IN_FUNCTION = {
    "Function": _callable("apply", "$0", "$1", _CHAINS),
    "BiFunction": _callable("apply", "$0, $1", "$2", _CHAINS),
    "UnaryOperator": _callable("apply", "$0", "$0", _CHAINS),
    "BinaryOperator": _callable("apply", "$0, $0", "$0"),
    "Supplier": _callable("get", "", "$0"),
    "BooleanSupplier": _callable("getAsBoolean", "", "bool"),
    "Consumer": _callable("accept", "$0", "object"),
    "BiConsumer": _callable("accept", "$0, $1", "object"),
    "Predicate": _callable("test", "$0", "bool", _LOGIC),
    "BiPredicate": _callable("test", "$0, $1", "bool", _LOGIC),
}
for _name, _type in _TYPES.items():
    _apply = f"applyAs{_name}"
    _IN_FUNCTION |= {
        f"{_name}Function": _callable("apply", _type, "$0"),
        f"{_name}Supplier": _callable(f"getAs{_name}", "", _type),
        f"{_name}Consumer": _callable("accept", _type, "object"),
        f"{_name}Predicate": _callable("test", _type, "bool", _LOGIC),
        f"{_name}UnaryOperator": _callable(_apply, _type, _type, _CHAINS),
        f"{_name}BinaryOperator": _callable(_apply, f"{_type}, {_type}", _type),
        f"To{_name}Function": _callable(_apply, "$0", _type),
        f"To{_name}BiFunction": _callable(_apply, "$0, $1", _type),
        f"Obj{_name}Consumer": _callable("accept", f"$0, {_type}", "object"),
        **{
            f"{_name}To{other}Function": _callable(f"applyAs{other}", _type, result)
            for other, result in _TYPES.items()
            if other != _name
        },
    }

_COMPARATOR = "@jproto:Comparator"


def _chaining(name: str) -> Rule:
    def rule(call: Call) -> str:
        may_be_bare = receiver(call).result_of != "java.util.Comparator"
        return f"{f'{_COMPARATOR}($this)' if may_be_bare else '$this'}.{name}($args)"

    return rule


CLASSES: dict[str, Class] = {
    **{f"java.util.function.{name}": row for name, row in _IN_FUNCTION.items()},
    "java.lang.Runnable": _callable("run", "", "object"),
    "java.util.concurrent.Callable": _callable("call", "", "$0"),
    "java.util.Comparator": _callable(
        "compare",
        "$0, $0",
        "int",
        {
            **each(
                """
                comparing comparingInt comparingLong comparingDouble naturalOrder
                reverseOrder nullsFirst nullsLast
                """,
                f"{_COMPARATOR}.NAME($args)",
            ),
            **{name: _chaining(name) for name in """
                reversed thenComparing thenComparingInt thenComparingLong
                thenComparingDouble
                """.split()},
        },
    ),
    f"{GUAVA}.collect.Ordering": Class(
        annotation=f"{CALLABLE}[[$0, $0], int]",
        members={
            "natural": f"{_COMPARATOR}.naturalOrder()",
            "from": "$0",
            "reverse": f"{_COMPARATOR}($this).reversed()",
            "onResultOf": f"{_COMPARATOR}.comparing($0, $this)",
            **each("nullsFirst/0 nullsLast/0", f"{_COMPARATOR}.NAME($this)"),
            "immutableSortedCopy": "@jproto:ImmutableList.sortedCopyOf($0, order=$this)",
        },
    ),
    f"{GUAVA}.base.Function": _callable("apply", "$0", "$1"),
    f"{GUAVA}.base.Supplier": _callable("get", "", "$0"),
    f"{GUAVA}.base.Predicate": _callable("apply", "$0", "bool", {"test": "$this($0)"}),
    f"{GUAVA}.base.Predicates": Class(
        members={
            "not": f"{_FUNCTIONS}.negate($0)",
            "and/2": f"{_FUNCTIONS}.allOf($0, $1)",
            "or/2": f"{_FUNCTIONS}.anyOf($0, $1)",
            "alwaysTrue": f"{_FUNCTIONS}.constant(True)",
            "alwaysFalse": f"{_FUNCTIONS}.constant(False)",
            "equalTo": f"{_FUNCTIONS}.isEqual($0)",
            "compose": f"{_FUNCTIONS}.andThen($1, $0)",
        }
    ),
    f"{GUAVA}.base.Suppliers": Class(
        members={
            "memoize": f"{_FUNCTIONS}.memoize($0)",
            "ofInstance": f"{_FUNCTIONS}.constant($0)",
        }
    ),
    "org.junit.function.ThrowingRunnable": _callable("run", "", "object"),
    "org.junit.jupiter.api.function.Executable": _callable("execute", "", "object"),
}
