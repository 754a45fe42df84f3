"""`DiscardUnknownFieldsParser`."""

from __future__ import annotations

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


def _stripped(message: Message) -> Message:
    builder = message.toBuilder().setUnknownFields(_unknown_enum_values(message))
    for field, value in message.getAllFields().items():
        if field.getJavaType() is FieldDescriptor.JavaType.MESSAGE:
            repeated = field.isRepeated()
            builder.setField(
                field, [*map(_stripped, value)] if repeated else _stripped(value)
            )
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
