"""How the collections of a message refuse a change."""

import pytest
from trap.ring.left import All, Leaf, Mood
from trap.two.Two import Needs

from support.sides import raises, raises_by_side

BUILDER = All.newBuilder().addInts(1).addStrs("a").addMoods(Mood.LOW)
BUILDER.addLeaves(Leaf.getDefaultInstance()).putByName("k", 1)
BUILDER.putMoodByName("k", Mood.LOW).putLeafByName("k", Leaf.getDefaultInstance())
MESSAGE = BUILDER.build()
UNSUPPORTED = "UnsupportedOperationException"


@pytest.mark.parametrize("view", ["keySet", "values", "entrySet"])
@pytest.mark.parametrize(
    "getter", ["ByNameMap", "MoodByNameMap", "LeafByNameMap", "AllFields"]
)
def test_the_iterator_of_a_map_removes_nothing(getter, view):
    for holder in (MESSAGE, MESSAGE.toBuilder()):
        iterator = getattr(getattr(holder, f"get{getter}")(), view)().iterator()
        for _ in range(2):
            with raises(UNSUPPORTED):
                iterator.remove()
            iterator.hasNext() and iterator.next()


@pytest.mark.parametrize("method", ["iterator", "listIterator"])
@pytest.mark.parametrize("field", ["Ints", "Strs", "Moods", "MoodsValue", "Leaves"])
def test_the_iterator_of_a_list_removes_nothing(field, method):
    iterator = getattr(getattr(MESSAGE, f"get{field}List")(), method)()
    with raises(UNSUPPORTED if field == "Leaves" else "IllegalStateException"):
        iterator.remove()
    iterator.next()
    with raises(UNSUPPORTED):
        iterator.remove()


def test_a_change_that_changes_nothing():
    for items in (MESSAGE.getIntsList(), MESSAGE.getMoodsList()):
        assert not items.removeIf(lambda item: False)
        with raises(UNSUPPORTED):
            items.removeIf(lambda item: True)
    with raises(UNSUPPORTED):
        MESSAGE.getIntsList().removeAll([])
    with raises_by_side(ours=UNSUPPORTED):
        MESSAGE.getMoodsList().removeAll([])


def test_initialization_errors_are_the_callers_own_list():
    paths = Needs.getDefaultInstance().findInitializationErrors()
    paths.add("more")
    assert paths == ["id", "label", "more"]
