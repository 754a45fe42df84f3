"""Compares two versions of generated code, and words the difference."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby

from protoc_gen_jproto._cli.api.modules import Modules, Unreadable
from protoc_gen_jproto._cli.api.surface import Class, Method, classes_of

_IMPORT = re.compile(r"(?m)^from (\S+) import ")

_Classes = dict[tuple[str, str], Class]


class Kind(IntEnum):
    """In the order of the report."""

    REMOVED = 0
    CHANGED = 1
    REDECLARED = 2
    ADDED = 3


@dataclass(frozen=True)
class Change:
    kind: Kind
    package: str
    text: str

    @property
    def is_breaking(self) -> bool:
        return self.kind <= Kind.CHANGED


def report(changes: Sequence[Change]) -> Iterator[str]:
    def section(change: Change) -> tuple[bool, str]:
        return not change.is_breaking, change.package

    ordered = sorted(changes, key=lambda change: (section(change), change.kind))
    for (is_safe, package), group in groupby(ordered, section):
        title = "Other changes" if is_safe else "Breaking changes"
        yield f"{title} in {package}:" if package else f"{title}:"
        yield from (f"  {change.text}" for change in group)


def api_changes(old: Mapping[str, str], new: Mapping[str, str]) -> list[Change]:
    """`old` and `new` hold the text of each generated file, by path."""
    before, after = _affected_classes(Modules(old), Modules(new))
    added = _outermost(after, before)
    arrivals = {
        after[key].declaration: after[key] for key in after if key not in before
    }
    changes = []
    for gone in _outermost(before, after):
        text = f"{gone.name} removed"
        if gone.declaration and (heir := arrivals.get(gone.declaration)):
            moved = heir.package not in ("", gone.package)
            text += f"; it is now {f'{heir.package}.' if moved else ''}{heir.name}"
            added = [other for other in added if other is not heir]
        changes.append(Change(Kind.REMOVED, gone.package, text))
    for key in sorted(before.keys() & after.keys()):
        for compare in (_methods, _constants, _declarations):
            for kind, text in compare(before[key], after[key]):
                changes.append(Change(kind, key[0], text))
    return changes + [Change(Kind.ADDED, c.package, f"{c.name} added") for c in added]


def _affected_classes(old: Modules, new: Modules) -> tuple[_Classes, _Classes]:
    names = sorted(old.texts.keys() | new.texts.keys())
    changed = {name for name in names if old.texts.get(name) != new.texts.get(name)}
    before: _Classes = {}
    after: _Classes = {}
    for name in names:
        if name in changed or _reexports(new.texts[name], changed):
            try:
                was, now = (
                    list(classes_of(side, name)) if name in side.texts else []
                    for side in (old, new)
                )
            except Unreadable:
                continue
            _collect(was, before, after)
            _collect(now, after, before)
    return before, after


def _collect(found: list[Class], side: _Classes, other_side: _Classes) -> None:
    for described in found:
        key = described.package, described.name
        if described.name:
            side[key] = described
        else:  # Globals come in parts, and are never added or removed as a whole.
            other_side.setdefault(key, Class(*key))
            whole = side.setdefault(key, Class(*key))
            whole.methods += described.methods
            whole.constants |= described.constants


def _reexports(text: str, modules: set[str]) -> bool:
    return "\nclass " not in text and not modules.isdisjoint(_IMPORT.findall(text))


def _outermost(classes: _Classes, others: _Classes) -> list[Class]:
    """Those missing from `others`, without the ones that are nested in them."""
    only = classes.keys() - others.keys()
    return [
        classes[package, name]
        for package, name in sorted(only)
        if (package, name.rpartition(".")[0]) not in only
    ]


def _methods(old: Class, new: Class) -> Iterator[tuple[Kind, str]]:
    was, now = set(old.methods), set(new.methods)
    added = [method for method in new.methods if method not in was]
    for gone in (method for method in old.methods if method not in now):
        subject = old.member(gone)
        heir = _heir(gone, added)
        if heir:
            added.remove(heir)
        if heir and heir.name == gone.name:
            if heir.parameters == gone.parameters:
                how = f"returns {heir.returns}, not {gone.returns}"
            else:
                how = f"takes ({', '.join(heir.parameters)})"
            yield Kind.CHANGED, f"{subject} changed; it now {how}"
        elif heir and gone.field:
            hint = f"field {gone.field.number} is now {heir}"
            yield Kind.REMOVED, f"{subject} removed; {hint}"
        else:
            yield Kind.REMOVED, f"{subject} removed{_fate(gone, new)}"
    yield from ((Kind.ADDED, f"{new.member(method)} added") for method in added)


def _heir(gone: Method, added: Sequence[Method]) -> Method | None:
    """The new method that callers of `gone` most likely want."""

    def is_renamed(method: Method) -> bool:
        old, new = gone.field, method.field
        return bool(
            old
            and new
            and old.number == new.number
            and old.role_of(gone.name) == new.role_of(method.name)
        )

    return min(
        (method for method in added if method.name == gone.name or is_renamed(method)),
        key=lambda method: (
            method.name != gone.name,
            method.parameters != gone.parameters,
            len(method.parameters) != len(gone.parameters),
        ),
        default=None,
    )


def _fate(gone: Method, new: Class) -> str:
    for method in new.methods:
        old, now = gone.field, method.field
        if old and now and old.number == now.number and old != now:
            return f"; field {now.number} is now `{now.declaration}`"
    return ""


def _constants(old: Class, new: Class) -> Iterator[tuple[Kind, str]]:
    added = {n: c for n, c in new.constants.items() if n not in old.constants}
    for name, was in old.constants.items():
        subject, now = old.member(name), new.constants.get(name)
        if now is None:
            heirs = [n for n, c in added.items() if c == was and c.number is not None]
            hint = f"; number {was.number} is now {heirs[0]}" if heirs else ""
            yield Kind.REMOVED, f"{subject} removed{hint}"
            if heirs:
                del added[heirs[0]]
        elif now.number != was.number:
            how = f"it is now {now.number}, not {was.number}"
            yield Kind.CHANGED, f"{subject} changed; {how}"
    yield from ((Kind.ADDED, f"{new.member(name)} added") for name in added)


def _declarations(old: Class, new: Class) -> Iterator[tuple[Kind, str]]:
    """Changes that no signature shows, such as a default or int32 to uint32."""
    was, now = _by_field(old), _by_field(new)
    if old.name.endswith(".Builder"):  # Its message has the same fields.
        return
    for name, methods in was.items():
        before = methods[0].field
        after = now[name][0].field if now.get(name) == methods else None
        if before and after and before.number == after.number and before != after:
            how = f"it is now `{after.declaration}`, not `{before.declaration}`"
            yield Kind.REDECLARED, f"{old.name} field {after.number} changed; {how}"


def _by_field(described: Class) -> dict[str, list[Method]]:
    methods: dict[str, list[Method]] = {}
    for method in described.methods:
        if method.field:
            methods.setdefault(method.field.name, []).append(method)
    return methods
