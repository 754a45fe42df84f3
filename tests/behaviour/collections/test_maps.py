import contextlib

import pytest
from trap.ring.left import All, Leaf, Mood

from jproto import Collectors, Entry, Stream
from support.sides import by_side, raises

ONE, TWO = (Leaf.newBuilder().setA(a).build() for a in (1, 2))
FIELDS = {
    "ByName": {"z": 1, "a": 0},
    "LeafByName": {"z": ONE, "a": TWO},
    "MoodByName": {"z": Mood.LOW, "a": Mood.CALM},
}


def mapped(field, entries, origin="built"):
    holder = getattr(All.newBuilder(), f"putAll{field}")(entries)
    if origin != "builder":
        holder = holder.build()
    if origin == "parsed":
        holder = All.parseFrom(holder.toByteString())
    return getattr(holder, f"get{field}Map")()


@pytest.fixture(params=["builder", "built", "parsed"])
def origin(request):
    return request.param


@pytest.mark.parametrize("field", FIELDS)
def test_reading(field, origin):
    expected = FIELDS[field]
    found = mapped(field, expected, origin)
    assert found == expected and found.size() == len(found) == 2
    assert found.get("a") == found["a"] == expected["a"] and found.get("?") is None
    assert found.getOrDefault("?", expected["z"]) == expected["z"]
    assert found.containsKey("z") and not found.containsKey("?")
    assert found.containsValue(expected["a"]) and not found.isEmpty()
    assert list(found.keySet()) == ["z", "a"] and found.keySet() == {"a", "z"}
    assert found.values().stream().toList() == list(expected.values())
    pairs = [(entry.getKey(), entry.getValue()) for entry in found.entrySet()]
    seen = []
    found.forEach(lambda key, value: seen.append((key, value)))
    assert pairs == seen == list(expected.items())
    backwards = mapped(field, dict(reversed(expected.items())))
    assert found.equals(backwards) and found.hashCode() == backwards.hashCode()
    assert found.entrySet().containsAll(backwards.entrySet())


@pytest.mark.parametrize("field", ["ByName", "MoodByName"])
def test_a_field_cannot_be_changed_through_its_map(field, origin):
    found = mapped(field, FIELDS[field], origin)
    value = FIELDS[field]["z"]
    for change in (
        lambda: found.put("k", value),
        lambda: found.remove("z"),
        found.clear,
        lambda: found.keySet().remove("z"),
        lambda: found.values().clear(),
        lambda: found.entrySet().iterator().next().setValue(value),
    ):
        with raises("UnsupportedOperationException"):
            change()
    assert found == FIELDS[field]


def test_a_builders_map_of_messages():
    builder = All.newBuilder().putLeafByName("k", ONE)
    refusal = raises("UnsupportedOperationException")
    with by_side(java=contextlib.nullcontext(), ours=refusal):
        builder.getLeafByNameMap().entrySet().iterator().next().setValue(TWO)
    assert builder.getLeafByNameOrThrow("k") == ONE
    with raises("UnsupportedOperationException"):
        builder.getLeafByNameMap().clear()


def test_text_and_hash_code(origin):
    found = mapped("ByName", {"z": 1, "a": 0}, origin)
    assert found.toString() == str(found) == "{z=1, a=0}"
    assert (str(found.keySet()), str(found.values())) == ("[z, a]", "[1, 0]")
    assert str(found.entrySet()) == "[z=1, a=0]"
    assert found.entrySet().hashCode() == 220
    assert str(mapped("ByFlag", {True: 1e7}, origin)) == "{true=1.0E7}"


def test_sorting_entries():
    entries = mapped("ByName", {"m": 0, "z": 1, "a": 2}).entrySet()
    by_key = entries.stream().sorted(Entry.comparingByKey())
    assert by_key.map(lambda entry: entry.getValue()).toList() == [2, 0, 1]
    assert entries.stream().max(Entry.comparingByValue()).get().getKey() == "a"


def collected(*keys):
    return Stream.of(*keys).collect(Collectors.toMap(lambda k: k, str.upper))


def test_a_collected_map_can_be_changed():
    found = collected("a", "b")
    assert found.put("c", "C") is None and found.put("c", "c") == "C"
    assert found.putIfAbsent("a", "?") == "A" and found.replace("?", "?") is None
    assert found.replace("a", "A", "a") and not found.remove("b", "?")
    assert found.merge("a", "!", lambda old, new: old + new) == "a!"
    assert found.computeIfAbsent("d", lambda key: key * 2) == "dd"
    assert found.computeIfPresent("b", lambda key, value: None) is None
    assert found.compute("e", lambda key, value: f"{value}") == "None"
    assert found.remove("e") == "None"
    found.putAll({"f": "F"})
    found.replaceAll(lambda key, value: key + value)
    assert found == {"a": "aa!", "c": "cc", "d": "ddd", "f": "fF"}


def test_views_write_through():
    found = collected(*"abcdef")
    assert found.keySet().remove("a") and found.values().remove("B")
    assert found.entrySet().removeIf(lambda entry: entry.getKey() == "c")
    assert found.keySet().retainAll(["d", "e"]) and not found.values().removeAll(["?"])
    entries = found.entrySet().iterator()
    while entries.hasNext():
        entry = entries.next()
        if entry.getKey() == "d":
            entries.remove()
        else:
            assert entry.setValue("new") == "E" and entry.getValue() == "new"
    assert found == {"e": "new"}


def test_a_collected_set_can_be_changed():
    found = Stream.of("a", "b", "a").collect(Collectors.toSet())
    assert found.add("c") and not found.add("c") and found.addAll(["d", "e"])
    assert found.remove("a") and not found.remove("a") and found.removeAll(["b"])
    assert found.removeIf(lambda item: item == "c") and found.retainAll(["d"])
    assert found == {"d"} and found.hashCode() == 100
    found.clear()
    assert found.isEmpty()
