"""The bases of generated enums."""

from __future__ import annotations

from typing import Any, ClassVar, NamedTuple, Self, overload

from jproto._deprecation import deprecated
from jproto._java.enums import JavaEnum, new_constant
from jproto._java.lazy import lazy
from jproto._lang import IllegalArgumentException, IllegalStateException
from jproto._layout.checks import UNKNOWN_ENUM_NUMBER
from jproto._message.files import File, unmangle
from jproto._reflect.descriptors import EnumDescriptor, EnumValueDescriptor


class _Declared(NamedTuple):
    name: str
    number: int | None


def constant(name: str, number: int | None) -> Any:
    """Declares a constant in an enum's body. UNRECOGNIZED has no number."""
    return _Declared(name, number)


class _ByNumber(dict[int, Any]):
    """Gives UNRECOGNIZED for a number that the enum lacks."""

    unrecognized: Any = None

    @lazy
    def numbers(self) -> dict[Any, int]:
        return {value: number for number, value in self.items()}

    def __missing__(self, number: int) -> Any:
        return self.unrecognized


def _share_names(enum: Any) -> None:
    """Let a constant such as `name_` also answer to Java's spelling, `name`.

    On the class that spelling is the constant, and calling it calls the method.
    """
    methods = {}
    for name, value in {JavaEnum.name(v): v for v in enum.values()}.items():
        if name[0].islower() and name not in vars(enum):
            if callable(method := getattr(enum, name, None)):
                methods[value] = method
                setattr(enum, name, _SharedName(value, method))
    if methods:
        enum.__call__ = lambda self, *arguments: methods[self](*arguments)


class _SharedName(NamedTuple):
    value: Any
    method: Any

    def __get__(self, instance: object, owner: type) -> Any:
        if instance is None:
            return self.value
        is_static = hasattr(self.method, "__self__")
        return self.method if is_static else self.method.__get__(instance)


class EnumLite(JavaEnum):
    """An enum whose constants have numbers: a schema's enum, or a oneof's case."""

    _by_number: ClassVar[_ByNumber]
    _number: int | None

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._by_number = by_number = _ByNumber()
        for attribute, declared in list(vars(cls).items()):
            if type(declared) is not _Declared:
                continue
            if declared.number is not None and declared.number in by_number:
                value = by_number[declared.number]  # An alias.
            else:
                value = new_constant(cls, declared.name)
                value._number = declared.number
                if declared.number is None:
                    by_number.unrecognized = value
                else:
                    by_number[declared.number] = value
            setattr(cls, attribute, value)
        unmangle(cls)
        _share_names(cls)

    def getNumber(self) -> int:
        if self._number is None:
            raise IllegalArgumentException(UNKNOWN_ENUM_NUMBER)
        return self._number

    @classmethod
    def forNumber(cls, number: int, /) -> Self | None:
        """The constant with this number, or None."""
        if isinstance(number, bool) or not hasattr(number, "__index__"):
            raise TypeError(f"forNumber takes an int, not {type(number).__qualname__}")
        return cls._by_number.get(number)

    @overload
    @classmethod
    def valueOf(cls, name: str, /) -> Self: ...
    @overload
    @classmethod
    @deprecated("Use forNumber.")
    def valueOf(cls, number: int, /) -> Self: ...
    @classmethod
    def valueOf(cls, key: str | int | EnumValueDescriptor, /) -> Self:
        """The constant with this name. Given a number, this is `forNumber`.

        Overloads:
            valueOf(name)
            valueOf(number)
        """
        if hasattr(key, "__index__"):
            return cls.forNumber(key)  # type: ignore[arg-type, return-value]
        return super().valueOf(key)  # type: ignore[arg-type]


class EnumLiteMap:
    """Java's look-up object for an enum's numbers."""

    def __init__(self, enum: type[EnumLite]) -> None:
        self._enum = enum

    def findValueByNumber(self, number: int, /) -> Any:
        return self._enum.forNumber(number)


class ProtocolMessageEnum(EnumLite):
    """An enum of a schema."""

    _file: ClassVar[File]
    _full_name: ClassVar[str]

    def __init_subclass__(cls, file: File | None = None, name: str = "") -> None:
        super().__init_subclass__()
        if file is not None:
            cls._file, cls._full_name = file, name
            file.classes[name] = cls

    @overload
    @classmethod
    def valueOf(cls, name_or_descriptor: str | EnumValueDescriptor, /) -> Self: ...
    @overload
    @classmethod
    @deprecated("Use forNumber.")
    def valueOf(cls, number: int, /) -> Self: ...
    @classmethod
    def valueOf(cls, key: str | int | EnumValueDescriptor, /) -> Self:
        """The constant with this name or descriptor. Given a number, `forNumber`.

        Overloads:
            valueOf(name_or_descriptor)
            valueOf(number)
        """
        if not isinstance(key, EnumValueDescriptor):
            return super().valueOf(key)
        if key.getType() is not cls.getDescriptor():
            raise IllegalArgumentException("EnumValueDescriptor is not for this type.")
        found: Self = cls._by_number[key.getNumber()]
        return found

    @classmethod
    def getDescriptor(cls) -> EnumDescriptor:
        found: EnumDescriptor = cls._file.find(cls._full_name, "findEnumTypeByName")
        return found

    @classmethod
    def internalGetValueMap(cls) -> EnumLiteMap:
        return EnumLiteMap(cls)

    def getDescriptorForType(self) -> EnumDescriptor:
        return self.getDescriptor()

    def getValueDescriptor(self) -> EnumValueDescriptor:
        if self._number is None:
            raise IllegalStateException(
                "Can't get the descriptor of an unrecognized enum value."
            )
        found = self.getDescriptor().findValueByNumber(self._number)
        assert found is not None
        return found


class LargeEnum(ProtocolMessageEnum):
    """An enum with `(pb.java).large_enum`, to which Java gives three more methods."""

    def getName(self) -> str:
        return JavaEnum.name(self)

    def index(self) -> int:
        return -1 if self._number is None else self.getValueDescriptor().getIndex()

    def value(self) -> int:
        return -1 if self._number is None else self._number


def is_case_enum(value: object) -> bool:
    return isinstance(value, type) and value.__base__ is EnumLite


def tables_of(enum: type[EnumLite]) -> tuple[dict[int, Any], dict[Any, int]]:
    """The constant for each number, with UNRECOGNIZED for any other, and the reverse."""
    return enum._by_number, enum._by_number.numbers
