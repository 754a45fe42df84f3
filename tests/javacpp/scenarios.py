"""Scenarios that `translation` runs on the bindings, and rewrites as C++.

So they keep to assignments and calls, and give each variable a value only once.
"""

from cpp.feat import Login, Mixed
from cpp.feat.global_.feat import DOOR_FRONT
from cpp.trap.three import All, Arena, Leaf
from cpp.trap.three.global_.three import (
    GLAD,
    HAPPY,
    LOW,
    Mood_ARRAYSIZE,
    Mood_IsValid,
    Mood_MAX,
    Mood_MIN,
    Mood_Name,
)
from cpp.trap.two import Defaults, Needs, Old
from cpp.trap.two.global_.two import BELOW, LIGHT, UPPER

from org.bytedeco.javacpp import BytePointer


def scalars(show):
    m = All()
    show(m)
    m.set_i32(-1)
    m.set_i64(-9007199254740993)
    m.set_u32(4294967295)
    m.set_u64(-2)
    m.set_s32(-2147483648)
    m.set_s64(-3)
    m.set_f32(-4)
    m.set_f64(-5)
    m.set_sf32(-6)
    m.set_sf64(-7)
    m.set_flt(0.1)
    m.set_dbl(0.1)
    m.set_flag(True)
    m.set_str("café \a\b\f\n\r\t\v\"'\\?\x7f")
    m.set_raw(b"\x00\xff")
    m.set_mood(LOW)
    m.set_highest(1)
    show(m, m.u32(), m.u64(), m.f32(), m.f64(), m.flt(), m.str(), m.raw(), m.mood())
    m.clear_i32()
    m.clear_str()
    m.set_flag(False)
    m.set_maybe(0)
    m.set_dbl(-0.0)
    show(m, m.has_maybe())
    m.Clear()
    show(m, m.has_maybe())


def floats_in_text(show):
    m = All()
    m.add_flts(1e10)
    m.add_flts(123456.7)
    m.add_flts(1234567.0)
    m.add_flts(1e-40)
    m.add_flts(1e-45)
    m.add_flts(3.4028234e38)
    m.add_flts(0.00001)
    m.add_dbls(1e15)
    m.add_dbls(123456789012345.0)
    m.add_dbls(0.30000000000000004)
    m.add_dbls(5e-324)
    m.add_dbls(1.7976931348623157e308)
    show(m)


def defaults(show):
    m = Defaults()
    show(m, m.u32(), m.u64(), m.lowest(), m.tenth(), m.minus_inf())
    show(m.text(), m.raw(), m.first_declared(), m.below(), m.yes(), m.hex())
    show(m.release_text(), m.mutable_text(), m.has_text())
    m.set_below(BELOW)
    show(m)
    m.clear_text()
    show(m, m.text())


def repeated_fields(show):
    m = All()
    m.add_ints(1)
    m.add_ints(-2)
    m.set_ints(0, 7)
    m.add_strs("a")
    m.add_strs()
    m.add_raws(b"\x80")
    m.set_strs(0, "b")
    m.add_moods(HAPPY)
    m.add_unpacked(-1)
    first = m.add_leaves()
    m.add_leaves().set_b(2)
    m.add_leaves()
    first.set_a(1)
    m.mutable_leaves(2).add_r(3)
    show(m, m.ints_size(), m.ints(1), m.strs(0), m.leaves(0), m.unpacked(0))
    m.clear_leaves()
    m.clear_ints()
    show(m, m.leaves_size())


