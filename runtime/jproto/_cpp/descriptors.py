"""The pointers that stand for C++'s descriptors."""

from __future__ import annotations

from typing import Generic, TypeVar

from jproto._cpp.memory import View
from jproto._cpp.pointer import ObjectPointer, SharedBlock
from jproto._reflect.generic import GenericDescriptor

D = TypeVar("D", bound=GenericDescriptor)


class DescriptorPointer(ObjectPointer, Generic[D]):
    """Opaque in JavaCPP. Here `get()` returns the descriptor, with Java's API."""

    __slots__ = ()

    _target_class = GenericDescriptor

    def __init__(self, descriptor: D, /) -> None:
        self._place(View(SharedBlock([descriptor], owned=False)))

    def get(self) -> D:
        descriptor: D = self._target()
        return descriptor
