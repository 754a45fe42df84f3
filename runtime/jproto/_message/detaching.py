"""Frees a part of a parsed message from the memory of the whole."""

from __future__ import annotations

from typing import TypeVar

from jproto._message.message import Message
from jproto._message.pickling import parse_settings, restore_message

M = TypeVar("M", bound=Message)


def detach(message: M, /) -> M:
    """An equal message that shares no memory with any other.

    A child of a parsed message keeps the whole input alive. Keep this copy instead.
    """
    if not isinstance(message, Message):
        raise TypeError(f"detach takes a message, not {type(message).__qualname__}")
    data = message.toByteArray()
    copy: M = restore_message(type(message), data, *parse_settings(message))
    return copy
