"""Uses of the JavaCPP flavour. Each `type: ignore` marks a mistake that must be found."""

from typing import assert_type

from cpp.trap.three import All, Leaf
from cpp.trap.three.global_.three import CALM, Mood_Name
from trap.ring import left

from org.bytedeco.javacpp import BytePointer, PointerScope


def edit() -> None:
    with PointerScope():
        message = All()
        message.add_leaves().mutable_leaf().set_a(1)
        message.set_mood(CALM)
        message.add_strs("text")
        assert_type(message.add_strs(), BytePointer)
        assert_type(message.release_leaf(), Leaf | None)
        assert_type(Mood_Name(message.mood()).getString(), str)
        assert_type(message.mutable_leaf_by_name().get(BytePointer("k")), Leaf)
        assert_type(message.leaf_by_name().begin().second(), Leaf)
        assert_type(All().ParseFromString(message.SerializeAsString()), bool)
        assert_type(message.ConvertTo(left.All).toBuilder(), left.All.Builder)


def mistakes(message: All) -> None:
    message.set_i32("1")  # type: ignore[arg-type]
    message.mutable_leaf().set_c(1)  # type: ignore[attr-defined]
    message.set_allocated_leaf(message)  # type: ignore[arg-type]
    message.release_leaf().a()  # type: ignore[union-attr]
    message.mutable_by_int().get("k")  # type: ignore[arg-type]
