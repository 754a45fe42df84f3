"""Copies the fields that a mask names from a message to a builder."""

from __future__ import annotations

from itertools import groupby
from operator import itemgetter
from typing import Self

from jproto._lang import JavaObject
from jproto._message.builder import Builder
from jproto._message.message import Message
from jproto._reflect.descriptors import FieldDescriptor
from jproto._util.mask_paths import Path, has_subfields
from jproto._wire.checks import boolean

_PUBLIC_MODULE = "com.google.protobuf.util.FieldMaskUtil"


class MergeOptions(JavaObject):
    """Which kinds of field `FieldMaskUtil.merge` replaces; by default none."""

    __module__ = _PUBLIC_MODULE

    _messages = _repeated = _primitives = False

    def replaceMessageFields(self) -> bool:
        return self._messages

    def replaceRepeatedFields(self) -> bool:
        return self._repeated

    def replacePrimitiveFields(self) -> bool:
        return self._primitives

    def setReplaceMessageFields(self, value: bool, /) -> Self:
        """Replace or clear a message field, and do not merge into it."""
        self._messages = boolean(value)
        return self

    def setReplaceRepeatedFields(self, value: bool, /) -> Self:
        """Replace a list or a map, and do not add to it."""
        self._repeated = boolean(value)
        return self

    def setReplacePrimitiveFields(self, value: bool, /) -> Self:
        """Clear a field that the source lacks, and do not set it to its default."""
        self._primitives = boolean(value)
        return self


class TrimOptions(JavaObject):
    """How `FieldMaskUtil.trim` treats the fields that it keeps."""

    __module__ = _PUBLIC_MODULE

    _retain_unset = False

    def retainPrimitiveFieldUnsetState(self) -> bool:
        return self._retain_unset

    def setRetainPrimitiveFieldUnsetState(self, value: bool, /) -> Self:
        """Leave an unset field unset, and do not set it to its default."""
        self._retain_unset = boolean(value)
        return self


def merge(
    paths: list[Path], source: Message, target: Builder, options: MergeOptions
) -> None:
    """`paths` must be canonical. One that names no field is logged and skipped."""
    descriptor = source.getDescriptorForType()
    for name, group in groupby(paths, itemgetter(0)):
        below = [path[1:] for path in group if path[1:]]
        field = descriptor.findFieldByName(name)
        if field is None:
            _warn(
                f'Cannot find field "{name}" in message type {descriptor.getFullName()}'
            )
        elif not below:
            _merge_whole(field, source, target, options)
        elif not has_subfields(field):
            _warn(
                f'Field "{field.getFullName()}" is not a singular message field and '
                "cannot have sub-fields."
            )
        elif source.hasField(field) or target.hasField(field):
            child = target.getField(field).toBuilder()
            merge(below, source.getField(field), child, options)
            target.setField(field, child.buildPartial())


def _merge_whole(
    field: FieldDescriptor, source: Message, target: Builder, options: MergeOptions
) -> None:
    value = source.getField(field)
    if field.isRepeated():
        if options._repeated:
            target.clearField(field)
        for item in value:
            target.addRepeatedField(field, item)
    elif has_subfields(field) and not options._messages:
        if source.hasField(field):
            merged = target.getField(field).toBuilder().mergeFrom(value)
            target.setField(field, merged.build())
    elif source.hasField(field) or not (has_subfields(field) or options._primitives):
        target.setField(field, value)
    else:
        target.clearField(field)


def _warn(message: str) -> None:
    import logging

    logging.getLogger(_PUBLIC_MODULE).warning(message)
