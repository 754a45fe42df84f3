"""ProtoTruth's fluent options, which become the `Rules` of a comparison."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from typing import Self, TypeAlias

from jproto._diff import scopes
from jproto._diff.fields import Unpacker
from jproto._diff.rules import ALL_FIELDS, Rules, Selection, Tolerance
from jproto._lang import IllegalArgumentException
from jproto._message.message import Message
from jproto._reflect.descriptors import Descriptor, FieldDescriptor
from jproto._reflect.registry import ExtensionRegistry
from jproto._reflect.type_registry import TypeRegistry
from jproto._truth.arguments import checked_tolerance
from jproto._truth.field_scopes import (
    Fields,
    FieldScope,
    FieldScopes,
    Finder,
    Numbers,
    by_descriptor,
    by_number,
    expect,
)

_Option: TypeAlias = Callable[[Rules, Descriptor], Rules]


class ProtoOptions:
    """Each option gives a new subject. A number names a field of the outermost type.

    An option for some fields applies to them at any depth.
    """

    _options: tuple[tuple[str, _Option], ...] = ()
    _expected_fields_only = False

    def ignoringFields(self, first: Numbers, /, *rest: int) -> Self:
        return self.withPartialScope(FieldScopes.ignoringFields(first, *rest))

    def ignoringFieldDescriptors(
        self, first: Fields, /, *rest: FieldDescriptor
    ) -> Self:
        return self.withPartialScope(FieldScopes.ignoringFieldDescriptors(first, *rest))

    def withPartialScope(self, scope: FieldScope, /) -> Self:
        """Compare only what is in the scope."""
        expect(scope, FieldScope, "a FieldScope")
        return self._with(lambda rules, root: _narrowed(rules, scope._resolve(root)))

    def ignoringFieldScope(self, scope: FieldScope, /) -> Self:
        expect(scope, FieldScope, "a FieldScope")
        outside = FieldScope(lambda root: scopes.complement(scope._resolve(root)))
        return self.withPartialScope(outside)

    def comparingExpectedFieldsOnly(self) -> Self:
        """Compare only the paths that are set in the expected message."""
        other = self._with(lambda rules, root: rules)
        other._expected_fields_only = True
        return other

    def ignoringFieldAbsence(self) -> Self:
        """Take an unset field for its default value, and pass over unknown fields."""
        return self._absence(None)

    def ignoringFieldAbsenceOfFields(self, first: Numbers, /, *rest: int) -> Self:
        return self._absence(by_number(first, rest))

    def ignoringFieldAbsenceOfFieldDescriptors(
        self, first: Fields, /, *rest: FieldDescriptor
    ) -> Self:
        return self._absence(by_descriptor(first, rest))

    def ignoringRepeatedFieldOrder(self) -> Self:
        return self._order(None)

    def ignoringRepeatedFieldOrderOfFields(self, first: Numbers, /, *rest: int) -> Self:
        return self._order(by_number(first, rest))

    def ignoringRepeatedFieldOrderOfFieldDescriptors(
        self, first: Fields, /, *rest: FieldDescriptor
    ) -> Self:
        return self._order(by_descriptor(first, rest))

    def ignoringExtraRepeatedFieldElements(self) -> Self:
        """Let a list or a map have more than is expected, unless nothing is."""
        return self._extras(None)

    def ignoringExtraRepeatedFieldElementsOfFields(
        self, first: Numbers, /, *rest: int
    ) -> Self:
        return self._extras(by_number(first, rest))

    def ignoringExtraRepeatedFieldElementsOfFieldDescriptors(
        self, first: Fields, /, *rest: FieldDescriptor
    ) -> Self:
        return self._extras(by_descriptor(first, rest))

    def usingDoubleTolerance(self, tolerance: float, /) -> Self:
        """For `double` fields only. An infinity or a NaN then equals nothing."""
        return self._tolerance("DOUBLE", tolerance, None)

    def usingDoubleToleranceForFields(
        self, tolerance: float, first: Numbers, /, *rest: int
    ) -> Self:
        return self._tolerance("DOUBLE", tolerance, by_number(first, rest))

    def usingDoubleToleranceForFieldDescriptors(
        self, tolerance: float, first: Fields, /, *rest: FieldDescriptor
    ) -> Self:
        return self._tolerance("DOUBLE", tolerance, by_descriptor(first, rest))

    def usingFloatTolerance(self, tolerance: float, /) -> Self:
        """For `float` fields only. An infinity or a NaN then equals nothing."""
        return self._tolerance("FLOAT", tolerance, None)

    def usingFloatToleranceForFields(
        self, tolerance: float, first: Numbers, /, *rest: int
    ) -> Self:
        return self._tolerance("FLOAT", tolerance, by_number(first, rest))

    def usingFloatToleranceForFieldDescriptors(
        self, tolerance: float, first: Fields, /, *rest: FieldDescriptor
    ) -> Self:
        return self._tolerance("FLOAT", tolerance, by_descriptor(first, rest))

    def unpackingAnyUsing(
        self, types: TypeRegistry, extensions: ExtensionRegistry, /
    ) -> Self:
        """Compare an `Any` of these types by its content, and not by its bytes."""
        expect(types, TypeRegistry, "a TypeRegistry")
        expect(extensions, ExtensionRegistry, "an ExtensionRegistry")
        unpacker = Unpacker(types, extensions)
        return self._with(lambda rules, root: rules._replace(unpacker=unpacker))

    def reportingMismatchesOnly(self) -> Self:
        """Changes nothing: a failure never lists the fields that match."""
        return self

    def _with(self, option: _Option, topic: str = "", replaces: bool = False) -> Self:
        other = copy(self)
        kept = [each for each in self._options if not (replaces and each[0] == topic)]
        other._options = (*kept, (topic, option))
        return other

    def _absence(self, find: Finder | None) -> Self:
        select = _selector(find, FieldDescriptor.hasPresence, "a field with presence")
        return self._selecting("absent_is_default", select, find is None)

    def _order(self, find: Finder | None) -> Self:
        need = "a repeated field other than a map, whose order never counts"
        select = _selector(find, lambda f: f.isRepeated() and not f.isMapField(), need)
        return self._selecting("unordered", select, find is None)

    def _extras(self, find: Finder | None) -> Self:
        select = _selector(find, FieldDescriptor.isRepeated, "a repeated field")
        return self._selecting("may_have_extras", select, find is None)

    def _selecting(
        self, rule: str, select: Callable[[Descriptor], Selection], is_all: bool
    ) -> Self:
        def option(rules: Rules, root: Descriptor) -> Rules:
            return rules._replace(**{rule: getattr(rules, rule).plus(select(root))})

        return self._with(option, rule, replaces=is_all)

    def _tolerance(self, java_type: str, amount: float, find: Finder | None) -> Self:
        checked_tolerance(amount)
        need = f"a {java_type.lower()} field"
        select = _selector(find, lambda f: f.getJavaType().name() == java_type, need)

        def option(rules: Rules, root: Descriptor) -> Rules:
            tolerance = Tolerance(java_type, select(root), amount)
            return rules._replace(tolerances=(*rules.tolerances, tolerance))

        return self._with(option, java_type, replaces=find is None)

    def _rules(self, expected: Message) -> Rules:
        rules = Rules()
        for _, option in self._options:
            rules = option(rules, expected.getDescriptorForType())
        if self._expected_fields_only:
            rules = _narrowed(rules, scopes.set_in([expected], rules.unpacker))
        return rules


def _narrowed(rules: Rules, scope: scopes.Scope) -> Rules:
    return rules._replace(scope=scopes.intersection(rules.scope, scope))


def _selector(
    find: Finder | None, suits: Callable[[FieldDescriptor], bool], need: str
) -> Callable[[Descriptor], Selection]:
    def select(root: Descriptor) -> Selection:
        if find is None:
            return ALL_FIELDS
        chosen = find(root)
        for field in chosen:
            if not suits(field):
                raise IllegalArgumentException(f"{field.getFullName()} is not {need}")
        return Selection(chosen=chosen)

    return select
