"""Where the text parser found each field."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from jproto._java.lists import FrozenList, JavaList
from jproto._lang import IllegalArgumentException, JavaObject
from jproto._reflect.descriptors import FieldDescriptor

_T = TypeVar("_T")


class TextFormatParseLocation(JavaObject):
    """A line and a column, both counted from 0."""

    __module__ = "com.google.protobuf.TextFormatParseLocation"
    EMPTY: ClassVar[TextFormatParseLocation]

    def __init__(self, line: int, column: int, /) -> None:
        self._line = line
        self._column = column

    def getLine(self) -> int:
        return self._line

    def getColumn(self) -> int:
        return self._column

    def toString(self) -> str:
        return f"ParseLocation{{line={self._line}, column={self._column}}}"

    def equals(self, other: object, /) -> bool:
        if not isinstance(other, TextFormatParseLocation):
            return False
        return (self._line, self._column) == (other._line, other._column)

    def hashCode(self) -> int:
        code = 31 * (31 + self._line) + self._column
        return (code + 2**31) % 2**32 - 2**31

    __repr__ = toString
    __eq__ = equals
    __hash__ = hashCode


TextFormatParseLocation.EMPTY = TextFormatParseLocation(-1, -1)


class TextFormatParseInfoTree(JavaObject):
    """The locations of a message's fields, and a tree for each nested message."""

    __module__ = "com.google.protobuf.TextFormatParseInfoTree"

    class Builder(JavaObject):
        """Give one to `TextFormat.Parser.Builder.setParseInfoTreeBuilder`."""

        __module__ = "com.google.protobuf.TextFormatParseInfoTree"

        def __init__(self) -> None:
            self._locations: dict[FieldDescriptor, list[TextFormatParseLocation]] = {}
            self._children: dict[
                FieldDescriptor, list[TextFormatParseInfoTree.Builder]
            ] = {}

        def setLocation(
            self, field: FieldDescriptor, location: TextFormatParseLocation, /
        ) -> TextFormatParseInfoTree.Builder:
            self._locations.setdefault(field, []).append(location)
            return self

        def getBuilderForSubMessageField(
            self, field: FieldDescriptor, /
        ) -> TextFormatParseInfoTree.Builder:
            child = TextFormatParseInfoTree.Builder()
            self._children.setdefault(field, []).append(child)
            return child

        def build(self) -> TextFormatParseInfoTree:
            return TextFormatParseInfoTree(self)

    def __init__(self, builder: TextFormatParseInfoTree.Builder, /) -> None:
        self._locations = {
            field: FrozenList(locations)
            for field, locations in builder._locations.items()
        }
        self._children: dict[FieldDescriptor, JavaList[TextFormatParseInfoTree]] = {
            field: FrozenList(map(TextFormatParseInfoTree, children))
            for field, children in builder._children.items()
        }

    @staticmethod
    def builder() -> TextFormatParseInfoTree.Builder:
        return TextFormatParseInfoTree.Builder()

    def getLocations(
        self, field: FieldDescriptor, /
    ) -> JavaList[TextFormatParseLocation]:
        return self._locations.get(field, FrozenList())

    def getLocation(
        self, field: FieldDescriptor, index: int, /
    ) -> TextFormatParseLocation:
        return _item(self.getLocations(field), field, index)

    def getNestedTrees(
        self, field: FieldDescriptor, /
    ) -> JavaList[TextFormatParseInfoTree]:
        return self._children.get(field, FrozenList())

    def getNestedTree(
        self, field: FieldDescriptor, index: int, /
    ) -> TextFormatParseInfoTree:
        return _item(self.getNestedTrees(field), field, index)


def _item(items: Sequence[_T], field: FieldDescriptor | None, index: int) -> _T:
    if not 0 <= index < len(items):
        name = "<null>" if field is None else field.getName()
        raise IllegalArgumentException(f"Illegal index field: {name}, index {index}")
    return items[index]
