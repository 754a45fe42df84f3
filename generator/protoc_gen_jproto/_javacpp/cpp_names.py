"""The names that protoc gives in C++, and the few that JavaCPP then changes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from google.protobuf.descriptor_pb2 import DescriptorProto

from protoc_gen_jproto._schema.model import Enum, Field, File, Message

_KEYWORDS = frozenset("""
    NULL alignas alignof and and_eq asm assert auto bitand bitor bool break case catch
    char char8_t char16_t char32_t class co_await co_return co_yield compl concept const
    const_cast consteval constexpr constinit continue decltype default delete do double
    dynamic_cast else enum explicit export extern false float for friend goto if inline
    int long mutable namespace new noexcept not not_eq nullptr operator or or_eq private
    protected public register reinterpret_cast requires return short signed sizeof
    static static_assert static_cast struct switch template this thread_local throw true
    try typedef typeid typename union unsigned using virtual void volatile wchar_t while
    xor xor_eq
    """.split())

UNDERSCORED_BY_JAVACPP = frozenset("""
    abstract address allocate boolean byte capacity close deallocate extends fill
    finally free implements import instanceof limit native notify null package position
    super synchronized transient wait zero
    """.split())
"""JavaCPP calls the getter of a field `limit` `_limit`."""


def identifier(name: str) -> str:
    return f"{name}_" if name in _KEYWORDS else name


def flat_name(element: Message | Enum) -> str:
    """Such as `Outer_Inner`."""
    outer = f"{flat_name(element.parent)}_" if element.parent else ""
    return identifier(outer + element.name)


def field_name(field: Field) -> str:
    name = field.name.lower()
    is_member = name in ("default_instance", "descriptor", "unknown_fields")
    return f"{name}_" if is_member else identifier(name)


def case_constant(field: Field) -> str:
    """Such as `kFoo2Bar`: a capital follows each underscore and each digit."""
    words = re.findall("[A-Za-z]+|[0-9]+", field.name)
    return "k" + "".join(word[0].upper() + word[1:] for word in words)


def number_constants(message: Message) -> dict[Field, str]:
    """Fields that differ only in their underscores are told apart by their numbers."""
    names, seen = {}, set()
    for field in sorted(message.fields, key=lambda field: field.number):
        camel = re.sub("_+(.?)", lambda match: match[1].upper(), field.name)
        camel = camel[:1].lower() + camel[1:]
        suffix = f"_{field.number}" if camel in seen else ""
        names[field] = f"{case_constant(field)}FieldNumber{suffix}"
        seen.add(camel)
    return names


def indexes_in_file(file: File) -> dict[str, int]:
    """`kIndexInFileMessages` by full name: nested types first, map entries counted."""

    def walk(prefix: str, messages: Iterable[DescriptorProto]) -> Iterator[str]:
        for message in messages:
            yield from walk(f"{prefix}{message.name}.", message.nested_type)
            yield prefix + message.name

    names = walk(f"{file.package}." if file.package else "", file.proto.message_type)
    return {name: index for index, name in enumerate(names)}
