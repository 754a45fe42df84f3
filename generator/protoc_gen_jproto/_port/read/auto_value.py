"""Java source for the classes that AutoValue's processor would make.

No processor runs, so javac needs these to attribute the user's code. They are added to
the user's file, and ported with it. Their behaviour follows AutoValue's user guide.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from protoc_gen_jproto._port.model import BOXES

PREFIX = "AutoValue_"

_BOX_OF = {name: box for box, name in BOXES.items()}
_TYPE_ANNOTATION = re.compile(r"@[\w.]+(\([^)]*\))? ?")
_OPTIONAL = re.compile(r"java\.util\.Optional(Int|Long|Double)?\b")
_IMMUTABLE = "com.google.common.collect.Immutable"
_UNKNOWN = "throw new UnsupportedOperationException(AUTO_VALUE_CANNOT);"
UNKNOWN_MARK = "AUTO_VALUE_CANNOT"
"""A constant whose use stands for a method that only the real processor could write."""


@dataclass(frozen=True)
class _Method:
    name: str
    gives: str
    takes: Sequence[str]
    nullable: bool

    def written(self, body: str, parameter: str = "value") -> str:
        names = [parameter + str(i or "") for i in range(len(self.takes))]
        parameters = ", ".join(map(" ".join, zip(self.takes, names, strict=True)))
        return f"public {self.gives} {self.name}({parameters}) {{ {body} }}"


@dataclass(frozen=True)
class _Property:
    name: str
    getter: _Method

    @property
    def type(self) -> str:
        return self.getter.gives

    @property
    def raw(self) -> str:
        return self.type.partition("<")[0]

    @property
    def is_checked(self) -> bool:
        return not (self.getter.nullable or self.type in _BOX_OF)

    def known(self, value: str) -> str:
        """Keeps a builder's unset field from making the property's type nullable."""
        is_set = not self.is_checked or _OPTIONAL.match(self.type)
        return value if is_set else _required(value)

    def null_check(self) -> str:
        thrown = f'throw new NullPointerException("Null {self.name}");'
        return f"if ({self.name} == null) {thrown}" if self.is_checked else ""


def _required(value: str) -> str:
    return f"java.util.Objects.requireNonNull({value})"


def implementations(
    classes: Sequence[Mapping[str, Any]], given: Collection[str]
) -> str:
    """Those for a file's `classes`, unless the run was `given` the generated source."""
    return "".join(
        "\n" + "\n".join(_value_class(cls))
        for cls in classes
        if _generated_name(cls) not in given
    )


def _generated_name(cls: Mapping[str, Any]) -> str:
    nested: str = cls["name"].removeprefix(f"{cls['package']}.")
    return PREFIX + nested.replace(".", "_")


def _methods(cls: Mapping[str, Any]) -> list[_Method]:
    found = {}
    for method in cls["methods"]:
        marks = " ".join([*method["annotations"], method["gives"].partition("<")[0]])
        takes = tuple(_TYPE_ANNOTATION.sub("", each) for each in method["takes"])
        gives = _TYPE_ANNOTATION.sub("", method["gives"])
        nullable = bool(re.search(r"\bNullable\b", marks))
        found[method["name"], takes] = _Method(method["name"], gives, takes, nullable)
    return list(found.values())


def _generics(cls: Mapping[str, Any]) -> tuple[str, str]:
    """The type variables, as they are declared and as they are used."""
    if not cls["variables"]:
        return "", ""
    declared = (f"{n} extends {' & '.join(bounds)}" for n, bounds in cls["variables"])
    return f"<{', '.join(declared)}>", f"<{', '.join(n for n, _ in cls['variables'])}>"


def _properties(getters: Sequence[_Method]) -> list[_Property]:
    prefixes = [re.match(r"(get|is)(?=.)", getter.name) for getter in getters]
    if not all(prefixes):
        return [_Property(getter.name, getter) for getter in getters]
    names = (re.sub("^(get|is)", "", getter.name) for getter in getters)
    return [
        _Property(name if name[:2].isupper() and name[1:] else _lower(name), getter)
        for name, getter in zip(names, getters, strict=True)
    ]


