"""The base of ported enums."""

from __future__ import annotations

from typing import Any, Self, TypeVar

from jproto._java.enums import JavaEnum, new_constant
from jproto._lang import IllegalArgumentException, class_name
from jproto._language.statics import static_initializer

E = TypeVar("E", bound="Enum")


class constant:
    """Declares a constant of an enum that has no constructor.

    `name` is Java's, where Python needs another.
    """

    name: str

    def __new__(cls, name: str = "", /) -> Any:
        made = super().__new__(cls)
        made.name = name
        return made


class Enum(JavaEnum):
    """`java.lang.Enum`. A constant with a body is the one object of a subclass."""

    __module__ = "jproto.lang"

    def __init_subclass__(cls) -> None:
        if Enum in cls.__bases__:
            super().__init_subclass__()
            for name, member in list(vars(cls).items()):
                if isinstance(member, constant):
                    setattr(cls, name, new_constant(cls, member.name or name))

    def __init__(self) -> None:
        pass

    @classmethod
    def values(cls) -> list[Self]:
        _initialize(cls)
        return super().values()

    @classmethod
    def valueOf(cls, name: str, /) -> Self:
        _initialize(cls)
        try:
            return super().valueOf(name)
        except IllegalArgumentException:
            constant = f"{class_name(cls).replace('$', '.')}.{name}"
            raise IllegalArgumentException(f"No enum constant {constant}") from None

    def getDeclaringClass(self) -> type[Self]:
        return next(cls for cls in type(self).__mro__ if Enum in cls.__bases__)

    def compareTo(self, other: Self, /) -> int:
        return self.ordinal() - other.ordinal()

    def __lt__(self, other: Self) -> bool:
        return self.compareTo(other) < 0


def _initialize(enum: type) -> None:
    for member in list(vars(enum).values()):
        if isinstance(member, static_initializer):
            member()


def enum_constant(
    cls: type[E], name: str, /, *arguments: object, using: str = "__init__"
) -> E:
    """The next constant of an enum, made by the constructor that `using` names."""
    made = new_constant(cls, name)
    getattr(made, using)(*arguments)
    return made
