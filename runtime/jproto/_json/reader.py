"""Reads JSON into dicts, lists, `str`, `Number`, `bool` and None."""

from __future__ import annotations

import json
from itertools import accumulate
from typing import Any, NoReturn

from jproto._json.lenient_syntax import LenientReader
from jproto._json.syntax import NESTING_LIMIT, Number, Reader

_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))
_AS_DEPTH_CHANGE = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")


def read(text: str, strict: bool) -> Any:
    """Python's decoder takes clean JSON, and the slower readers all that it refuses."""
    # The C decoder recurses without a bound of its own, so measure first.
    if _depth(text) <= NESTING_LIMIT:
        try:
            return (_STRICT_DECODER if strict else _DECODER).decode(text)
        except ValueError:
            pass
    return (Reader if strict else LenientReader)(text).document()


def show(value: Any) -> str:
    """A value as error messages quote it."""
    if type(value) is Number:
        return str(value)
    if type(value) is list:
        return f"[{','.join(map(show, value))}]"
    if type(value) is dict:
        members = map("{}:{}".format, map(show, value), map(show, value.values()))
        return f"{{{','.join(members)}}}"
    text = json.dumps(value, ensure_ascii=False)
    return text.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")


def _depth(text: str) -> int:
    """How deep the brackets outside strings go; exact up to the first syntax error."""
    data = text.encode("utf-8", "replace")
    if b"\\" in data:
        data = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    data = data.translate(_AS_DEPTH_CHANGE, _NOT_STRUCTURE).replace(b'""', b"")
    changes = b"".join(data.split(b'"')[::2])
    return max(accumulate(memoryview(changes).cast("b")), default=0)


def _object(members: list[tuple[str, Any]]) -> dict[str, Any]:
    result = dict(members)
    if len(result) != len(members):
        raise ValueError("duplicate key")
    return result


def _constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")


_DECODER = json.JSONDecoder(
    parse_float=Number, parse_int=Number, parse_constant=str, strict=False
)
_STRICT_DECODER = json.JSONDecoder(
    object_pairs_hook=_object,
    parse_float=Number,
    parse_int=Number,
    parse_constant=_constant,
)