def maps(show):
    m = All()
    m.mutable_by_name().put("b", 2)
    m.mutable_by_name().put("é", 3)
    m.mutable_by_name().put("", 0)
    m.mutable_by_name().put("b", 4)
    m.mutable_by_int().put(1, "one")
    m.mutable_by_int().put(-1, "minus")
    m.mutable_by_uint().put(-1, 1)
    m.mutable_by_uint().put(1, 1)
    m.mutable_by_ulong().put(-1, b"\xff")
    m.mutable_by_ulong().put(2, b"")
    m.mutable_by_flag().put(True, 1.5)
    m.mutable_by_flag().put(False, 0.0)
    m.mutable_mood_by_name().put("m", GLAD)
    m.mutable_leaf_by_name().get("made").set_a(1)
    leaf = Leaf()
    leaf.set_b(2)
    m.mutable_leaf_by_name().put("copied", leaf)
    leaf.set_b(3)
    show(m.mutable_by_name().get("missing"), m.by_name_size(), m.by_name().empty(), m)
    other = All()
    other.mutable_leaf_by_name().get("made").set_b(9)
    m.MergeFrom(other)
    m.clear_by_name()
    show(m)


def oneofs(show):
    m = All()
    show(m.kind_case(), All.KIND_NOT_SET, All.kOneLeaf, m.one_leaf(), m.kind_case())
    m.set_one_int(0)
    show(m, m.kind_case())
    m.mutable_one_leaf().set_a(1)
    show(m, m.kind_case(), m.one_int())
    m.clear_one_str()
    show(m.release_one_str(), m.kind_case())
    show(m.release_one_leaf(), m.kind_case(), m.release_one_leaf())
    show(m.mutable_one_str(), m.kind_case(), m)
    m.set_allocated_one_leaf(Leaf())
    show(m, m.kind_case())
    m.clear_kind()
    show(m, m.kind_case())


def ownership(show):
    m = All()
    show(m.leaf(), m.has_leaf(), m.release_leaf())
    child = Leaf()
    m.set_allocated_leaf(child)
    child.set_a(1)
    show(m)
    released = m.release_leaf()
    released.set_b(2)
    show(m, child)
    m.mutable_leaf().set_allocated_leaf(released)
    show(m)
    m.set_allocated_leaf(None)
    show(m)
    m.set_allocated_str(BytePointer("given"))
    show(m, m.release_str(), m.str())


def swapping(show):
    first = All()
    second = All()
    child = first.mutable_leaf()
    second.set_one_str("second")
    first.Swap(second)
    child.set_a(1)
    show(first, second)
    first.UnsafeArenaSwap(second)
    first.Swap(first)
    show(first, second)


def arenas(show):
    arena = Arena()
    heap = All()
    m = heap.New(arena)
    child = m.mutable_leaf()
    child.set_a(1)
    show(heap.GetArena() is None, child.GetArena() is None)
    copy = m.release_leaf()
    copy.set_a(2)
    show(m, child, copy, copy.GetArena() is None)
    m.set_allocated_leaf(copy)
    copy.set_a(3)
    show(m)
    pooled = child.New(arena)
    heap.set_allocated_leaf(pooled)
    pooled.set_a(4)
    show(heap)
    m.unsafe_arena_set_allocated_one_leaf(pooled)
    same = m.unsafe_arena_release_one_leaf()
    same.set_b(5)
    show(pooled, same.GetArena() is None)
    m.Swap(heap)
    show(m, heap, heap.leaf().GetArena() is None, m.leaf().GetArena() is None)


def copying_and_merging(show):
    first = All()
    first.set_i32(1)
    first.set_str("kept")
    first.add_ints(1)
    first.mutable_leaf().set_a(1)
    first.mutable_one_leaf().set_a(1)
    second = All(first)
    second.set_i32(0)
    second.set_str("")
    second.mutable_leaf().set_b(2)
    second.set_one_int(0)
    show(first, second)
    live = first.mutable_leaf()
    first.MergeFrom(second)
    live.add_r(3)
    show(first)
    show(first.MergeFromString(b"\x08\x00\x8a\x01\x02\x08\x00"), first, live)
    second.CopyFrom(first)
    second.CopyFrom(second)
    first.CheckTypeAndMergeFrom(second)
    show(first, second, second.New(), All.default_instance(), first.GetTypeName())


