"""What a comparison lets pass. The default is `equals`."""

from __future__ import annotations

from math import isfinite
from typing import NamedTuple

from jproto._diff import scopes
from jproto._diff.fields import Unpacker
from jproto._java.numbers import to_float
from jproto._reflect.descriptors import FieldDescriptor


class Selection(NamedTuple):
    """All fields, or some, wherever they occur."""

    is_all: bool = False
    chosen: frozenset[FieldDescriptor] = frozenset()

    def has(self, field: FieldDescriptor) -> bool:
        return self.is_all or field in self.chosen

    def plus(self, other: Selection) -> Selection:
        return Selection(self.is_all or other.is_all, self.chosen | other.chosen)


NO_FIELDS = Selection()
ALL_FIELDS = Selection(is_all=True)


class Tolerance(NamedTuple):
    java_type: str
    fields: Selection
    amount: float


class Rules(NamedTuple):
    scope: scopes.Scope = scopes.everything
    absent_is_default: Selection = NO_FIELDS
    unordered: Selection = NO_FIELDS
    may_have_extras: Selection = NO_FIELDS
    tolerances: tuple[Tolerance, ...] = ()
    unpacker: Unpacker | None = None

    @property
    def ignores_unknown(self) -> bool:
        """As in Truth, naming single fields as well brings unknown fields back."""
        return self.absent_is_default == ALL_FIELDS

    def tolerance(self, field: FieldDescriptor) -> float | None:
        """The last one that was given for the field."""
        for java_type, fields, amount in reversed(self.tolerances):
            if field.getJavaType().name() == java_type and fields.has(field):
                return to_float(amount) if java_type == "FLOAT" else amount
        return None


def is_within(tolerance: float, first: float, second: float) -> bool:
    """An infinity is near nothing, not even itself."""
    return isfinite(first) and isfinite(second) and abs(first - second) <= tolerance
