"""The elements of a schema, with references resolved and features applied."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from google.protobuf.descriptor_pb2 import FieldDescriptorProto, FileDescriptorProto

from protoc_gen_jproto._schema.features import Features


@dataclass(eq=False, repr=False)
class File:
    proto: FileDescriptorProto
    name: str
    package: str
    features: Features
    dependencies: list[File]
    option_dependencies: list[File] = field(default_factory=list)
    """Those of `import option`."""
    messages: list[Message] = field(default_factory=list)
    enums: list[Enum] = field(default_factory=list)
    extensions: list[Field] = field(default_factory=list)
    services: list[Service] = field(default_factory=list)

    def all_messages(self) -> Iterator[Message]:
        """At every depth, parents first, without the entries of maps."""
        for message in self.messages:
            yield from message.with_nested()

    def all_enums(self) -> Iterator[Enum]:
        yield from self.enums
        for message in self.all_messages():
            yield from message.enums


@dataclass(eq=False, repr=False)
class Element:
    file: File
    parent: Message | None
    name: str
    full_name: str
    comment: str
    deprecated: bool


@dataclass(eq=False, repr=False)
class Message(Element):
    features: Features
    extendable: bool
    is_map_entry: bool
    has_descriptor_accessor: bool
    """False under `no_standard_descriptor_accessor`."""
    fields: list[Field] = field(default_factory=list)
    oneofs: list[Oneof] = field(default_factory=list)
    """Without those that protoc makes up for proto3's `optional`."""
    messages: list[Message] = field(default_factory=list)
    """Without the entries of maps."""
    enums: list[Enum] = field(default_factory=list)
    extensions: list[Field] = field(default_factory=list)

    def with_nested(self) -> Iterator[Message]:
        yield self
        for message in self.messages:
            yield from message.with_nested()


@dataclass(eq=False, repr=False)
class EnumValue:
    name: str
    number: int
    comment: str
    deprecated: bool


@dataclass(eq=False, repr=False)
class Enum(Element):
    features: Features
    values: list[EnumValue]


@dataclass(eq=False, repr=False)
class Oneof(Element):
    index: int
    fields: list[Field] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Field(Element):
    """A field, or an extension, whose `parent` is the message that it is declared in."""

    proto: FieldDescriptorProto
    features: Features
    number: int
    kind: str
    """A scalar type as schemas spell it, or `enum`, `message` or `group`."""
    repeated: bool
    has_presence: bool
    oneof: Oneof | None
    message: Message | None = None
    enum: Enum | None = None
    extendee: Message | None = None

    @property
    def is_map(self) -> bool:
        return self.message is not None and self.message.is_map_entry

    @property
    def entry(self) -> tuple[Field, Field]:
        """The key and the value of a map."""
        assert self.message is not None
        key, value = self.message.fields
        return key, value

    @property
    def is_group_like(self) -> bool:
        """Whether it is declared as a proto2 group would be, and so named by its type."""
        group = self.message
        return (
            self.kind == "group"
            and group is not None
            and group.name.lower() == self.name
            and (group.file, group.parent) == (self.file, self.parent)
        )


@dataclass(eq=False, repr=False)
class Rpc:
    name: str
    comment: str
    request: Message
    response: Message
    client_streaming: bool
    server_streaming: bool
    idempotency_level: int
    deprecated: bool


@dataclass(eq=False, repr=False)
class Service(Element):
    features: Features
    methods: list[Rpc]
