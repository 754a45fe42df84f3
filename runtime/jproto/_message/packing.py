"""What the generated `Any` class does beyond its two fields."""

from __future__ import annotations

from typing import Any, TypeVar

from jproto._java import sharing
from jproto._lang import NullPointerException
from jproto._message.message import Message
from jproto._wire import checks
from jproto._wire.errors import InvalidProtocolBufferException

M = TypeVar("M", bound=Message)


def _full_name(kind: Any) -> str:
    """Of a message, or of a generated class."""
    if not hasattr(kind, "_type"):
        error = NullPointerException if kind is None else TypeError
        raise error(f"Expected a message or its class, not {kind!r}")
    name: str = kind._type.name
    return name


def type_url(message: Message, prefix: str) -> str:
    if not isinstance(message, Message):
        raise checks.wrong_type(message, "a built message")
    return f"{checks.text(prefix).removesuffix('/')}/{_full_name(message)}"


def holds(url: str, kind: Message | type[Message]) -> bool:
    _, slash, name = url.rpartition("/")
    return name == _full_name(kind) and bool(slash)


def unpack(packed: Any, kind: M | type[M]) -> M:
    if not holds(packed.getTypeUrl(), kind):
        given = "exemplar" if isinstance(kind, Message) else "class"
        raise InvalidProtocolBufferException(
            f"Type of the Any message does not match the given {given}."
        )
    data, layout = packed.getValue(), kind._type
    message: M | None = sharing.find(data, layout)
    if message is None:
        message = sharing.share(data, layout, layout.parser.parseFrom(data))
    return message
