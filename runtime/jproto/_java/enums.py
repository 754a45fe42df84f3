"""`java.lang.Enum`. Python's `enum.Enum` has no room for `name()` or a value `mro`."""

from __future__ import annotations

from typing import Any, ClassVar, NoReturn, Self, TypeVar

from jproto._java.ordered import Ordered, difference
from jproto._lang import IllegalArgumentException, NullPointerException

E = TypeVar("E", bound="JavaEnum")


class JavaEnum(Ordered):
    """A fixed set of constants that compare by identity and sort by declaration."""

    _constants: ClassVar[dict[str, Any]]
    _name: str
    _ordinal: int

    def __init_subclass__(cls) -> None:
        cls._constants = {}

    def __init__(self, *_: NoReturn) -> None:
        raise TypeError(f"{type(self).__qualname__} is an enum: use its constants")

    @classmethod
    def values(cls) -> list[Self]:
        """The constants, in declaration order."""
        return list(cls._constants.values())

    @classmethod
    def valueOf(cls, name: str, /) -> Self:
        """The constant with exactly this name."""
        if name is None:
            raise NullPointerException("Name is null")
        if name not in cls._constants:
            raise IllegalArgumentException(
                f"No enum constant {cls.__qualname__}.{name}"
            )
        constant: Self = cls._constants[name]
        return constant

    def name(self) -> str:
        return self._name

    def ordinal(self) -> int:
        return self._ordinal

    def toString(self) -> str:
        return self._name

    def equals(self, other: object, /) -> bool:
        return self is other

    def hashCode(self) -> int:
        return hash(self) & 0x7FFFFFFF

    def getDeclaringClass(self) -> type[Self]:
        return type(self)

    def getClass(self) -> type[Self]:
        return type(self)

    def compareTo(self, other: Self, /) -> int:
        return difference(self, other)

    def __str__(self) -> str:
        return self._name

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"{type(self).__qualname__}.{self._name}"

    def __reduce__(self) -> tuple[Any, ...]:
        from operator import methodcaller

        # Not the method itself, whose name a constant may share.
        return methodcaller("valueOf", self._name), (type(self),)


def new_constant(enum: type[E], name: str) -> E:
    """Create the enum's next constant."""
    constant = Ordered.__new__(enum)
    constant._name = name
    constant._ordinal = len(enum._constants)
    enum._constants[name] = constant
    return constant
