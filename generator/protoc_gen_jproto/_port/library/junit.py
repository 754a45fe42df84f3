"""JUnit's assertions and assumptions. Truth needs no rows: jproto has its classes."""

from __future__ import annotations

from protoc_gen_jproto._port.library.shorthand import each, ours
from protoc_gen_jproto._port.rows import Call, Class, Member, Operand, Rule

_ASSERT = "@jproto.Assert:"
# Where JUnit 4 and JUnit 5 have the message.
_FIRST, _LAST = 0, -1
# How many values each takes, beside a tolerance and a message.
_VALUES = {
    **dict.fromkeys(("assertTrue", "assertFalse", "assertNull", "assertNotNull"), 1),
    **dict.fromkeys(("assertEquals", "assertNotEquals", "assertArrayEquals"), 2),
    **dict.fromkeys(("assertSame", "assertNotSame", "assertThrows"), 2),
}


def _is_message(argument: Operand) -> bool:
    """Where one may stand, there may also be a value or a tolerance."""
    return argument.type in ("java.lang.String", "java.util.function.Supplier", "null")


def _assertion(name: str, values: int, message_at: int) -> Rule:
    def rule(call: Call) -> str:
        holes = [f"${index}" for index in range(len(call.arguments))]
        if len(holes) > values and _is_message(call.arguments[message_at]):
            holes.append(f"message={holes.pop(message_at)}")
        return f"{_ASSERT}{name}({', '.join(holes)})"

    return rule


def _assertions(message_at: int) -> Class:
    members: dict[str, Member] = {
        name: _assertion(name, values, message_at) for name, values in _VALUES.items()
    }
    if message_at == _LAST:
        members["assertInstanceOf"] = _assertion("assertInstanceOf", 2, _LAST)
        members["assertIterableEquals"] = _assertion("assertArrayEquals", 2, _LAST)
        members["assertDoesNotThrow"] = "$0()"
        members["assertAll(Executable[])"] = f"{_ASSERT}assertAll($args)"
    members |= dict.fromkeys(("fail()", "fail(String)"), f"{_ASSERT}fail($args)")
    return Class(members=members)


def _assumptions(message_at: int) -> Class:
    names = ("assumeTrue", "assumeFalse")
    return Class(members={name: _assertion(name, 1, message_at) for name in names})


CLASSES: dict[str, Class] = {
    "org.junit.Assert": _assertions(_FIRST),
    "org.junit.jupiter.api.Assertions": _assertions(_LAST),
    "org.junit.Assume": _assumptions(_FIRST),
    "org.junit.jupiter.api.Assumptions": _assumptions(_LAST),
    "org.junit.jupiter.params.provider.Arguments": Class(
        annotation="tuple[object, ...]",
        members=each("of arguments", "@jproto:Arguments.of($args)"),
    ),
    "org.junit.rules.TemporaryFolder": ours(
        "TemporaryFolder", "new/0 getRoot newFile newFolder"
    ),
}
