"""The sources that an `UnknownFieldSet` can be read from."""

from __future__ import annotations

from typing import Any, TypeAlias

from jproto._wire import checks, io
from jproto._wire.bytestring import ByteString
from jproto._wire.checks import Buffer
from jproto._wire.coded_input import CodedInputStream

Source: TypeAlias = Buffer | ByteString | CodedInputStream | io.InputStream


def open_source(source: Any, rest: tuple[Any, ...]) -> CodedInputStream:
    """The input that `(source[, offset, length][, registry])` names.

    A registry is ignored, since every field of the set is unknown.
    """
    if len(rest) > 3:
        raise TypeError(f"Expected at most 4 arguments, got {len(rest) + 1}")
    if len(rest) >= 2:
        return CodedInputStream.newInstance(source, rest[0], rest[1])
    if rest and isinstance(rest[0], int):
        raise TypeError("An offset needs a length")
    if type(source) is CodedInputStream:
        return source
    if isinstance(source, Buffer | ByteString) or hasattr(source, "read"):
        return CodedInputStream.newInstance(source)
    raise checks.wrong_type(source, "bytes, a ByteString or a binary stream")