def _lower(name: str) -> str:
    return name[0].lower() + name[1:]


def _value_class(cls: Mapping[str, Any]) -> Iterator[str]:
    name, (declared, used) = _generated_name(cls), _generics(cls)
    builder = cls.get("builder")
    methods = _methods(cls)
    to_builder = [
        m for m in methods if builder and m.gives.partition("<")[0] == builder["name"]
    ]
    getters = [
        m for m in methods if not m.takes and m.gives != "void" and m not in to_builder
    ]
    shown = _properties(getters)
    properties = [_Property(_variable(p.name), p.getter) for p in shown]
    yield f"final class {name}{declared} extends {cls['name']}{used} {{"
    yield from (f"private final {p.type} {p.name};" for p in properties)
    yield f"{name}({', '.join(f'{p.type} {p.name}' for p in properties)}) {{"
    yield from (p.null_check() for p in properties if not builder)
    yield from (f"this.{p.name} = {p.name};" for p in properties)
    yield "}"
    yield from (p.getter.written(f"return {p.name};") for p in properties)
    yield from _object_methods(cls, properties, [p.name for p in shown])
    copies = "".join(f"copy.{p.name} = this.{p.name};" for p in properties)
    for method in methods:
        if method in to_builder:
            made = f"{name}.Builder{used} copy = new {name}.Builder{used}();"
            yield method.written(f"{made} {copies} return copy;")
        elif method not in getters:
            yield method.written(_UNKNOWN)
    if builder:
        yield from _builder_class(cls, builder, properties)
    yield f'private static final String {UNKNOWN_MARK} = "";'
    yield "}"


def _variable(name: str) -> str:
    """`getDefault()` has a property that is named like a keyword."""
    keywords = """abstract assert boolean break byte case catch char class const continue
    default do double else enum extends false final finally float for goto if implements
    import instanceof int interface long native new null package private protected public
    return short static super switch synchronized this throw throws transient true try
    void volatile while"""
    return f"{name}0" if name in keywords.split() else name


def _object_methods(
    cls: Mapping[str, Any], properties: Sequence[_Property], labels: Sequence[str]
) -> Iterator[str]:
    texts, equals, hashes = [], ["true"] * (not properties), []
    for each, label in zip(properties, labels, strict=True):
        mine, theirs = f"this.{each.name}", f"that.{each.getter.name}()"
        helper = "java.util.Arrays" if each.type.endswith("]") else "java.util.Objects"
        text = f"{helper}.toString({mine})" if each.type.endswith("]") else mine
        texts.append(f'{label}=" + {text} + "')
        if each.type in ("float", "double"):
            equals.append(f"{_BOX_OF[each.type]}.compare({mine}, {theirs}) == 0")
        elif each.type in _BOX_OF:
            equals.append(f"{mine} == {theirs}")
        else:
            equals.append(f"{helper}.equals({mine}, {theirs})")
        hashed = f"{_BOX_OF.get(each.type, helper)}.hashCode({mine})"
        hashes.append(f"code = code * 1000003 ^ {hashed};")
    if "toString()" not in cls["written"]:
        text = f'"{cls["name"].rpartition(".")[2]}{{{", ".join(texts)}}}"'
        yield f"public String toString() {{ return {text}; }}"
    if "equals(java.lang.Object)" not in cls["written"]:
        test = f"other instanceof {cls['name']} that && {' && '.join(equals)}"
        yield f"public boolean equals(Object other) {{ return {test}; }}"
    if "hashCode()" not in cls["written"]:
        yield f"public int hashCode() {{ int code = 1; {''.join(hashes)} return code; }}"


