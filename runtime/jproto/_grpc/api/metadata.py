"""`Metadata`: the headers or the trailers of a call."""

from __future__ import annotations

import base64
import re
from abc import abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from jproto._grpc import checks
from jproto._grpc.threads import log
from jproto._java.lists import FrozenList, JavaList
from jproto._java.objects import equal, hash_code, not_none
from jproto._java.sets import FrozenSet, JavaSet
from jproto._lang import IllegalArgumentException

T = TypeVar("T")
U = TypeVar("U")

Pairs = tuple[tuple[str, str | bytes], ...]
"""Metadata as grpcio has it."""

_BINARY = "-bin"
_INVALID_IN_NAME = re.compile(r"[^a-z0-9_.\-]")
# The transport writes these itself, so forwarding received metadata must not.
_RESERVED = frozenset(
    "content-type te user-agent grpc-accept-encoding grpc-encoding grpc-message "
    "grpc-status grpc-timeout".split()
)


class _Text:
    def toAsciiString(self, value: str, /) -> str:
        return value

    def parseAsciiString(self, serialized: str, /) -> str:
        return serialized


class _Bytes:
    def toBytes(self, value: bytes, /) -> bytes:
        return value

    def parseBytes(self, serialized: bytes, /) -> bytes:
        return serialized


class Metadata:
    """An ordered multimap from keys to values. It is not thread-safe."""

    __slots__ = ("_pairs",)

    class AsciiMarshaller(Protocol[T]):
        """Converts the values of a text header."""

        @abstractmethod
        def toAsciiString(self, value: T, /) -> str: ...
        @abstractmethod
        def parseAsciiString(self, serialized: str, /) -> T: ...

    class BinaryMarshaller(Protocol[T]):
        """Converts the values of a header whose name ends in `-bin`."""

        @abstractmethod
        def toBytes(self, value: T, /) -> bytes: ...
        @abstractmethod
        def parseBytes(self, serialized: bytes, /) -> T: ...

    BINARY_HEADER_SUFFIX: ClassVar[str] = _BINARY
    ASCII_STRING_MARSHALLER: ClassVar[AsciiMarshaller[str]] = _Text()
    BINARY_BYTE_MARSHALLER: ClassVar[BinaryMarshaller[bytes]] = _Bytes()

    class Key(Generic[T]):
        """The name of a header, and how its values are converted."""

        def __init__(self, name: str, marshaller: Any, /) -> None:
            self._original = checks.instance(name, str, "The name")
            self._name = name.lower()
            self._marshaller = marshaller
            self._binary = self._name.endswith(_BINARY)
            _check_key(self._name, marshaller)

        @staticmethod
        def of(
            name: str,
            marshaller: Metadata.AsciiMarshaller[U] | Metadata.BinaryMarshaller[U],
            /,
        ) -> Metadata.Key[U]:
            return Metadata.Key(name, marshaller)

        def name(self) -> str:
            """The name in lower case."""
            return self._name

        def originalName(self) -> str:
            return self._original

        def _serialize(self, value: T) -> str | bytes:
            not_none(value, "The value")
            if self._binary:
                return bytes(memoryview(self._marshaller.toBytes(value)))
            text: str = self._marshaller.toAsciiString(value)
            checks.instance(text, str, f"The value of {self._name}")
            return text.encode("ascii", "replace").decode()

        def _parse(self, serialized: str | bytes) -> T:
            marshaller = self._marshaller
            parse = (
                marshaller.parseBytes if self._binary else marshaller.parseAsciiString
            )
            return parse(serialized)  # type: ignore[no-any-return]

        def equals(self, other: object, /) -> bool:
            return isinstance(other, Metadata.Key) and other._name == self._name

        def hashCode(self) -> int:
            return hash_code(self._name)

        def toString(self) -> str:
            return f"Key{{name='{self._name}'}}"

        __eq__ = equals
        __hash__ = hashCode
        __repr__ = toString

    def __init__(self) -> None:
        self._pairs: list[tuple[str, str | bytes]] = []

    def containsKey(self, key: Metadata.Key[Any], /) -> bool:
        return bool(self._serialized(key))

    def get(self, key: Metadata.Key[T], /) -> T | None:
        """The last value of `key`."""
        values = self._serialized(key)
        return key._parse(values[-1]) if values else None

    def getAll(self, key: Metadata.Key[T], /) -> JavaList[T] | None:
        """The values of `key`, or None if it has none."""
        values = self._serialized(key)
        return FrozenList(map(key._parse, values)) if values else None

    def keys(self) -> JavaSet[str]:
        return FrozenSet(name for name, _ in self._pairs)

    def put(self, key: Metadata.Key[T], value: T, /) -> None:
        """Add a value, after those that `key` has."""
        self._pairs.append((_name_of(key), key._serialize(value)))

    def remove(self, key: Metadata.Key[T], value: T, /) -> bool:
        """Remove the first occurrence of `value`."""
        not_none(value, "The value")
        for serialized in self._serialized(key):
            if equal(key._parse(serialized), value):
                self._pairs.remove((key._name, serialized))
                return True
        return False

    def removeAll(self, key: Metadata.Key[T], /) -> JavaList[T] | None:
        removed = self.getAll(key)
        self.discardAll(key)
        return removed

    def discardAll(self, key: Metadata.Key[Any], /) -> None:
        name = _name_of(key)
        self._pairs = [pair for pair in self._pairs if pair[0] != name]

    def merge(
        self, other: Metadata, keys: Iterable[Metadata.Key[Any]] | None = None, /
    ) -> None:
        """Add the values of `other`, or only those of `keys`."""
        pairs = checks.instance(other, Metadata, "The other metadata")._pairs
        if keys is not None:
            names = set(map(_name_of, keys))
            pairs = [pair for pair in pairs if pair[0] in names]
        self._pairs += pairs

    def toString(self) -> str:
        shown = (f"{name}={_show(value)}" for name, value in self._pairs)
        return f"Metadata({','.join(shown)})"

    __repr__ = toString

    def _serialized(self, key: Metadata.Key[Any]) -> list[str | bytes]:
        wanted = _name_of(key)
        return [value for name, value in self._pairs if name == wanted]


