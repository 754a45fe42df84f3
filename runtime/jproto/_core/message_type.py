"""The tables behind one message class."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jproto._core import loading, traits
from jproto._core.fields import Field
from jproto._core.lazy import lazy
from jproto._core.values import Values
from jproto._lang import IllegalArgumentException, NullPointerException
from jproto._reflect.descriptors import Descriptor, FieldDescriptor

if TYPE_CHECKING:
    from jproto._core.builder import Builder
    from jproto._core.message import Message
    from jproto._core.parser import Parser

_new = object.__new__


class _Loaders(dict[str, loading.Loader]):
    """Each is made on first use, because a child's type is."""

    def __init__(self, fields: dict[str, Field]) -> None:
        self._fields = fields

    def __missing__(self, key: str) -> loading.Loader:
        return self.setdefault(key, loading.loader(self._fields[key]))


class MessageType:
    """Links a descriptor to its message class, builder class, fields and upb class."""

    def __init__(
        self,
        descriptor: Descriptor,
        message_class: type[Message],
        builder_class: type[Builder],
        *,
        generated: bool,
    ) -> None:
        self.descriptor = descriptor
        self.message_class = message_class
        self.builder_class = builder_class
        self.generated = generated
        """Whether the fields hold generated classes, and not dynamic messages."""
        self.is_entry = descriptor._map_entry

        self.declared = [Field(self, field) for field in descriptor.getFields()]
        self.by_number = {field.number: field for field in self.declared}
        # These two also get each extension that is used with this class.
        self.fields = {field.key: field for field in self.declared}
        self._by_descriptor = {field.descriptor: field for field in self.declared}
        self.loaders = _Loaders(self.fields)
        self.oneofs = [
            frozenset(self._by_descriptor[field].key for field in oneof.getFields())
            for oneof in descriptor.getOneofs()
        ]
        for keys in self.oneofs:
            for key in keys:
                self.fields[key].oneof = keys - {key}

        self.converted = {
            field.key: field
            for field in self.declared
            if field.is_message or field.repeated or field.kind in ("BYTES", "UINT32")
        }
        """The fields that Python and upb hold in different forms."""
        self.values: Any = type("Values", (Values,), self._defaults())
        self.partial: Any = type("Partial", (self.values,), {})
        self.blank: Values = self.partial()
        self.default = self.wrap_values(self.values())

        reached = traits.reached_traits(descriptor)
        self.may_be_incomplete = bool(reached & (traits.REQUIRED | traits.EXTENDABLE))
        self.has_required = bool(reached & traits.REQUIRED)
        self.has_extensions = bool(reached & traits.EXTENDABLE)
        self.has_maps = bool(reached & traits.MAPS)
        self.native = traits.has_upb() and not (
            reached & traits.FOREIGN or self.is_entry
        )
        """Whether upb parses it as Java does."""
        self.plain = self.native and not self.has_required

    def publish(self) -> None:
        """Make this the type of its two classes."""
        # A builder keeps nothing ready, so its getters always take the slow path.
        self.builder_class._o = self.blank
        self.builder_class._type = self.message_class._type = self

    def _defaults(self) -> dict[str, Any]:
        return {
            field.key: (
                None
                if (field.is_message or field.kind == "BYTES") and not field.repeated
                else field.default
            )
            for field in self.declared
        }

    @lazy
    def upb(self) -> Any:
        """The upb class that parses and writes this type."""
        from jproto._core.upb_schema import upb_class

        return upb_class(self.descriptor, true_maps=False)

    @lazy
    def upb_with_maps(self) -> Any:
        """The same with real maps, which drop duplicate keys."""
        from jproto._core.upb_schema import upb_class

        if not self.has_maps:
            return self.upb
        return upb_class(self.descriptor, true_maps=True)

    @lazy
    def parser(self) -> Parser[Any]:
        from jproto._core.parser import Parser

        return Parser(self)

    def wrap_values(self, values: Values) -> Message:
        message = _new(self.message_class)
        message._v = message._o = values
        return message

    def wrap_upb(self, parsed: Any) -> Message:
        message = _new(self.message_class)
        message._v = parsed
        message._o = self.blank
        return message

    def related(self, descriptor: Descriptor, extension: bool = False) -> MessageType:
        """The type that holds `descriptor` in a field of this type."""
        from jproto._core.dynamic import dynamic_type
        from jproto._core.files import generated_class

        if extension or not self.generated:
            return dynamic_type(descriptor)
        if descriptor._map_entry:
            return dynamic_type(descriptor, generated=True)
        related: MessageType = generated_class(descriptor)._type
        return related

    def field_for(self, descriptor: FieldDescriptor) -> Field:
        """The field or the extension that `descriptor` describes."""
        if not isinstance(descriptor, FieldDescriptor):
            error = NullPointerException if descriptor is None else TypeError
            raise error(f"Expected a FieldDescriptor, not {descriptor!r}")
        field = self._by_descriptor.get(descriptor)
        if field is None:
            if descriptor.getContainingType() is not self.descriptor:
                raise IllegalArgumentException(
                    "FieldDescriptor does not match message type."
                )
            field = Field(self, descriptor)
            self.fields[field.key] = field
            field = self._by_descriptor.setdefault(descriptor, field)
        return field
