"""`FieldMaskUtil`: creates, checks, combines and applies `FieldMask` messages."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeAlias, TypeVar, overload

from com.google.protobuf.FieldMaskProto import FieldMask
from jproto._json.paths import format_paths, parse_paths
from jproto._lang import ABSENT, IllegalArgumentException
from jproto._message.builder import Builder
from jproto._message.generated import GeneratedMessage
from jproto._message.message import Message
from jproto._reflect.descriptors import Descriptor
from jproto._util import mask_merging
from jproto._util.mask_paths import Path, canonical, covered, leads_to_field, split
from jproto._util.static import Static, expect
from jproto._wire import checks

M = TypeVar("M", bound=Message)
MessageKind: TypeAlias = type[Message] | Descriptor


def _descriptor(kind: object) -> Descriptor:
    if isinstance(kind, Descriptor):
        return kind
    if isinstance(kind, type) and issubclass(kind, GeneratedMessage):
        return kind.getDescriptor()
    raise checks.wrong_type(kind, "a generated message class or a Descriptor")


def _paths(*masks: FieldMask) -> list[Path]:
    return canonical(
        split(path) for mask in masks for path in expect(mask, FieldMask).getPathsList()
    )


def _mask(paths: Iterable[str]) -> FieldMask:
    return FieldMask.newBuilder().addAllPaths(paths).build()


def _canonical_mask(paths: Iterable[Path]) -> FieldMask:
    return _mask(map(".".join, canonical(paths)))


class FieldMaskUtil(Static):
    """Works with `FieldMask` messages. A message class stands for Java's `X.class`."""

    MergeOptions: TypeAlias = mask_merging.MergeOptions
    TrimOptions: TypeAlias = mask_merging.TrimOptions

    @staticmethod
    def toString(mask: FieldMask, /) -> str:
        """The paths, joined by commas."""
        return ",".join(filter(None, expect(mask, FieldMask).getPathsList()))

    @overload
    @staticmethod
    def fromString(text: str, /) -> FieldMask: ...
    @overload
    @staticmethod
    def fromString(kind: MessageKind, text: str, /) -> FieldMask: ...
    @staticmethod
    def fromString(kind_or_text: Any, text: str = ABSENT, /) -> FieldMask:
        """Splits at commas. Given a message type, it checks the paths.

        Overloads:
            fromString(text)
            fromString(kind, text)
        """
        if text is ABSENT:
            return FieldMaskUtil.fromStringList(checks.text(kind_or_text).split(","))
        return FieldMaskUtil.fromStringList(kind_or_text, checks.text(text).split(","))

    @overload
    @staticmethod
    def fromStringList(paths: Iterable[str], /) -> FieldMask: ...
    @overload
    @staticmethod
    def fromStringList(kind: MessageKind, paths: Iterable[str], /) -> FieldMask: ...
    @staticmethod
    def fromStringList(
        kind_or_paths: Any, paths: Iterable[str] = ABSENT, /
    ) -> FieldMask:
        """Skips empty paths. Given a message type, it checks the others.

        Overloads:
            fromStringList(paths)
            fromStringList(kind, paths)
        """
        if paths is ABSENT:
            return _mask(filter(None, _mask(kind_or_paths).getPathsList()))
        descriptor, mask = _descriptor(kind_or_paths), FieldMaskUtil.fromStringList(
            paths
        )
        for path in mask.getPathsList():
            if not leads_to_field(split(path), descriptor):
                raise IllegalArgumentException(
                    f"{path} is not a valid path for {descriptor.getFullName()}"
                )
        return mask

    @overload
    @staticmethod
    def fromFieldNumbers(kind: MessageKind, numbers: Iterable[int], /) -> FieldMask: ...
    @overload
    @staticmethod
    def fromFieldNumbers(kind: MessageKind, /, *numbers: int) -> FieldMask: ...
    @staticmethod
    def fromFieldNumbers(kind: MessageKind, /, *numbers: Any) -> FieldMask:
        """The mask of the fields of `kind` that have these numbers.

        Overloads:
            fromFieldNumbers(kind, numbers)
            fromFieldNumbers(kind, *numbers)
        """
        descriptor = _descriptor(kind)
        if len(numbers) == 1 and isinstance(numbers[0], Iterable):
            numbers = tuple(numbers[0])
        mask = FieldMask.newBuilder()
        for number in numbers:
            field = descriptor.findFieldByNumber(checks.int32(number))
            if field is None:
                raise IllegalArgumentException(
                    f"{number} is not a valid field number for "
                    f"{descriptor.getFullName()}."
                )
            mask.addPaths(field.getName())
        return mask.build()

    @staticmethod
    def toJsonString(mask: FieldMask, /) -> str:
        """The paths in lower camel case, joined by commas."""
        return format_paths(expect(mask, FieldMask).getPathsList())

    @staticmethod
    def fromJsonString(text: str, /) -> FieldMask:
        return _mask(parse_paths(checks.text(text)))

    @staticmethod
    def isValid(kind: MessageKind, mask: FieldMask | str, /) -> bool:
        """Whether one path, or each path of a mask, names a field."""
        descriptor = _descriptor(kind)
        if isinstance(mask, str):
            return leads_to_field(split(mask), descriptor)
        paths = expect(mask, FieldMask).getPathsList()
        return all(leads_to_field(split(path), descriptor) for path in paths)

    @staticmethod
    def normalize(mask: FieldMask, /) -> FieldMask:
        """The paths in order, without those that another one covers."""
        return _canonical_mask(_paths(mask))

    @staticmethod
    def union(first: FieldMask, second: FieldMask, /, *others: FieldMask) -> FieldMask:
        return _canonical_mask(_paths(first, second, *others))

    @staticmethod
    def subtract(
        first: FieldMask, second: FieldMask, /, *others: FieldMask
    ) -> FieldMask:
        """The paths of `first` that the others do not cover whole."""
        paths = set(_paths(first))
        return _canonical_mask(paths - covered(paths, _paths(second, *others)))

    @staticmethod
    def intersection(first: FieldMask, second: FieldMask, /) -> FieldMask:
        left, right = _paths(first), _paths(second)
        return _canonical_mask(covered(left, right) | covered(right, left))

    @staticmethod
    def merge(
        mask: FieldMask,
        source: Message,
        destination: Builder,
        options: mask_merging.MergeOptions = ABSENT,
        /,
    ) -> None:
        """Merge the fields that `mask` names into `destination`."""
        if options is ABSENT:
            options = mask_merging.MergeOptions()
        expect(options, mask_merging.MergeOptions)
        descriptor = expect(source, Message).getDescriptorForType()
        if descriptor is not expect(destination, Builder).getDescriptorForType():
            raise IllegalArgumentException("Cannot merge messages of different types.")
        mask_merging.merge(_paths(mask), source, destination, options)

    @staticmethod
    def trim(
        mask: FieldMask, source: M, options: mask_merging.TrimOptions = ABSENT, /
    ) -> M:
        """A message with only the fields that `mask` names."""
        merging = mask_merging.MergeOptions()
        if options is not ABSENT:
            expect(options, mask_merging.TrimOptions)
            merging.setReplacePrimitiveFields(options.retainPrimitiveFieldUnsetState())
        trimmed = expect(source, Message).newBuilderForType()
        FieldMaskUtil.merge(mask, source, trimmed, merging)
        return trimmed.build()  # type: ignore[return-value]
