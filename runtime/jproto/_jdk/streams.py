"""`java.io`. Streams are Python's binary files, and readers and writers its text files."""

from __future__ import annotations

import io
from typing import IO, Any

from jproto._jdk.buffers import part_of
from jproto._wire import charsets


class ByteArrayOutputStream(io.BytesIO):
    """Keeps its bytes when it is closed."""

    def close(self) -> None:
        pass

    def reset(self) -> None:
        self.seek(0)
        self.truncate()

    def toString(self, charset: str = "UTF-8", /) -> str:
        return charsets.decode(self.getvalue(), charset)

    def __str__(self) -> str:
        return self.toString()


class StringWriter(io.StringIO):
    """Keeps its text when it is closed."""

    def close(self) -> None:
        pass

    def __str__(self) -> str:
        return self.getvalue()


class IOStreams:
    """The methods of Java's streams that differ from a file's. Each takes the file first."""

    @staticmethod
    def read(
        stream: IO[bytes],
        target: bytearray | None = None,
        offset: int = 0,
        length: int | None = None,
        /,
    ) -> int:
        """The next byte, or with a `target` the number of bytes. At the end, -1."""
        if target is None:
            return next(iter(stream.read(1)), -1)
        room = part_of(target, offset, length)
        data = getattr(stream, "read1", stream.read)(len(room))
        room[: len(data)] = data
        return len(data) if data or not room else -1

    @staticmethod
    def write(
        stream: IO[bytes], data: bytes | bytearray, offset: int, length: int, /
    ) -> None:
        stream.write(part_of(data, offset, length))

    @staticmethod
    def copy(source: IO[bytes], target: IO[bytes], /) -> int:
        """Returns the number of bytes."""
        total = 0
        while data := source.read(io.DEFAULT_BUFFER_SIZE):
            target.write(data)
            total += len(data)
        return total

    @staticmethod
    def reader(stream: IO[Any], charset: str = "UTF-8", /) -> IO[str]:
        """`InputStreamReader`."""
        return io.TextIOWrapper(stream, charset, errors="replace", newline="")

    @staticmethod
    def writer(stream: IO[Any], charset: str = "UTF-8", /) -> IO[str]:
        """`OutputStreamWriter`."""
        return _Writer(stream, charset, "replace", newline="", write_through=True)

    @staticmethod
    def readLine(reader: IO[str], /) -> str | None:
        """Without its line break. At the end, None."""
        line = reader.readline()
        return line.removesuffix("\n").removesuffix("\r") if line else None


class _Writer(io.TextIOWrapper):
    def __del__(self) -> None:
        """Python would close the stream, which its owner may still be using."""
