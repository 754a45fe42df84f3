"""Lists, maps and streams as Python code uses them, and Guava's collectors."""

import collections
import copy
import json
import pickle
from collections.abc import Mapping, Sequence

import pytest
from trap.more import More
from trap.ring.left import All, Leaf, Mood
from trap.two.Two import Old

import jproto
from jproto import (
    Collector,
    Collectors,
    Comparator,
    IllegalArgumentException,
    IntStream,
    JavaList,
    JavaMap,
    NoSuchElementException,
    Optional,
    OptionalInt,
    Stream,
    UnsupportedOperationException,
)

LEAVES = [Leaf.newBuilder().setA(1).setB(b).build() for b in (2, 1)]
BUILDER = All.newBuilder().addAllLeaves(LEAVES).addAllInts([3, 4]).addAllFlts([0.5, 1])
BUILDER.addAllMoods([Mood.LOW, Mood.GLAD]).addAllStrs(["a", "b"])
BUILDER.putByName("k", 1).putLeafByName("k", LEAVES[0]).putMoodByName("k", Mood.LOW)


@pytest.fixture(params=["builder", "built", "parsed"])
def holder(request):
    if request.param == "builder":
        return BUILDER.clone()
    built = BUILDER.build()
    return built if request.param == "built" else All.parseFrom(built.toByteArray())


@pytest.mark.parametrize("field", ["Leaves", "Ints", "Flts", "Moods", "Strs"])
def test_a_list_is_a_sequence(holder, field):
    items = getattr(holder, f"get{field}List")()
    first, last = items
    assert isinstance(items, Sequence) and isinstance(items, JavaList)
    assert items[-1] == items.getLast() == last and items.getFirst() == first
    assert list(items[::-1]) == list(reversed(items)) == [last, first]
    assert (items.index(last), items.count(last), last in items) == (1, 1, True)
    assert [first, last] == items == (first, last) and items != [first]
    assert hash(items) == hash((first, last)) and repr(items) == repr([first, last])
    assert pickle.loads(pickle.dumps(items)) == copy.deepcopy(items) == items
    match items:
        case [matched, _]:
            assert matched == first
        case _:
            pytest.fail("not matched as a sequence")
    with pytest.raises(IndexError):
        items[2]
    with pytest.raises(UnsupportedOperationException):
        items.append(first)
    with pytest.raises(TypeError):
        items[0] = first


@pytest.mark.parametrize("field", ["ByName", "LeafByName", "MoodByName"])
def test_a_map_is_a_mapping(holder, field):
    found = getattr(holder, f"get{field}Map")()
    ((key, value),) = found.items()
    assert isinstance(found, Mapping) and isinstance(found, JavaMap)
    assert dict(found) == {**found} == {"k": value} == found
    assert repr(found) == repr({"k": value}) and found.get("?", 5) == 5
    assert found.keys() & {"k", "?"} == {"k"} and (key, value) in found.items()
    assert pickle.loads(pickle.dumps(found)) == copy.deepcopy(found) == found
    assert hash(found) == hash(copy.copy(found))
    with pytest.raises(KeyError):
        found["?"]
    with pytest.raises(UnsupportedOperationException):
        found["?"] = value


def test_collected_results_take_python_mutators():
    items = Stream.of("bb", "a").collect(Collectors.toList())
    items += ["ccc", "y", "x"]
    assert items.remove(3) == "y"
    assert items.remove("x") and not items.remove("x")
    items.sort(key=len, reverse=True)
    assert isinstance(items, list) and items == ["ccc", "bb", "a"]
    lengths = items.stream().collect(Collectors.toMap(lambda x: x, len))
    lengths["d"] = lengths.pop("a")
    del lengths["bb"]
    lengths.update({"e": 5})
    assert lengths.setdefault("d", 9) == 1 and lengths.popitem() == ("e", 5)
    assert lengths == pickle.loads(pickle.dumps(lengths)) == {"ccc": 3, "d": 1}


def test_python_containers_as_targets():
    assert Stream("aba").collect(Collectors.toCollection(set)) == {"a", "b"}
    queue = Stream("ab").collect(Collectors.toCollection(collections.deque))
    assert queue == collections.deque("ab")
    counts = Collectors.groupingBy(str.upper, dict, Collectors.counting())
    assert Stream("aba").collect(counts) == {"A": 2, "B": 1}
    first = Collectors.toMap(str.lower, str, lambda old, new: old, dict)
    assert type(Stream("Aa").collect(first)) is dict
    custom = Collector.of(list, list.append, lambda x, y: x + y, tuple)
    assert Stream("ab").collect(custom) == ("a", "b")


