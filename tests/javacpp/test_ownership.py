"""Who owns a message, and what happens where C++ leaves the outcome undefined."""

import sys

import pytest
from cpp.trap.three import All, Arena, Leaf, MessageLite

from jproto import (
    ClassCastException,
    IllegalArgumentException,
    IndexOutOfBoundsException,
    NullPointerException,
    UnsupportedOperationException,
)
from org.bytedeco.javacpp import BytePointer, Pointer, PointerScope
from support.generate import run_python


def text(message):
    return message.ShortDebugString().getString()


@pytest.fixture(params=["built", "parsed"])
def message(request):
    built = All()
    built.mutable_leaf().mutable_leaf().set_a(1)
    built.add_leaves().set_a(2)
    built.mutable_leaf_by_name().get("k").set_a(3)
    built.mutable_one_leaf().set_a(4)
    if request.param == "built":
        return built
    parsed = All()
    assert parsed.ParseFromString(built.SerializeAsString())
    return parsed


def children(message):
    held = message.leaf_by_name().get("k")
    return [message.leaf().leaf(), message.leaves(0), held, message.one_leaf()]


def test_children_stay_live_while_siblings_are_added(message):
    first = message.mutable_leaves(0)
    for _ in range(1000):
        message.add_leaves()
    first.set_b(5)
    assert message.leaves(0) is first
    assert "leaves { a: 2 b: 5 }" in text(message)


def test_a_child_outlives_a_parent_that_is_only_forgotten():
    child = All().mutable_leaf()
    child.set_a(1)
    assert text(child) == "a: 1"


def test_swap_moves_the_very_children(message):
    before, other = children(message), All()
    message.Swap(other)
    assert all(a is b for a, b in zip(before, children(other), strict=True))
    assert text(message) == ""


def test_a_swapped_child_still_belongs_to_its_new_parent():
    message, other = All(), All()
    leaf = message.mutable_leaf()
    message.Swap(other)
    copy = All(other)
    leaf.set_a(1)
    assert (other.leaf().a(), copy.leaf().a()) == (1, 0)
    other.close()
    with pytest.raises(NullPointerException):
        leaf.a()


def test_a_copy_shares_nothing(message):
    copy, expected = All(message), text(All(message))
    for child in children(message):
        child.set_b(9)
    assert text(copy) == expected != text(message)


@pytest.mark.parametrize(
    "end",
    [
        All.close,
        All.Clear,
        lambda message: message.CopyFrom(All()),
        lambda message: message.ParseFromString(b""),
    ],
)
def test_children_end_with_their_parent(message, end):
    held = children(message)
    end(message)
    for child in held:
        assert child.isNull()
        with pytest.raises(NullPointerException, match="was freed"):
            child.a()


def test_children_end_with_their_field(message):
    held = children(message)
    message.set_allocated_leaf(Leaf())
    assert [child.isNull() for child in held] == [True, False, False, False]
    message.clear_leaves()
    message.clear_leaf_by_name()
    message.set_one_int(1)
    assert all(child.isNull() for child in held)


_USES = [
    lambda m: m.i32(),
    lambda m: m.set_i32(1),
    lambda m: m.set_str("a"),
    lambda m: m.has_leaf(),
    lambda m: m.leaf(),
    lambda m: m.add_leaves(),
    lambda m: m.ints_size(),
    lambda m: m.by_name(),
    lambda m: m.kind_case(),
    lambda m: m.release_leaf(),
    lambda m: m.Clear(),
    lambda m: m.New(),
    lambda m: m.GetArena(),
    lambda m: m.GetCachedSize(),
    lambda m: m.IsInitialized(),
    lambda m: m.DebugString(),
    lambda m: m.SerializeAsString(),
    lambda m: m.MergeFromString(b""),
    lambda m: All(m),
    lambda m: All().Swap(m),
    lambda m: All().MergeFrom(m),
    lambda m: All().set_allocated_self(m),
]


@pytest.mark.parametrize("use", _USES)
def test_use_of_what_is_not_there_raises(use):
    with All() as closed:
        pass
    for missing in (closed, All(None)):
        with pytest.raises(NullPointerException, match="closed"):
            use(missing)
    for outside in (All(2).position(2), All(2).getPointer(-1), All(0)):
        with pytest.raises(IndexOutOfBoundsException, match="outside its array"):
            use(outside)


def test_closing_a_child_frees_nothing(message):
    message.mutable_leaf().close()
    message.leaf().setNull()
    message.leaf().position(1)
    assert text(message.leaf()) == "leaf { a: 1 }"


def test_ownership_moves_with_the_object():
    parent, child = All(), Leaf()
    parent.set_allocated_leaf(child)
    parent.set_allocated_leaf(child)
    child.close()
    assert parent.release_leaf() is child
    parent.close()
    assert not child.isNull()
    child.close()
    assert child.isNull()


def test_strings_are_adopted_and_stay_live():
    message, given = All(), BytePointer("a")
    message.set_allocated_str(given)
    given.putString("longer")
    first = message.add_strs()
    message.add_strs("sibling")
    first.putString("abc").put(0, ord("x"))
    copy = All(message)
    assert message.release_str() is given and message.release_str() is None
    first.putString("later")
    assert text(copy) == 'str: "longer" strs: "xbc" strs: "sibling"'
    assert bytes(message.SerializeAsString()) == b"\xaa\x01\x05later\xaa\x01\x07sibling"
    message.strs(0).put(0, 0)
    assert message.strs(0).getString() == "later"


