"""`Attributes` and `SecurityLevel`: what is known of a connection."""

from __future__ import annotations

from typing import Any, ClassVar, Generic, Self, TypeVar

from jproto._grpc import checks
from jproto._java.enums import JavaEnum, new_constant
from jproto._java.network import SocketAddress, SSLSession
from jproto._java.sets import FrozenSet, JavaSet

T = TypeVar("T")
U = TypeVar("U")


class SecurityLevel(JavaEnum):
    """What a connection protects its calls from."""

    NONE: ClassVar[SecurityLevel]
    INTEGRITY: ClassVar[SecurityLevel]
    PRIVACY_AND_INTEGRITY: ClassVar[SecurityLevel]


for _name in SecurityLevel.__annotations__:
    setattr(SecurityLevel, _name, new_constant(SecurityLevel, _name))


class Attributes:
    """An immutable map whose keys compare by identity."""

    EMPTY: ClassVar[Attributes]

    class Key(Generic[T]):
        """Names an attribute."""

        def __init__(self, name: str, /) -> None:
            self._name = name

        @staticmethod
        def create(name: str, /) -> Attributes.Key[Any]:
            return Attributes.Key(name)

        of = create

        def toString(self) -> str:
            return self._name

        __repr__ = toString

    class Builder:
        def __init__(self) -> None:
            self._values: dict[Attributes.Key[Any], Any] = {}

        def set(self, key: Attributes.Key[U], value: U, /) -> Self:
            self._values[checks.instance(key, Attributes.Key, "The key")] = value
            return self

        def discard(self, key: Attributes.Key[Any], /) -> Self:
            self._values.pop(key, None)
            return self

        def setAll(self, other: Attributes, /) -> Self:
            self._values |= checks.instance(other, Attributes, "The attributes")._values
            return self

        def build(self) -> Attributes:
            return Attributes(dict(self._values))

    def __init__(self, values: dict[Attributes.Key[Any], Any], /) -> None:
        self._values = values

    @staticmethod
    def newBuilder(base: Attributes | None = None, /) -> Attributes.Builder:
        return Attributes.Builder().setAll(base or Attributes.EMPTY)

    def toBuilder(self) -> Attributes.Builder:
        return Attributes.newBuilder(self)

    def get(self, key: Attributes.Key[U], /) -> U | None:
        return self._values.get(key)

    def keys(self) -> JavaSet[Attributes.Key[Any]]:
        return FrozenSet(self._values)

    def equals(self, other: object, /) -> bool:
        return isinstance(other, Attributes) and other._values == self._values

    def hashCode(self) -> int:
        return hash(frozenset(self._values)) & 0x7FFFFFFF

    def toString(self) -> str:
        shown = (f"{key}={value}" for key, value in self._values.items())
        return f"{{{', '.join(shown)}}}"

    __eq__ = equals
    __hash__ = hashCode
    __repr__ = toString


Attributes.EMPTY = Attributes({})

REMOTE_ADDR: Attributes.Key[SocketAddress] = Attributes.Key(
    "io.grpc.Grpc.TRANSPORT_ATTR_REMOTE_ADDR"
)
SSL_SESSION: Attributes.Key[SSLSession] = Attributes.Key(
    "io.grpc.Grpc.TRANSPORT_ATTR_SSL_SESSION"
)
