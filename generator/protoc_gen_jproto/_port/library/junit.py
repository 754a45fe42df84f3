"""JUnit's assertions and assumptions. Truth needs no rows: jproto has its classes."""

from __future__ import annotations

from protoc_gen_jproto._port.rows import Call, Class, Member, Rule

_ASSERT = "@jproto.Assert:"
# Where JUnit 4 and JUnit 5 have the message.
_FIRST, _LAST = 0, -1
# How many values each takes, beside a tolerance and a message.
_VALUES = {
    **dict.fromkeys(("assertTrue", "assertFalse", "assertNull", "assertNotNull"), 1),
    **dict.fromkeys(("assertEquals", "assertNotEquals", "assertArrayEquals"), 2),
    **dict.fromkeys(("assertSame", "assertNotSame", "assertThrows"), 2),
}


def _assertion(name: str, values: int, message_at: int) -> Rule:
    def rule(call: Call) -> str:
        holes = [f"${index}" for index in range(len(call.arguments))]
        is_numeric = call.arguments[message_at].type in (
            "double",
            "float",
            "int",
            "long",
        )
        if len(holes) > values and not is_numeric:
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
    members |= dict.fromkeys(("fail()", "fail(String)"), f"{_ASSERT}fail($args)")
    return Class(members=members)


def _assumptions(message_at: int) -> Class:
    def skip(when: str) -> dict[str, Member]:
        message, condition = f"${message_at}", f"${1 - message_at}"
        return {
            "1": f"{when}$0 and @pytest.skip()",
            "2": f"{when}{condition} and @pytest.skip({message})",
        }

    return Class(
        members={
            f"{name}/{count}": row
            for name, when in (("assumeTrue", "not "), ("assumeFalse", ""))
            for count, row in skip(when).items()
        }
    )


CLASSES: dict[str, Class] = {
    "org.junit.Assert": _assertions(_FIRST),
    "org.junit.jupiter.api.Assertions": _assertions(_LAST),
    "org.junit.Assume": _assumptions(0),
    "org.junit.jupiter.api.Assumptions": _assumptions(1),
}
