"""Bytes as text: `Base64` and `HexFormat`."""

from __future__ import annotations

import base64
import re
from dataclasses import dataclass, replace

from jproto._lang import IllegalArgumentException


@dataclass(frozen=True, eq=False)
class Base64:
    """Both the encoder and the decoder."""

    _last_digits: str = "+/"
    _pads: bool = True

    @staticmethod
    def basic() -> Base64:
        return Base64()

    @staticmethod
    def url() -> Base64:
        return Base64("-_")

    def withoutPadding(self) -> Base64:
        return replace(self, _pads=False)

    def encodeToString(self, data: bytes | bytearray, /) -> str:
        text = base64.b64encode(data, self._last_digits.encode()).decode()
        return text if self._pads else text.rstrip("=")

    def decode(self, text: str | bytes | bytearray, /) -> bytes:
        """The padding may be left out."""
        text = text if isinstance(text, str) else text.decode("latin-1")
        digit = f"[A-Za-z0-9{re.escape(self._last_digits)}]"
        ending = f"(?:{digit}{{2}}(?:==)?|{digit}{{3}}=?)?"
        if not re.fullmatch(f"(?:{digit}{{4}})*{ending}", text):
            raise IllegalArgumentException("The input is not valid Base64")
        return base64.b64decode(text.rstrip("=") + "==", self._last_digits.encode())


@dataclass(frozen=True, eq=False)
class HexFormat:
    _is_upper: bool = False

    @staticmethod
    def of() -> HexFormat:
        return HexFormat()

    def withUpperCase(self) -> HexFormat:
        return HexFormat(True)

    def withLowerCase(self) -> HexFormat:
        return HexFormat()

    def formatHex(self, data: bytes | bytearray, /) -> str:
        return data.hex().upper() if self._is_upper else data.hex()

    def parseHex(self, text: str, /) -> bytes:
        try:
            return base64.b16decode(text, casefold=True)
        except ValueError as error:
            raise IllegalArgumentException(str(error)) from None
