"""The private schema that upb sees.

It has the wire format of the user's schema and nothing else: no defaults, JSON names
or extensions, some of which upb refuses. Types have neutral names, because upb treats
the well-known ones specially. Unsigned integers are signed, as in Java, except
uint32, whose wire form would change. A map is a list of entries, which keeps its order.
"""

from __future__ import annotations

import itertools
import threading
from typing import Any, NoReturn

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory
from google.protobuf.message import DecodeError

from jproto._core import traits
from jproto._core.fields import key_of
from jproto._core.files import is_generated
from jproto._reflect.descriptors import Descriptor, FieldDescriptor

_Proto = descriptor_pb2.FieldDescriptorProto
_Features = descriptor_pb2.FeatureSet

_SIGNED = {
    "UINT64": "INT64",
    "FIXED32": "SFIXED32",
    "FIXED64": "SFIXED64",
    "ENUM": "INT32",
    "GROUP": "MESSAGE",
}


class _Refused:
    """Stands for a type that upb cannot hold, such as one with thousands of fields.

    It fails as upb does on a message, so the decoder and the writer take over.
    """

    def __init__(self, /, **_: Any) -> None:
        raise ValueError("upb refuses this type")

    @staticmethod
    def FromString(_: bytes) -> NoReturn:
        raise DecodeError("upb refuses this type")


class _Pool:
    """A descriptor pool that grows by one file for each group of new types."""

    def __init__(self, true_maps: bool) -> None:
        self._true_maps = true_maps
        self._pool = descriptor_pool.DescriptorPool()
        self._lock = threading.RLock()
        self._serials = itertools.count()
        self._names: dict[Descriptor, str] = {}
        self._files: dict[Descriptor, str] = {}
        self._classes: dict[Descriptor, Any] = {}

    def class_for(self, descriptor: Descriptor) -> Any:
        with self._lock:
            if descriptor not in self._classes:
                self._add(descriptor)
            return self._classes[descriptor]

    def _add(self, root: Descriptor) -> None:
        """A type counts as added once it has a class, so this may be interrupted."""
        new, seen = [root], {root}
        imports: set[str] = set()
        for descriptor in new:
            self._names[descriptor] = f"M{next(self._serials)}"
            for child in traits.traits_of(descriptor).children:
                if self._classes.get(child, _Refused) is not _Refused:
                    imports.add(self._files[child])
                elif child not in seen:
                    seen.add(child)
                    new.append(child)
        file = descriptor_pb2.FileDescriptorProto(
            name=f"{self._names[root]}.proto",
            syntax="editions",
            edition=descriptor_pb2.EDITION_2023,
            dependency=sorted(imports),
        )
        file.options.features.json_format = _Features.LEGACY_BEST_EFFORT
        for descriptor in new:
            self._describe(descriptor, file.message_type.add())
        try:
            added = self._pool.AddSerializedFile(file.SerializeToString())
        except TypeError:
            self._classes[root] = _Refused
            return
        classes: dict[Descriptor, Any] = {}
        # Leaves first, since the factory recurses into the types that it lacks.
        for descriptor in reversed(new):
            self._files[descriptor] = file.name
            upb_type = added.message_types_by_name[self._names[descriptor]]
            classes[descriptor] = message_factory.GetMessageClass(upb_type)
        # upb holds its classes weakly.
        classes[root]._siblings = self._classes
        self._classes.update(classes)

    def _describe(
        self, descriptor: Descriptor, message: descriptor_pb2.DescriptorProto
    ) -> None:
        message.name = self._names[descriptor]
        for oneof in descriptor.getRealOneofs():
            message.oneof_decl.add(name=f"oneof{oneof.getIndex()}")
        required = 0
        for field in descriptor.getFields():
            proto = message.field.add()
            self._describe_field(field, proto, message)
            # upb then refuses to write an entry that came without its key or value.
            if field.isRequired() or descriptor._map_entry:
                required += 1
                if not self._true_maps and required <= traits.MOST_REQUIRED_FIELDS:
                    proto.options.features.field_presence = _Features.LEGACY_REQUIRED
        if descriptor._map_entry and self._true_maps:
            message.options.map_entry = True

    def _describe_field(
        self,
        field: FieldDescriptor,
        proto: descriptor_pb2.FieldDescriptorProto,
        message: descriptor_pb2.DescriptorProto,
    ) -> None:
        in_entry = field.getContainingType()._map_entry
        kind = field.getType().name()
        proto.name = field.getName() if in_entry else key_of(field)
        proto.json_name = proto.name
        proto.number = field.getNumber()
        proto.type = getattr(_Proto, f"TYPE_{_SIGNED.get(kind, kind)}")
        proto.label = _Proto.LABEL_OPTIONAL
        oneof = field.getRealContainingOneof()
        if oneof is not None:
            proto.oneof_index = oneof.getIndex()
        if field.isRepeated():
            proto.label = _Proto.LABEL_REPEATED
            if field.isPackable() and not field.isPacked():
                proto.options.features.repeated_field_encoding = _Features.EXPANDED
        elif not (in_entry or field.hasPresence()):
            proto.options.features.field_presence = _Features.IMPLICIT
            return
        if kind == "GROUP":
            proto.options.features.message_encoding = _Features.DELIMITED
        if kind in ("GROUP", "MESSAGE"):
            proto.type_name = f".{self._names[field.getMessageType()]}"
        elif kind == "ENUM" and not in_entry and field.legacyEnumFieldTreatedAsClosed():
            _close_enum(field, proto, message)


def _close_enum(
    field: FieldDescriptor,
    proto: descriptor_pb2.FieldDescriptorProto,
    message: descriptor_pb2.DescriptorProto,
) -> None:
    enum = message.enum_type.add(name=f"E{proto.number}")
    enum.options.features.enum_type = _Features.CLOSED
    numbers = (value.getNumber() for value in field.getEnumType().getValues())
    for index, number in enumerate(dict.fromkeys(numbers)):
        enum.value.add(name=f"{enum.name}V{index}", number=number)
    proto.type = _Proto.TYPE_ENUM
    proto.type_name = f".{message.name}.{enum.name}"


_SHARED = {False: _Pool(true_maps=False), True: _Pool(true_maps=True)}


def upb_class(descriptor: Descriptor, *, true_maps: bool) -> Any:
    # A pool never shrinks, so a type made at run time has one that dies with it.
    shared = is_generated(descriptor.getFile())
    return (_SHARED[true_maps] if shared else _Pool(true_maps)).class_for(descriptor)
