"""`DescriptorValidationException`."""

from __future__ import annotations

from typing import Any

from jproto._lang import Throwable
from jproto._reflect.generic import PUBLIC_MODULE, GenericDescriptor


class DescriptorValidationException(Throwable, ValueError):
    """`FileDescriptor.buildFrom` was given a file that is not valid."""

    __module__ = PUBLIC_MODULE

    def __init__(self, name: str, proto: Any, description: str) -> None:
        super().__init__(f"{name}: {description}")
        self._name = name
        self._proto = proto
        self._description = description

    def getProblemSymbolName(self) -> str:
        """The full name of the descriptor that is at fault."""
        return self._name

    def getProblemProto(self) -> Any:
        return self._proto

    def getDescription(self) -> str:
        """The message without the name."""
        return self._description

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._name, self._proto, self._description)


def invalid(
    culprit: GenericDescriptor, description: str
) -> DescriptorValidationException:
    return DescriptorValidationException(
        culprit.getFullName(), culprit.toProto(), description
    )