def _builder_class(
    cls: Mapping[str, Any], builder: Mapping[str, Any], properties: Sequence[_Property]
) -> Iterator[str]:
    declared, used = _generics(builder)
    relation = "implements" if builder["interface"] else "extends"
    methods = _methods(builder)
    nested = {
        each.name: method
        for each in properties
        for method in methods
        if method.name == f"{each.name}Builder" and not method.takes
    }
    yield f"static final class Builder{declared} {relation} {builder['name']}{used} {{"
    for each in properties:
        empty = f" = {each.raw}.empty()" if _is_optional(each) else ""
        yield f"private {_BOX_OF.get(each.type, each.type)} {each.name}{empty};"
    yield from (f"private {m.gives} {m.name};" for m in nested.values())
    for method in methods:
        if not method.takes and method.gives.partition("<")[0] == cls["name"]:
            made = f"new {_generated_name(cls)}{used}"
            yield method.written(_build(made, properties, nested))
            continue
        for each in properties:
            setter = f"set{each.name[0].upper()}{each.name[1:]}".removesuffix("0")
            inner = nested.get(each.name)
            if method is inner:
                yield method.written(_nested_builder(each, method))
            elif not method.takes and method.name == each.getter.name:
                yield method.written(_getter(each, method, inner))
            elif len(method.takes) == 1 and method.name in (each.name, setter):
                yield method.written(_setter(each, method, inner), each.name)
            else:
                continue
            break
        else:
            yield method.written(_UNKNOWN)
    yield "}"


def _is_optional(each: _Property) -> bool:
    return bool(_OPTIONAL.match(each.type)) and not each.getter.nullable


def _setter(each: _Property, method: _Method, inner: _Method | None) -> str:
    given, value, check = method.takes[0], each.name, ""
    if _BOX_OF.get(given, given) == _BOX_OF.get(each.type, each.type):
        check = each.null_check() if given not in _BOX_OF else ""
    elif _OPTIONAL.match(each.type):
        value = f"{each.raw}.of({value})"
    elif each.raw.startswith(_IMMUTABLE):
        value = f"{each.raw}.copyOf({value})"
    else:
        return _UNKNOWN
    if inner:
        message = f"Cannot set {each.name} after calling {inner.name}()"
        check += f'if (this.{inner.name} != null) throw new IllegalStateException("{message}");'
    return f"{check} this.{each.name} = {value}; return this;"


def _getter(each: _Property, method: _Method, inner: _Method | None) -> str:
    if inner:
        built = f"if ({inner.name} != null) return {inner.name}.build();"
        if not each.raw.startswith(_IMMUTABLE):
            return _UNKNOWN
        kept = _required(each.name)
        return f"{built} return {each.name} == null ? {each.raw}.of() : {kept};"
    if method.gives != each.type:
        is_wrapped = method.gives.startswith("java.util.Optional<")
        wrapped = f"return java.util.Optional.ofNullable({each.name});"
        return wrapped if is_wrapped else _UNKNOWN
    thrown = f'throw new IllegalStateException("Property \\"{each.name}\\" has not been set");'
    check = "" if each.getter.nullable else f"if ({each.name} == null) {thrown}"
    return f"{check} return {each.known(each.name)};"


def _nested_builder(each: _Property, method: _Method) -> str:
    if not each.raw.startswith(_IMMUTABLE) or "Sorted" in each.raw:
        return _UNKNOWN
    add = "putAll" if each.raw.endswith(("Map", "map", "Table")) else "addAll"
    return (
        f"if ({method.name} == null) {{ {method.name} = {each.raw}.builder();"
        f" if ({each.name} != null) {method.name}.{add}({each.name}); }}"
        f" return {_required(method.name)};"
    )


def _build(
    made: str, properties: Sequence[_Property], nested: Mapping[str, _Method]
) -> str:
    lines = []
    for each in properties:
        if (inner := nested.get(each.name)) and each.raw.startswith(_IMMUTABLE):
            lines.append(
                f"if ({inner.name} != null) this.{each.name} = {inner.name}.build();"
                f" else if (this.{each.name} == null) this.{each.name} = {each.raw}.of();"
            )
    lines.append('String missing = "";')
    lines += (
        f'if (this.{each.name} == null) missing += " {each.name}";'
        for each in properties
        if not (each.getter.nullable or _is_optional(each))
    )
    message = '"Missing required properties:" + missing'
    lines.append(f"if (!missing.isEmpty()) throw new IllegalStateException({message});")
    values = ", ".join(each.known(f"this.{each.name}") for each in properties)
    return f"{' '.join(lines)} return {made}({values});"
