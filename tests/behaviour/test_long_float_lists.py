"""Lists of floats that are long enough for jproto to hold them packed."""

import math
import struct
from decimal import Decimal

import pytest
from trap.ring.left import All

from jproto import NullPointerException
from support.sides import Float, ours_only, raises, to_bytes

NUMBERS = [index / 8 for index in range(2, 3000)] + [-0.0, math.inf]


def boxed(numbers):
    return [Float(number) for number in numbers]


def one_by_one(numbers):
    builder = All.newBuilder()
    for number in numbers:
        builder.addFlts(number)
    return builder


def test_adding_all_equals_adding_each():
    bulk = All.newBuilder().addAllFlts(boxed(NUMBERS)).setHighest(1).setI32(2).build()
    single = one_by_one(NUMBERS).setHighest(1).setI32(2).build()
    assert bulk == single == All.parseFrom(bulk.toByteArray())
    assert bulk.hashCode() == single.hashCode()
    assert bulk.toString() == single.toString()
    assert list(bulk.getFltsList()) == NUMBERS
    assert (bulk.getFltsCount(), bulk.getFlts(1)) == (3000, 0.375)
    assert struct.pack("<3000f", *NUMBERS) in to_bytes(bulk)
    outer = All.newBuilder().setSelf(bulk).build()
    assert to_bytes(outer) == to_bytes(All.newBuilder().setSelf(single).build())


def test_the_list_can_still_be_edited():
    builder = All.newBuilder().addAllFlts(boxed(NUMBERS))
    before = builder.build()
    builder.setFlts(0, 5.0).addFlts(6.0).addAllFlts(boxed(NUMBERS)).mergeFrom(before)
    assert list(builder.getFltsList()) == [5.0, *NUMBERS[1:], 6.0, *NUMBERS, *NUMBERS]
    assert list(before.getFltsList()) == NUMBERS


def test_a_null_adds_nothing():
    builder = All.newBuilder()
    with raises(NullPointerException, "Element at index 3000 is null."):
        builder.addAllFlts([*boxed(NUMBERS), None])
    assert builder.getFltsCount() == 0


@ours_only
def test_items_are_checked_and_narrowed_as_single_ones_are():
    odd = [*NUMBERS, 0.1, 7, 1e39]
    assert All.newBuilder().addAllFlts(odd).build() == one_by_one(odd).build()
    for wrong in (True, False, "1", Decimal(2)):
        with pytest.raises(TypeError, match="flts takes a float"):
            All.newBuilder().addAllFlts([*NUMBERS[10:], wrong])
