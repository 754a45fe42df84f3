import math

import pytest
from trap.ring.left import All, Leaf, Mood

from com.google.protobuf import ByteString
from jproto import Collectors, Comparator, Stream
from support.sides import raises

ONE, TWO = (Leaf.newBuilder().setA(a).build() for a in (1, 2))
FIELDS = {
    "Ints": [5, -1, 5],
    "Strs": ["é", "", "é"],
    "Dbls": [0.5, 1e10, 0.5],
    "Flts": [0.5, 2.0, 0.5],
    "Raws": [ByteString.copyFromUtf8(text) for text in "aba"],
    "Moods": [Mood.LOW, Mood.CALM, Mood.LOW],
    "Leaves": [ONE, TWO, ONE],
}


def listed(field, items, origin="built"):
    holder = getattr(All.newBuilder(), f"addAll{field}")(items)
    if origin != "builder":
        holder = holder.build()
    if origin == "parsed":
        holder = All.parseFrom(holder.toByteString())
    return getattr(holder, f"get{field}List")()


@pytest.fixture(params=["builder", "built", "parsed"])
def origin(request):
    return request.param


@pytest.mark.parametrize("field", FIELDS)
def test_reading(field, origin):
    first, second, _ = expected = FIELDS[field]
    items = listed(field, expected, origin)
    assert items == expected and list(items) == expected
    assert items.size() == len(items) == 3 and not items.isEmpty()
    assert items.get(1) == items[1] == second
    assert (items.indexOf(first), items.lastIndexOf(first)) == (0, 2)
    assert items.contains(second) and not items.contains(None)
    assert items.containsAll(items.subList(0, 2)) and items.subList(1, 2) == [second]
    assert items.toArray() == items.stream().toList() == expected
    assert items.equals(listed(field, expected))
    assert items.hashCode() == listed(field, expected).hashCode()
    assert not items.equals(listed(field, expected[:2]))
    seen = []
    items.forEach(seen.append)
    assert seen == expected
    for index in (-1, 3):
        with raises("IndexOutOfBoundsException"):
            items.get(index)


@pytest.mark.parametrize("field", FIELDS)
def test_a_field_cannot_be_changed_through_its_list(field, origin):
    first = FIELDS[field][0]
    items = listed(field, FIELDS[field], origin)
    for change in (items.clear, lambda: items.addAll(listed(field, [first]))):
        with raises("UnsupportedOperationException"):
            change()
    assert items == FIELDS[field]


def test_text(origin):
    assert listed("Ints", [], origin).toString() == "[]"
    assert str(listed("Strs", ["a", "b"], origin)) == "[a, b]"
    assert str(listed("Moods", [Mood.LOW], origin)) == "[LOW]"
    assert str(listed("Dbls", [1e10, math.nan], origin)) == "[1.0E10, NaN]"
    assert str(listed("Flts", [0.1], origin)) == "[0.1]"
    assert str(listed("Leaves", [ONE, TWO], origin)) == "[a: 1\n, a: 2\n]"


def test_hash_codes_are_those_of_java_lists():
    assert listed("Ints", [5, -1]).hashCode() == 1115
    assert listed("Strs", ["ab", "😀"]).hashCode() == 1870115
    assert listed("Dbls", [1.0]).hashCode() == 1072693279


def test_doubles_compare_by_their_bits(origin):
    items = listed("Dbls", [math.nan, -0.0], origin)
    assert items.equals(listed("Dbls", [math.nan, -0.0]))
    assert not items.equals(listed("Dbls", [math.nan, 0.0]))


def test_strings_as_bytes(origin):
    items = listed("Strs", ["é"], origin).asByteStringList()
    assert items == [ByteString.copyFromUtf8("é")]


def test_sub_list_bounds(origin):
    items = listed("Leaves", [ONE, TWO], origin)
    assert items.subList(2, 2).isEmpty()
    with raises("IndexOutOfBoundsException"):
        items.subList(0, 3)
    with raises("IllegalArgumentException"):
        items.subList(2, 1)


def test_iterators(origin):
    items = listed("Leaves", [ONE, TWO], origin)
    forward = items.iterator()
    assert forward.hasNext() and forward.next() == ONE
    with raises("UnsupportedOperationException"):
        forward.remove()
    rest = []
    forward.forEachRemaining(rest.append)
    assert rest == [TWO] and not forward.hasNext()
    with raises("NoSuchElementException"):
        forward.next()
    back = items.listIterator(2)
    assert back.previous() == TWO and back.hasPrevious()
    assert (back.previousIndex(), back.nextIndex()) == (0, 1)


def test_a_collected_list_can_be_changed():
    items = Stream.of("b", "a").collect(Collectors.toList())
    assert items.add("d") and items.addAll(["c", "a"]) and items.addAll(0, ["z"])
    items.add(1, "y")
    assert items.set(0, "x") == "z"
    assert items == ["x", "y", "b", "a", "d", "c", "a"]
    items.sort(Comparator.reverseOrder())
    assert items.removeIf(lambda item: item >= "x") and items.removeAll(["c"])
    assert not items.retainAll(["a", "b", "d"])
    items.replaceAll(lambda item: item * 2)
    assert items == ["dd", "bb", "aa", "aa"]
    walker = items.iterator()
    while walker.hasNext():
        if walker.next() != "bb":
            walker.remove()
    assert items == ["bb"]
    with raises("IllegalStateException"):
        walker.remove()
