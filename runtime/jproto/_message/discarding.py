"""`DiscardUnknownFieldsParser`."""

from __future__ import annotations

from collections.abc import Generator
from typing import Any, TypeVar

from jproto._message.message import Message
from jproto._message.parser import Parser
from jproto._reflect.descriptors import FieldDescriptor
from jproto._wire.checks import wrong_type
from jproto._wire.unknown_fields import UnknownFieldSet

M = TypeVar("M", bound=Message)


class DiscardUnknownFieldsParser:
    """Makes parsers that drop unknown fields, at every depth."""

    @staticmethod
    def wrap(parser: Parser[M], /) -> Parser[M]:
        if not isinstance(parser, Parser):
            raise wrong_type(parser, "a Parser, such as Foo.parser()")
        return _DiscardingParser(parser._type)


class _DiscardingParser(Parser[Any]):
    __slots__ = ()

    def parseFrom(self, source: Any, /, *rest: Any) -> Any:
        return _stripped(super().parseFrom(source, *rest))

    def parsePartialFrom(self, source: Any, /, *rest: Any) -> Any:
        return _stripped(super().parsePartialFrom(source, *rest))

    def __reduce__(self) -> tuple[Any, ...]:
        return DiscardUnknownFieldsParser.wrap, (self._type.default.getParserForType(),)


def _stripped(root: Message) -> Any:
    """A list stands in for the stack, since a raised recursion limit allows any depth."""
    levels, finished = [_strip_level(root)], None
    while levels:
        try:
            levels.append(_strip_level(levels[-1].send(finished)))
            finished = None
        except StopIteration as end:
            levels.pop()
            finished = end.value
    return finished


def _strip_level(message: Message) -> Generator[Message, Any, Message]:
    """Yields each child, and is sent that child without its unknown fields."""
    builder = message.toBuilder().setUnknownFields(_unknown_enum_values(message))
    for field, value in message.getAllFields().items():
        if field.getJavaType() is not FieldDescriptor.JavaType.MESSAGE:
            continue
        if field.isRepeated():
            children = []
            for child in value:
                children.append((yield child))
            builder.setField(field, children)
        else:
            builder.setField(field, (yield value))
    return builder.buildPartial()


def _unknown_enum_values(message: Message) -> UnknownFieldSet:
    """Java keeps these: their fields are known, though closed to their numbers."""
    kept = UnknownFieldSet.newBuilder()
    if message._type.generated:
        for number, unknown in message.getUnknownFields().asMap().items():
            field = message._type.by_number.get(number)
            if field and field.kind == "ENUM":
                for value in unknown.getVarintList():
                    kept.mergeVarintField(number, value)
            elif field and field.is_map:
                for entry in unknown.getLengthDelimitedList():
                    kept.mergeLengthDelimitedField(number, entry)
    return kept.build()
