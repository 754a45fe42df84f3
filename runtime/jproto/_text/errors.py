"""The exceptions nested in `TextFormat`."""

from __future__ import annotations

from typing import Any, overload

from jproto._deprecation import deprecated
from jproto._lang import IOException

_PUBLIC = "com.google.protobuf.TextFormat"


class ParseException(IOException):
    """The text is not a valid message. Lines and columns count from 1."""

    __module__ = _PUBLIC

    @overload
    def __init__(self, message: str, /) -> None: ...
    @overload
    def __init__(self, line: int, column: int, message: str, /) -> None: ...
    def __init__(self, *arguments: Any) -> None:
        """An error in a text, with its place if that is known.

        Overloads:
            ParseException(message)
            ParseException(line, column, message)
        """
        if len(arguments) == 1:
            arguments = (-1, -1, *arguments)
        if len(arguments) != 3:
            raise TypeError("Expected (message) or (line, column, message)")
        self._line: int = arguments[0]
        self._column: int = arguments[1]
        self._arguments: tuple[Any, ...] = arguments
        super().__init__(f"{self._line}:{self._column}: {arguments[2]}")

    def getLine(self) -> int:
        return self._line

    def getColumn(self) -> int:
        return self._column

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._arguments, {"args": self.args}


@deprecated("The parser raises ParseException.")
class UnknownFieldParseException(ParseException):
    """Declared by Java, whose parser reports unknown fields as `ParseException`."""

    __module__ = _PUBLIC

    @overload
    def __init__(self, message: str, /) -> None: ...
    @overload
    def __init__(
        self, line: int, column: int, unknownField: str, message: str, /
    ) -> None: ...
    def __init__(self, *arguments: Any) -> None:
        """An error in a text, with its place if that is known.

        Overloads:
            UnknownFieldParseException(message)
            UnknownFieldParseException(line, column, unknownField, message)
        """
        if len(arguments) == 1:
            arguments = (-1, -1, "", *arguments)
        if len(arguments) != 4:
            raise TypeError("Expected (message) or (line, column, field, message)")
        line, column, field, message = arguments
        super().__init__(line, column, message)
        self._unknown_field: str = field
        self._arguments = arguments

    def getUnknownField(self) -> str:
        return self._unknown_field