def cached_sizes(show):
    m = All()
    child = m.mutable_leaf()
    child.set_a(300)
    show(m.GetCachedSize(), child.GetCachedSize())
    show(m.ByteSizeLong(), m.GetCachedSize(), child.GetCachedSize())
    m.set_i32(1)
    show(m.GetCachedSize(), m.SerializeAsString(), m.GetCachedSize())


def strings_as_targets(show):
    m = Leaf()
    m.set_a(1)
    out = BytePointer("old")
    show(m.AppendToString(out), out, m.SerializeToString(out), out)
    holder = All()
    show(m.SerializeToString(holder.mutable_raw()), m.AppendToString(holder.add_raws()))
    holder.set_str(b"\xff")
    show(holder, All().ParseFromString(holder.SerializeAsString()))


def required_fields(show):
    m = Needs()
    m.mutable_next().set_id(1)
    m.add_more().set_label("a")
    m.add_more()
    m.mutable_by_key().get("k").set_id(2)
    out = BytePointer("")
    show(m, m.SerializeToString(out), out, m.SerializePartialAsString())
    copy = Needs()
    show(copy.ParseFromString(out), copy, copy.ParsePartialFromString(out))
    show(copy.MergeFromString(b""), copy.ParseFromString(b"\x08\x01\x12\x00"), copy)


def proto2(show):
    m = Old()
    m.set_last(1)
    m.set_first(0)
    m.set_text(b"\xff not UTF-8")
    m.add_shades(LIGHT)
    m.add_packed_shades(BELOW)
    m.mutable_level_by_id().put(3, UPPER)
    m.mutable_mygroup().set_inner(4)
    m.add_line_item().set_sku("sku")
    m.mutable_notes().put(b"\xfe", b"\xfd")
    show(m.MergeFromString(b"\x50\x07\xa2\x06\x01x\xb0\x01\x63\xc0\x3e\x01"), m)
    copy = Old()
    show(copy.ParseFromString(m.SerializeAsString()), copy)


def editions(show):
    m = Mixed()
    m.set_tracked(0)
    m.set_untracked(0)
    m.set_shut_door(DOOR_FRONT)
    m.mutable_part().set_v(1)
    m.add_others()
    m.add_spread(-1)
    m.add_counts(-1)
    m.mutable_sizes().put(-1, -1)
    m.mutable_sizes().put(1, 1)
    show(m, m.ParseFromString(b"\x18\x09\x20\x09\x2a\x01\xff"), m)


def redaction(show):
    m = Login()
    m.set_user("ada")
    m.set_password("secret")
    m.add_pins(1)
    m.add_pins(2)
    m.mutable_secret().set_tracked(1)
    m.mutable_keys().put("a", "b")
    m.mutable_keys().put("c", "d")
    show(m)


def any_in_text(show):
    m = All()
    m.mutable_any().set_type_url("type.googleapis.com/trap.three.Leaf")
    m.mutable_any().set_value(b"\x08\x01")
    m.mutable_when().set_seconds(1)
    m.mutable_object().mutable_fields().get("k").set_bool_value(True)
    show(m)
    m.mutable_any().set_value(b"\x08")
    show(m)
    m.mutable_any().set_value(b"\x08\x01")
    m.mutable_any().set_type_url("example.com/trap.three.Leaf")
    show(m)
    m.mutable_any().set_type_url("type.googleapis.com/trap.two.Needs")
    show(m)
    m.mutable_any().set_type_url("type.googleapis.com/no.Such")
    show(m)


def constants(show):
    show(All.kIndexInFileMessages, Leaf.kIndexInFileMessages, Old.kIndexInFileMessages)
    show(All.kSf32FieldNumber, Old.kMygroupFieldNumber, Old.kLineItemFieldNumber)
    show(Mood_MIN, Mood_MAX, Mood_ARRAYSIZE, Mood_IsValid(-2), Mood_IsValid(2))
    show(Mood_Name(HAPPY), Mood_Name(7))
