"""Gives one Python method to Java overloads that share a name.

Each accessor involved becomes private, and a dispatcher under Java's name chooses
among them, and the inherited method, by the arguments.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._java import inherited
from protoc_gen_jproto._java.methods import Method, Parameters, docs_of, parameter_list
from protoc_gen_jproto._python.scope import ModuleScope
from protoc_gen_jproto._schema.model import Field, Message


@dataclass
class Dispatcher:
    name: str
    overloads: list[tuple[str, str, str]]
    """Each parameter list, with what it returns and its deprecation."""
    candidates: list[str]
    """Each the items of a tuple: a bound method and the classes of its parameters."""
    inherits: bool
    also_static: bool
    doc: str
    deprecation: str
    """That of the whole method, if it has no `overloads`."""


@dataclass
class Dispatchers:
    reader: list[Dispatcher] = field(default_factory=list)
    message: list[Dispatcher] = field(default_factory=list)
    builder: list[Dispatcher] = field(default_factory=list)


def resolve_clashes(
    message: Message, methods: list[Method], scope: ModuleScope
) -> Dispatchers:
    """Rename those of `methods` that clash, and return the dispatchers for them."""
    of_reader, of_message = inherited.READER, inherited.MESSAGE
    of_builder = inherited.BUILDER
    if message.extendable:
        of_reader |= inherited.EXTENDABLE_READER
        of_message |= inherited.EXTENDABLE_MESSAGE
        of_builder |= inherited.EXTENDABLE_BUILDER
    by_name: dict[str, list[Method]] = {}
    for method in methods:
        by_name.setdefault(method.name, []).append(method)
    found = Dispatchers()
    for name, group in by_name.items():
        if len(group) == 1 and name not in of_message and name not in of_builder:
            continue
        group.sort(key=lambda method: method.member.name)
        _check(message, name, group, name in of_message or name in of_builder, scope)
        for method in group:
            method.name = scope.private(f"{name}_{method.member.name}")
        getters = [method for method in group if not method.accessor.on_builder]
        if getters:
            found.reader.append(_dispatcher(name, getters, of_reader, scope))
        if getters and name in of_message - of_reader:
            found.message.append(_dispatcher(name, getters, of_message, scope))
        if getters != group or name in of_builder - of_reader:
            found.builder.append(_dispatcher(name, group, of_builder, scope))
    return found


def _classes(form: Parameters, scope: ModuleScope) -> tuple[str, ...]:
    """What `isinstance` takes for each parameter."""
    widened = {"_rt.Default": "object"}
    classes = (kind.partition("[")[0] for _, kind in form)
    return tuple(
        scope.standard(widened[c]) if c in widened else scope.in_body(c)
        for c in classes
    )


def _check(
    message: Message, name: str, group: list[Method], inherits: bool, scope: ModuleScope
) -> None:
    """Refuse what no argument could tell apart. javac refuses it too."""
    owners: dict[tuple[str, ...], str] = {}
    is_given_up = name == "getDescriptor" and not message.has_descriptor_accessor
    if inherits and name in inherited.WITHOUT_PARAMETERS and not is_given_up:
        owners[()] = "the message itself"
    for method in group:
        member = method.member
        culprit = f"{'field' if isinstance(member, Field) else 'oneof'} {member.name}"
        merges_itself = isinstance(member, Field) and member.message is message
        for form in method.forms:
            other = owners.setdefault(_classes(form, scope), culprit)
            if name == "mergeFrom" and merges_itself:
                other = "the message itself"
            if other != culprit:
                raise GeneratorError(
                    f"{message.file.name}: in {message.full_name}, {other} and "
                    f"{culprit} both need the method {name}(). Rename the {culprit}."
                )


def _dispatcher(
    name: str, group: list[Method], inherited_names: Collection[str], scope: ModuleScope
) -> Dispatcher:
    inherits = name in inherited_names
    also_static = inherits and name in inherited.STATIC
    forms = [(method, form) for method in group for form in method.forms]
    overloads = [(parameter_list(form), m.returns, m.deprecation) for m, form in forms]
    if inherits:
        anything = scope.standard("Any")
        overloads.append((f"self, *arguments: {anything}", anything, ""))
    # A str and a ByteString are iterable too, so a collection is the last resort.
    forms.sort(key=lambda pair: any(name == "values" for name, _ in pair[1]))
    candidates = [
        ", ".join((f"self.{method.name}", *_classes(form, scope)))
        + ("" if form else ",")
        for method, form in forms
    ]
    return Dispatcher(
        name,
        [] if also_static or len(overloads) == 1 else overloads,
        candidates,
        inherits,
        also_static,
        _doc(name, group, inherits),
        group[0].deprecation if len(overloads) == 1 else "",
    )


def _doc(name: str, group: list[Method], inherits: bool) -> str:
    """With the parameters' types, since their names may be the same."""
    calls = [
        f"{name}({', '.join(map(': '.join, form))})".replace("_rt.", "")
        for method in group
        for form in method.forms
    ]
    if inherits:
        calls.append(f"{name}(...), as inherited")
    return docs_of(group[0].member, calls).full
