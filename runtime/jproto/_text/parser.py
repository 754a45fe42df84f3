"""Merges the text format into a builder."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Generator
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from jproto._core import storage
from jproto._message.builder import Builder
from jproto._reflect import facts
from jproto._text import access, literals
from jproto._text.locations import TextFormatParseInfoTree, TextFormatParseLocation
from jproto._text.nesting import Level, closing_of, read_all
from jproto._text.skipper import skip_value
from jproto._text.tokenizer import QUOTES, Tokenizer
from jproto._wire import utf8
from jproto._wire.bytestring import wrap
from jproto._wire.errors import InvalidProtocolBufferException

if TYPE_CHECKING:
    from jproto._layout.layout import Field, Layout
    from jproto._message.message_type import MessageType
    from jproto._reflect.descriptors import EnumDescriptor
    from jproto._reflect.registry import ExtensionRegistry
    from jproto._reflect.type_registry import TypeRegistry

    _Tree = TextFormatParseInfoTree.Builder | None

_LITERALS: dict[str, Callable[[str], Any]] = {
    **literals.INTEGER_PARSERS,
    "FLOAT": literals.parse_float,
    "DOUBLE": literals.parse_double,
    "BOOL": literals.parse_bool,
}
_is_plain_string = re.compile(r'"[^"\\\ud800-\udfff]*"').fullmatch


class Options(NamedTuple):
    types: TypeRegistry
    allow_unknown_fields: bool = False
    allow_unknown_extensions: bool = False
    forbid_overwrites: bool = False
    tree: TextFormatParseInfoTree.Builder | None = None
    recursion_limit: int = 100
    strict: bool = False


class _Unknown(NamedTuple):
    token_index: int
    name: str
    is_extension: bool


def merge(
    text: str, extensions: ExtensionRegistry, builder: Builder, options: Options
) -> None:
    Reader(text, extensions, options).run(builder)


@lru_cache(maxsize=4096)
def _fields_by_name(message_type: MessageType) -> dict[str, Field]:
    by_name = {field.descriptor.getName(): field for field in message_type.declared}
    for field in message_type.declared:
        if facts.is_group_like(field.descriptor):
            by_name.setdefault(field.descriptor.getMessageType().getName(), field)
    return by_name


class Reader(Tokenizer):
    """One parse. `room` is how many more levels of messages may open."""

    __slots__ = ("_extensions", "_options", "_unknown")

    def __init__(
        self, text: str, extensions: ExtensionRegistry, options: Options
    ) -> None:
        super().__init__(text)
        self._extensions = extensions
        self._options = options
        self._unknown: list[_Unknown] = []

    def run(self, builder: Builder) -> None:
        options = self._options
        try:
            read_all(self.fields(builder, "", options.tree, options.recursion_limit))
        except literals.BadLiteral as error:
            raise self.error(str(error)) from None
        self.report_unknown()

    def fields(
        self, builder: Builder, closing: str, tree: _Tree, room: int, missed: str = ""
    ) -> Level:
        """Read fields up to and including `closing`, which is "" at the top.

        If the text ends first, the error asks for `missed`, or else for `closing`.
        """
        by_name, tokens = _fields_by_name(storage.layout_of(builder)), self.tokens
        while (name := tokens[start := self.index]) != closing:
            field = by_name.get(name)
            if field is not None:
                self.index = start + 1
            elif not name:
                raise self.error(f'Expected "{missed or closing}".')
            else:
                field = yield from self._unusual_field(builder, tree, room)
            if field is not None:
                if field.repeated or field.is_message:
                    yield from self._values(builder, field, tree, room)
                else:
                    self.expect(":")
                    self._check_unset(builder, field)
                    storage.store(builder, field, self._scalar(field))
                if tree is not None:
                    location = TextFormatParseLocation(*self.position(start))
                    tree.setLocation(field.descriptor, location)
            if tokens[self.index] in (",", ";"):
                self.index += 1
        self.advance()

    def _unusual_field(
        self, builder: Builder, tree: _Tree, room: int
    ) -> Generator[Level, None, Field | None]:
        """Return an extension; or read a whole `Any` or unknown field, and return None."""
        descriptor = storage.layout_of(builder).descriptor
        owner = descriptor.getFullName()
        if not self.accept("["):
            name = self.identifier()
            if not descriptor.isReservedName(name):
                self._unknown.append(_Unknown(self.index - 1, f"{owner}.{name}", False))
        elif owner == "google.protobuf.Any":
            yield from self._any(builder, tree, room)
            return None
        else:
            name = self.extension_name()
            last = self.index - 1
            info = self._extensions.findImmutableExtensionByName(name)
            if info and info.descriptor.getContainingType() is not descriptor:
                raise self.error(
                    f'Extension "{name}" does not extend message type "{owner}".', last
                )
            self.expect("]")
            if info:
                layout: Layout = storage.layout_of(builder)
                return layout.field_for(info.descriptor)
            self._unknown.append(_Unknown(last, f"{owner}.[{name}]", True))
        yield from skip_value(self, room)
        return None

    def _values(self, builder: Builder, field: Field, tree: _Tree, room: int) -> Level:
        """Read what follows a field's name: one value, or a list of them."""
        tokens = self.tokens
        if tokens[self.index] == ":":
            self.index += 1
        elif not field.is_message:
            raise self.error('Expected ":".')
        if tree is not None and field.is_message:
            tree = tree.getBuilderForSubMessageField(field.descriptor)
        in_list = field.repeated and self.accept("[")
        if in_list and self.accept("]"):
            return
        if not field.repeated:
            self._check_unset(builder, field)
        while True:
            if not field.is_message:
                storage.open_list(builder, field).append(self._scalar(field))
            else:
                yield from self._message(builder, field, tree, room)
            if not in_list or self.accept("]"):
                return
            self.expect(",")

    def _check_unset(self, builder: Builder, field: Field) -> None:
        if not self._options.forbid_overwrites:
            return
        if storage.is_set(builder, field):
            raise self.error(
                f'Non-repeated field "{field.name}" cannot be overwritten.',
                self.index - 1,
            )
        oneof = field.descriptor.getContainingOneof()
        if oneof and (other := Builder.getOneofFieldDescriptor(builder, oneof)):
            raise self.error(
                f'Field "{field.name}" is specified along with field '
                f'"{other.getFullName()}", another member of oneof '
                f'"{oneof.getName()}".',
                self.index - 1,
            )

    def _message(self, builder: Builder, field: Field, tree: _Tree, room: int) -> Level:
        closing = closing_of(self, room)
        if not field.repeated and storage.is_set(builder, field):
            # In place: a copy for each mention would take quadratic time.
            yield self.fields(
                storage.child_builder(builder, field), closing, tree, room - 1
            )
            return
        if field.extension:
            info: Any = self._extensions.findImmutableExtensionByName(field.name)
            child = info.defaultInstance.newBuilderForType()
        else:
            child = storage.new_builder(field.child)
        yield self.fields(child, closing, tree, room - 1)
        access.store(builder, field, child.buildPartial())

    def _scalar(self, field: Field) -> Any:
        kind = field.kind
        if kind == "STRING":
            return self._text_value(field)
        if kind == "ENUM":
            return self._enum_number(field)
        if kind == "BYTES":
            return wrap(self.string())
        token = self.tokens[self.index]
        value = _LITERALS[kind](token)
        if self._options.strict and kind != "BOOL":
            literals.check_strictly(token, field.is_float)
        self.index += 1
        return value

    def _text_value(self, field: Field) -> str:
        start, tokens = self.index, self.tokens
        if _is_plain_string(tokens[start]) and tokens[start + 1][:1] not in QUOTES:
            self.index = start + 1
            return tokens[start][1:-1]
        data = self.string()
        try:
            return data.decode()
        except UnicodeDecodeError:
            text = self._loose_text(field, data)
        if text is None:
            raise self.error("String is not valid UTF-8.", start)
        return text

    def _loose_text(self, field: Field, data: bytes) -> str | None:
        """What the field holds for bytes that are not UTF-8; None if it refuses them."""
        refuses = self._options.strict and field.checks_utf8
        return None if refuses else utf8.decode_lossy(data)

    def _closed_numbers(self, field: Field) -> Container[int] | None:
        return field.closed_numbers

    def _enum_number(self, field: Field) -> int:
        enum: EnumDescriptor = field.descriptor.getEnumType()
        token = self.peek()
        value = enum.findValueByName(token)
        if value is not None:
            self.index += 1
            return value.getNumber()
        if token and token[0] in "+-0123456789":
            number = literals.INTEGER_PARSERS["INT32"](token)
            if self._options.strict:
                literals.check_strictly(token, is_float=False)
            closed = self._closed_numbers(field)
            if closed is None or number in closed:
                self.index += 1
                return number
            problem = f"with number {number}"
        else:
            problem = f'named "{self.identifier()}"'
            self.index -= bool(token)
        raise self.error(f'Enum type "{enum.getFullName()}" has no value {problem}.')

    def _any(self, builder: Builder, tree: _Tree, room: int) -> Level:
        fields = access.named_any_fields(builder)
        if fields is None:
            raise self.error("Invalid Any type.")
        url = self.type_url()
        self.accept(":")
        closing = closing_of(self, room)
        try:
            descriptor = self._options.types.getDescriptorForTypeUrl(url)
        except InvalidProtocolBufferException:
            raise self.error(f"Invalid valid type URL. Found: {url}") from None
        if descriptor is None:
            raise self.error(self._missing_type(url))
        content = access.new_dynamic(descriptor)
        # Here Java takes the end of the text for the name of an unknown message.
        yield self.fields(content, closing, tree, room - 1, missed="{")
        storage.store(builder, fields[1], content.build().toByteString())
        storage.store(builder, fields[0], url)

    def _missing_type(self, url: str) -> str:
        return (
            f"Unable to parse Any of type: {url}. Please make sure that the "
            "TypeRegistry contains the descriptors for the given types."
        )

    def report_unknown(self) -> None:
        """Java reads to the end, then names all unknown fields at once."""
        if not self._unknown:
            return
        lines = ["Input contains unknown fields and/or extensions:"]
        for unknown in self._unknown:
            line, column = self.position(unknown.token_index)
            lines.append(f"{line + 1}:{column + 1}:\t{unknown.name}")
        report, options = "\n".join(lines), self._options
        if not options.allow_unknown_fields:
            for unknown in self._unknown:
                if not (unknown.is_extension and options.allow_unknown_extensions):
                    raise self.error(report, unknown.token_index)

        import logging

        logging.getLogger("com.google.protobuf.TextFormat").warning("%s", report)