@pytest.mark.parametrize(
    "write",
    [
        lambda m: m.set_i32(1),
        lambda m: m.set_one_int(1),
        lambda m: m.mutable_str(),
        lambda m: m.add_ints(1),
        lambda m: m.mutable_leaf(),
        lambda m: m.mutable_by_name(),
        lambda m: m.by_name().get("inserts"),
        lambda m: m.Clear(),
        lambda m: m.ParseFromString(b"\x08\x01"),
        lambda m: m.MergeFromString(b"\x08\x01"),
        lambda m: m.CopyFrom(All()),
        lambda m: All().Swap(m),
    ],
)
def test_the_default_instance_is_constant(write):
    with pytest.raises(UnsupportedOperationException, match="mutable_"):
        write(All().self())
    All.default_instance().close()
    assert text(All.default_instance()) == ""


def test_a_message_has_one_owner_and_no_cycles(message):
    before, leaf = text(message), Leaf()
    refused = {
        "another message": lambda: All().set_allocated_leaf(message.mutable_leaf()),
        "an array": lambda: message.set_allocated_leaf(Leaf(1)),
        "default instance": lambda: message.set_allocated_leaf(Leaf().leaf()),
        "contains the field": lambda: leaf.mutable_leaf().set_allocated_leaf(leaf),
        "field itself": lambda: message.unsafe_arena_set_allocated_self(message),
        "part of itself": lambda: message.leaf().Swap(message.leaf().leaf()),
        "one arena": lambda: message.UnsafeArenaSwap(message.New(Arena())),
    }
    for reason, call in refused.items():
        with pytest.raises(IllegalArgumentException, match=reason):
            call()
    assert text(message) == before


def test_the_unsafe_form_can_borrow(message):
    borrower = All()
    borrower.unsafe_arena_set_allocated_leaf(message.mutable_leaves(0))
    assert text(borrower) == "leaf { a: 2 }"
    borrower.unsafe_arena_release_leaf().close()
    assert message.leaves(0).a() == 2


def test_copying_between_a_message_and_its_parts(message):
    leaf = message.mutable_leaf()
    leaf.add_r(1)
    leaf.MergeFrom(leaf)
    leaf.mutable_leaf().MergeFrom(leaf)
    assert text(leaf) == "r: 1 r: 1 leaf { a: 1 r: 1 r: 1 leaf { a: 1 } }"
    leaf.CopyFrom(leaf.leaf().leaf())
    assert text(leaf) == "a: 1"


@pytest.mark.parametrize("end", [Arena.close, Arena.Reset])
def test_an_arena_frees_its_messages(end):
    arena, adopted = Arena(), Leaf()
    message = All().New(arena)
    message.ParseFromString(b"\x8a\x01\x02\x22\x00")
    grandchild = message.leaf().leaf()
    message.set_allocated_one_leaf(adopted)
    released = message.release_leaf()
    message.close()
    message.GetArena().close()
    assert grandchild.GetArena() == arena
    end(arena)
    assert message.isNull() and grandchild.isNull() and adopted.isNull()
    assert text(released) == "leaf { }"
    assert arena.isNull() == (end is Arena.close)


def test_a_scope_frees_what_is_still_its_own():
    outer = All()
    with PointerScope():
        temporary, adopted, kept = Leaf(), Leaf(), Leaf().retainReference()
        outer.set_allocated_leaf(adopted)
        child = outer.add_leaves()
    assert temporary.isNull()
    assert not (adopted.isNull() or kept.isNull() or child.isNull())


def test_wrong_types_are_refused():
    for call in (
        lambda: All(Leaf()),
        lambda: All(BytePointer("a")),
        lambda: BytePointer(Pointer(All())),
        lambda: MessageLite(Arena()),
        lambda: All().CopyFrom(Leaf()),
        lambda: All().Swap(Leaf()),
        lambda: All().set_allocated_leaf(All()),
        lambda: All().mutable_leaf_by_name().put("k", All()),
    ):
        with pytest.raises(ClassCastException):
            call()


def test_depth_is_no_limit_for_a_built_message():
    root = leaf = Leaf()
    for _ in range(1500):
        leaf = leaf.mutable_leaf()
    assert text(Leaf(root)).count("{") == 1500
    assert root.ByteSizeLong() == 4436
    assert not Leaf().ParseFromString(root.SerializeAsString())
    root.close()
    assert leaf.isNull()


_ROUNDS = """
import resource
from org.bytedeco.tensorflow import NodeDef

node = NodeDef()
node.set_name("n" * 100)
node.mutable_experimental_type().set_i(1)
data = node.SerializeAsString()

def peak_after(rounds):
    for round in range(rounds):
        node.Clear()
        assert node.ParseFromString(data)
        if round % 16 == 0:
            node.mutable_experimental_type().add_args()
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss

start = peak_after(10_000)
print(peak_after(1_000_000) / start)
"""


def test_a_million_rounds_of_clearing_and_parsing_keep_memory_flat():
    assert float(run_python(_ROUNDS, *sys.path)) < 1.05
