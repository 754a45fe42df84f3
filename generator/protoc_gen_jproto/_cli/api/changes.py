"""Compares two models of an API, and words the difference."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby

from protoc_gen_jproto._cli.api.model import Class, Method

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


def api_changes(old: Iterable[Class], new: Iterable[Class]) -> list[Change]:
    before, after = ({(c.package, c.name): c for c in side} for side in (old, new))
    for package, name in before.keys() ^ after.keys():
        if not name:  # Globals are never added or removed as a whole.
            for side in before, after:
                side.setdefault((package, name), Class(package, name))
    added = _outermost(after, before)
    arrivals = {after[key].origin: after[key] for key in after if key not in before}
    changes = []
    for gone in _outermost(before, after):
        text = f"{gone.name} removed"
        if gone.origin and (heir := arrivals.get(gone.origin)):
            moved = heir.package not in ("", gone.package)
            text += f"; it is now {f'{heir.package}.' if moved else ''}{heir.name}"
            added = [other for other in added if other is not heir]
        changes.append(Change(Kind.REMOVED, gone.package, text))
    for key in sorted(before.keys() & after.keys()):
        for compare in (_methods, _constants, _declarations):
            for kind, text in compare(before[key], after[key]):
                changes.append(Change(kind, key[0], text))
    return changes + [Change(Kind.ADDED, c.package, f"{c.name} added") for c in added]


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
        is_same_field = bool(old and new and old.number == new.number)
        return is_same_field and gone.role == method.role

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
        elif now.type != was.type:
            how = f"its type is now {now.type}, not {was.type}"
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