def _check_key(name: str, marshaller: object) -> None:
    if not name:
        raise IllegalArgumentException("token must have at least 1 tchar")
    if invalid := _INVALID_IN_NAME.search(name):
        raise IllegalArgumentException(
            f"Invalid character '{invalid[0]}' in key name '{name}'"
        )
    if name == _BINARY:
        raise IllegalArgumentException("empty key name")
    if not name.endswith(_BINARY):
        if hasattr(marshaller, "toBytes") and not hasattr(marshaller, "toAsciiString"):
            raise IllegalArgumentException(
                f"Binary header is named {name}. It must end with {_BINARY}"
            )
        checks.implements(marshaller, "The marshaller", "toAsciiString")
    elif hasattr(marshaller, "toAsciiString") and not hasattr(marshaller, "toBytes"):
        raise IllegalArgumentException(
            f"ASCII header is named {name}.  Only binary headers may end with {_BINARY}"
        )
    else:
        checks.implements(marshaller, "The marshaller", "toBytes")


def _name_of(key: Metadata.Key[Any]) -> str:
    return checks.instance(key, Metadata.Key, "The key")._name


def _show(value: str | bytes) -> str:
    if isinstance(value, str):
        return value
    return base64.b64encode(value).decode().rstrip("=")


def from_pairs(pairs: Any) -> Metadata:
    metadata = Metadata()
    if pairs:
        metadata._pairs += pairs
    return metadata


def to_pairs(metadata: Metadata) -> Pairs:
    """What may be sent. Java too drops an illegal value, and lets the call go on."""
    pairs = []
    for name, value in metadata._pairs:
        if isinstance(value, str) and not (value.isascii() and value.isprintable()):
            log.warning("Metadata key=%s has invalid ASCII characters: not sent", name)
        elif name not in _RESERVED:
            pairs.append((name, value))
    return tuple(pairs)
