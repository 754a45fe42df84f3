"""`UnsafeByteOperations`."""

from __future__ import annotations

from jproto._lang import ABSENT
from jproto._wire import checks
from jproto._wire.byte_output import ByteOutput
from jproto._wire.bytestring import ByteString, contents, wrap
from jproto._wire.checks import Buffer


class UnsafeByteOperations:
    """Moves bytes into and out of a `ByteString` without copying where that is safe."""

    __module__ = "com.google.protobuf"

    @staticmethod
    def unsafeWrap(
        data: Buffer, offset: int = ABSENT, length: int = ABSENT, /
    ) -> ByteString:
        """Share `bytes`; copy a buffer that could change."""
        part = checks.readable(data, offset, length)
        if type(data) is bytes and offset is not ABSENT:
            return wrap(data).substringNoCopy(offset, offset + length)
        return ByteString.copyFrom(part)

    @staticmethod
    def unsafeWriteTo(value: ByteString, output: ByteOutput, /) -> None:
        data = contents(value)
        if not hasattr(output, "writeLazy"):
            raise checks.wrong_type(output, "a ByteOutput")
        output.writeLazy(data, 0, len(data))
