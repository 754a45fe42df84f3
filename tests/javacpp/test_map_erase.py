"""`erase` on the map classes."""

import pytest
from cpp.trap.three import All, StringIntMap

from jproto import (
    IllegalArgumentException,
    NoSuchElementException,
    NullPointerException,
)


def test_other_iterators_stay_valid():
    numbers = StringIntMap().put("a", 1).put("b", 2).put("c", 3)
    first, second = numbers.begin(), numbers.begin().increment()
    assert numbers.erase(second) is None
    assert (numbers.size(), first.second(), first.increment().second()) == (2, 1, 3)
    for use in second.first, second.increment, lambda: numbers.erase(second):
        with pytest.raises(NoSuchElementException, match="no longer in the map"):
            use()
    first = numbers.begin()
    numbers.erase(numbers.begin().increment())
    assert first.increment().equals(numbers.end())


def test_an_erased_message_is_freed():
    built, parsed = All(), All()
    built.mutable_leaf_by_name().get("a").set_a(1)
    parsed.ParseFromString(built.SerializeAsString())
    for message in built, parsed:
        leaf = message.leaf_by_name().get("a")
        message.mutable_leaf_by_name().erase(message.leaf_by_name().begin())
        assert message.ByteSizeLong() == 0
        with pytest.raises(NullPointerException, match="freed"):
            leaf.a()


def test_an_iterator_that_is_not_at_an_entry_of_the_map():
    numbers = StringIntMap().put("a", 1)
    with pytest.raises(NoSuchElementException, match="at the end"):
        numbers.erase(numbers.end())
    with pytest.raises(IllegalArgumentException, match="another map"):
        numbers.erase(StringIntMap().put("a", 1).begin())
    with pytest.raises(NullPointerException):
        numbers.erase(StringIntMap.Iterator())
    with pytest.raises(TypeError, match="an iterator of this map, not str"):
        numbers.erase("a")
    assert numbers.size() == 1
