"""Truth's subjects follow the types of their values."""

from typing import assert_type

from trap.ring.left import All, Leaf, Mood

from com.google.common.truth import (
    BooleanSubject,
    Correspondence,
    DoubleSubject,
    FailureMetadata,
    StringSubject,
    Subject,
)
from com.google.common.truth.extensions.proto import (
    FieldScopes,
    IterableOfProtosSubject,
    MapWithProtoValuesSubject,
    ProtoSubject,
    ProtoTruth,
)
from com.google.common.truth.extensions.proto.ProtoTruth import assertThat, protos
from com.google.common.truth.Truth import assertAbout, assertWithMessage


class LeafSubject(Subject):
    def __init__(self, metadata: FailureMetadata, actual: Leaf) -> None:
        super().__init__(metadata, actual)
        self.actual = actual

    def hasA(self, a: int) -> None:
        self.check("getA()").that(self.actual.getA()).isEqualTo(a)


def leaves() -> Subject.Factory[LeafSubject, Leaf]:
    return LeafSubject


def starts(actual: str, expected: str) -> bool:
    return actual.startswith(expected)


def right(message: All, text: str | None) -> None:
    assert_type(assertThat(text), StringSubject)
    assert_type(assertThat(message.getFlag()), BooleanSubject)
    assert_type(assertThat(message.getDbl()), DoubleSubject)
    assert_type(ProtoTruth.assertThat(message).ignoringFields(1, 2), ProtoSubject)
    assert_type(
        assertThat(message.getLeavesList()).ignoringFieldAbsence(),
        IterableOfProtosSubject[Leaf],
    )
    assert_type(
        assertThat(message.getLeafByNameMap()).ignoringFieldsForValues([1]),
        MapWithProtoValuesSubject[Leaf],
    )
    assertThat(message.getMood()).isAtLeast(Mood.CALM)
    assertThat(message.getByNameMap()).containsExactly("a", 1).inOrder()
    texts = assertThat(message.getStrsList())
    texts.comparingElementsUsing(Correspondence.from_(starts, "starts")).contains("a")
    assertWithMessage("%s", 1).that(ValueError()).hasMessageThat().contains("a")
    scope = FieldScopes.fromSetFields(message).ignoringFields(1)
    assertAbout(protos()).that(message).withPartialScope(scope).isEqualTo(message)
    assertAbout(leaves()).that(message.getLeaf()).hasA(1)


def wrong(message: All) -> None:
    assertThat(message).ignoringFields("i32")  # type: ignore[arg-type]
    assertThat(message.getStr()).isTrue()  # type: ignore[attr-defined]
    assertThat(message.getI32()).isAtLeast("1")  # type: ignore[arg-type]
    assertThat(message.getStrsList()).ignoringFields(1)  # type: ignore[attr-defined]
    assertAbout(leaves()).that(message)  # type: ignore[arg-type]
