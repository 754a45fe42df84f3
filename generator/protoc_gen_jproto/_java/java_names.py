"""The names that `protoc --java_out` gives, before any change for Python's sake."""

from __future__ import annotations

import re
from functools import cache

from protoc_gen_jproto._schema.link import text
from protoc_gen_jproto._schema.model import Field, File, Message, Service

_WORD = re.compile("[A-Za-z]+|[0-9]+")

# Their getters would override methods that every message has.
_FORBIDDEN_STEMS = frozenset("""
    AllFields CachedSize Class DefaultInstanceForType DescriptorForType
    InitializationErrorString ParserForType SerializedSize UnknownFields
    """.split())

JAVA_KEYWORDS = frozenset("""
    abstract assert boolean break byte case catch char class const continue default do
    double else enum extends false final finally float for goto if implements import
    instanceof int interface java long native new null package private protected public
    return short static strictfp super switch synchronized this throw throws transient
    true try void volatile while
    """.split())


@cache
def upper_camel(name: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in _WORD.findall(name))


def lower_camel(name: str) -> str:
    """A letter after a leading underscore is still raised."""
    camel = upper_camel(name)
    return camel[0].lower() + camel[1:] if name[0].isalpha() else camel


def not_numeric(name: str) -> str:
    """Camel case can leave nothing, or a digit in front, which javac then refuses."""
    return name if name[:1].isalpha() else f"_{name}"


def generic_services(file: File) -> list[Service]:
    """The services that get classes of their own."""
    return file.services if file.proto.options.java_generic_services else []


def java_package(file: File) -> str:
    options = file.proto.options
    return (
        text(options.java_package) if options.HasField("java_package") else file.package
    )


def outer_class_name(file: File) -> str:
    options = file.proto.options
    if options.HasField("java_outer_classname"):
        return text(options.java_outer_classname)
    base = re.sub(r"\.proto(devel)?\Z", "", file.name.rpartition("/")[2])
    name = upper_camel(base)
    if file.features.java_proto_suffix:
        return f"{name}Proto"
    declared = (*file.all_messages(), *file.all_enums(), *file.services)
    entries = (f.message for m in file.all_messages() for f in m.fields if f.is_map)
    is_taken = any(other and other.name == name for other in (*declared, *entries))
    return f"{name}OuterClass" if is_taken else name


def has_open_enum(field: Field) -> bool:
    """Whether the field keeps unknown numbers, and so has `Value` accessors."""
    return (
        field.enum is not None
        and not field.enum.features.closed_enum
        and not field.features.java_closed_enum
    )


def _base_name(field: Field) -> str:
    return field.message.name if field.message and field.is_group_like else field.name


def _forbidden_mark(field: Field) -> str:
    return "_" if upper_camel(_base_name(field)) in _FORBIDDEN_STEMS else ""


def accessor_stems(message: Message) -> dict[Field, str]:
    """The `X` of each field's `getX`. Fields that would clash append their numbers."""
    stems = {f: upper_camel(_base_name(f)) + _forbidden_mark(f) for f in message.fields}
    by_stem: dict[str, list[Field]] = {}
    for field, stem in stems.items():
        by_stem.setdefault(stem, []).append(field)
    clashing = {field for field, stem in stems.items() if len(by_stem[stem]) > 1}
    for field, stem in stems.items():
        rivals = list(by_stem.get(f"{stem}Value", ())) if has_open_enum(field) else []
        for suffix in ("Count", "List") if field.repeated else ():
            rivals += (f for f in by_stem.get(stem + suffix, ()) if not f.repeated)
        if rivals:
            clashing.update(rivals, [field])
    return {
        f: f"{stem}{f.number}" if f in clashing else stem for f, stem in stems.items()
    }


def number_constant(field: Field) -> str:
    return f"{field.name.upper()}_FIELD_NUMBER"


def extension_name(field: Field) -> str:
    name = lower_camel(_base_name(field)) + _forbidden_mark(field)
    return f"{name}_" if name in JAVA_KEYWORDS else name
