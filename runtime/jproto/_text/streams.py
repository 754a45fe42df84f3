"""What stands in for Java's `Readable`, `CharSequence` and `Appendable`."""

from __future__ import annotations

from typing import Protocol

from jproto._lang import NullPointerException


class Readable(Protocol):
    def read(self) -> str: ...


class Appendable(Protocol):
    def write(self, text: str, /) -> object: ...


def read_text(source: str | Readable) -> str:
    """All the text, without the byte order mark that some editors put first."""
    if source is None:
        raise NullPointerException("The input is None")
    text: object = source.read() if hasattr(source, "read") else source
    if not isinstance(text, str):
        raise TypeError(
            f"Expected a str or a text stream, but the input gave {type(text).__name__}"
        )
    return text.removeprefix("\ufeff")


def write_text(output: Appendable, text: str) -> None:
    if output is None:
        raise NullPointerException("The output is None")
    if not hasattr(output, "write"):
        raise TypeError(f"Expected a text stream, not {type(output).__name__}")
    output.write(text)


def utf16_length(text: str) -> int:
    """Java's length of the text, which is what its columns count."""
    if text.isascii():
        return len(text)
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
