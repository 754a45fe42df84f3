"""Makes names legal in Python, and distinct within a scope."""

from __future__ import annotations

import unicodedata
from collections.abc import Collection, Iterable, Sequence

from protoc_gen_jproto._python.stdlib import STDLIB_MODULES

# Fixed, like the list of modules. `super` is here because generated methods call it.
KEYWORDS = frozenset("""
    False None True and as assert async await break class continue def del elif else
    except finally for from global if import in is lambda nonlocal not or pass raise
    return super try while with yield
    """.split())

# Python gives these a meaning in a class or a module. `__y__` has none, and stays.
_SPECIAL = frozenset(f"__{name}__" for name in """
    abs abstractmethods add aenter aexit aiter all and anext annotate annotations await
    base bases basicsize bool buffer builtins bytes cached call ceil class class_getitem
    classcell classdict classdictcell complex contains copy debug deepcopy del delattr
    delete delitem dict dictoffset dir divmod doc enter eq exit file firstlineno flags
    float floor floordiv format fspath future ge get getattr getattribute getitem
    getnewargs getnewargs_ex getstate gt hash index init init_subclass instancecheck int
    invert isabstractmethod itemsize iter le len length_hint loader lshift lt main
    match_args matmul missing mod module mro mro_entries mul name ne neg new next or
    orig_bases package parameters path pos pow prepare pycache qualname reduce reduce_ex
    release_buffer repr reversed round rshift set set_name setattr setitem setstate
    sizeof slots spec static_attributes str sub subclasscheck subclasses subclasshook
    text_signature truediv trunc type_params weakref weakrefoffset wrapped xor
    """.split())

ILLEGAL = KEYWORDS | _SPECIAL

# Generated code would hide these, and the runtime needs them.
TAKEN_TOP_LEVEL = STDLIB_MODULES | {"grpc", "jproto", "protoc_gen_jproto"}


def is_java_identifier(name: str) -> bool:
    return name.replace("$", "_").isidentifier()


def from_java(name: str) -> str:
    """Spell a Java identifier as Python's parser will read it."""
    return unicodedata.normalize("NFKC", name.replace("$", "_"))


def is_mangled(name: str) -> bool:
    """Whether Python rewrites the name wherever it stands inside a class."""
    return name.startswith("__") and not name.endswith("__")


def any_look_like_digits(names: Iterable[str]) -> bool:
    """Linters object to these, but they are Java's names."""
    return not {"I", "O", "l"}.isdisjoint(names)


def escaped(name: str, taken: Collection[str] = ()) -> str:
    while name in ILLEGAL or name in taken:
        name += "_"
    return name


def escaped_package(package: str) -> str:
    """The Python package for a Java one."""
    segments = [escaped(from_java(name)) for name in package.split(".") if name]
    # `google` cannot have an `__init__.py`, so it can hold packages but no classes.
    if segments == ["google"] or (segments and segments[0] in TAKEN_TOP_LEVEL):
        segments[0] += "_"
    if segments[:2] == ["google", "protobuf"]:
        segments[1] += "_"
    return ".".join(segments)


def settle(wanted: Sequence[str], reserved: Iterable[str]) -> list[str]:
    """Give each of `wanted`, which is in order of precedence, a name of its own.

    A name that is legal and free is kept. The others then take underscores, so an
    escaped `None` never displaces a `None_`.
    """
    taken = set(reserved)
    names = [""] * len(wanted)
    for index, name in enumerate(wanted):
        if name not in ILLEGAL and name not in taken:
            names[index] = name
            taken.add(name)
    for index, name in enumerate(wanted):
        if not names[index]:
            names[index] = escaped(name, taken)
            taken.add(names[index])
    return names