def test_streams_and_python_iterables():
    assert list(Stream(["ab", "c"]).flatMap(lambda word: word)) == ["a", "b", "c"]
    assert Stream("ab").mapMulti(lambda x, out: out(x * 2)).toList() == ["aa", "bb"]
    with pytest.raises(RuntimeError, match="StopIteration"):
        Stream("a").map(lambda _: next(iter(()))).toList()


def test_a_lone_python_list_is_an_array():
    assert Stream.of(Mood.values()).toList() == Mood.values()
    assert IntStream.of([1, 2]).sum() == 3
    assert Stream.of(BUILDER.getIntsList()).count() == 1


def test_then_comparing_tells_keys_from_comparators():
    by_a = Comparator.comparing(Leaf.getA)
    for tie_break in (Leaf.getB, lambda x: x.getB(), lambda x, y: x.getB() - y.getB()):
        assert (
            Stream(LEAVES).sorted(by_a.thenComparing(tie_break)).toList()
            == LEAVES[::-1]
        )


def test_optional_in_python():
    assert Optional.of(0) and not Optional.empty()
    assert pickle.loads(pickle.dumps(OptionalInt.of(1))) == OptionalInt.of(1)
    with pytest.raises(KeyError):
        Optional.empty().orElseThrow(KeyError)


def test_guava_collectors():
    assert Stream("aba").collect(Collectors.toImmutableList()) == list("aba")
    assert list(Stream("bab").collect(Collectors.toImmutableSet())) == ["b", "a"]
    to_map = Collectors.toImmutableMap(str.lower, str)
    assert Stream("A").collect(to_map) == {"a": "A"}
    with pytest.raises(IllegalArgumentException, match="same key: a=a and a=A"):
        Stream("Aa").collect(to_map)
    assert Stream("").collect(Collectors.toOptional()) == Optional.empty()
    assert Stream("a").collect(Collectors.onlyElement()) == "a"
    with pytest.raises(IllegalArgumentException, match="but was: <a, b>"):
        Stream("ab").collect(Collectors.toOptional())
    with pytest.raises(NoSuchElementException):
        Stream("").collect(Collectors.onlyElement())


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: Stream("a").collect(Collectors.toList), "Expected a Collector"),
        (lambda: Stream("a").limit(1.0), "must be an int"),
        (lambda: Stream("a").mapToDouble(str).sum(), "Expected a number"),
        (lambda: BUILDER.getIntsList().get(True), "not a bool"),
    ],
)
def test_calls_that_java_would_not_compile(call, message):
    with pytest.raises(TypeError, match=message):
        call()


def test_every_exported_name_loads():
    assert [getattr(jproto, name).__name__ for name in jproto.__all__] == jproto.__all__


@pytest.mark.parametrize("field", ["Leaves", "Ints", "Flts", "Moods", "Strs"])
def test_a_list_is_one_argument_of_a_format(holder, field):
    items = getattr(holder, f"get{field}List")()
    assert "%s" % items == f"{items}" == items.toString()  # noqa: UP031


def test_lists_of_one_item_and_of_descriptors_are_formatted_whole():
    one = All.newBuilder().addStrs("a").build().getStrsList()
    assert "%s" % one == "%s" % one.subList(0, 1) == "[a]"  # noqa: UP031
    oneof = All.getDescriptor().getOneofs().get(0).getFields()
    assert "%s" % oneof == oneof.toString()  # noqa: UP031


def test_a_list_has_the_operators_of_a_tuple(holder):
    items = same = holder.getIntsList()
    assert json.dumps(items) == "[3, 4]" and items[:1] == (3,)
    assert (items + (5,), (2,) + items) == ((3, 4, 5), (2, 3, 4))  # noqa: RUF005
    assert (items + [5], [2] + items) == ([3, 4, 5], [2, 3, 4])  # noqa: RUF005
    assert items + items == items * 2 == 2 * items == (3, 4, 3, 4)
    assert (3,) < items <= items < (3, 5)
    items += (5,)
    same *= 2
    assert holder.getIntsList() == [3, 4]


def test_a_function_that_changes_any_list_does_not_reach_the_message():
    message = All.newBuilder().addLeaves(LEAVES[0]).build()
    data = message.toByteArray()
    list.append(message.getLeavesList(), "no message")
    assert message.getLeavesCount() == 1
    assert message.toBuilder().build().toByteArray() == data


def test_a_builder_set_as_its_own_extension_nests_a_snapshot():
    builder = Old.newBuilder().setFirst(1)
    builder.getChildBuilder().setField(More.oldExt.getDescriptor(), builder)
    nested = builder.build().getChild().getExtension(More.oldExt)
    assert nested.getFirst() == 1 and not nested.getChild().hasExtension(More.oldExt)
