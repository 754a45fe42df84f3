import math

import pytest
from trap.ring.left import All, Leaf, Mood

from jproto import (
    Collectors,
    Comparator,
    DoubleStream,
    IntStream,
    LongStream,
    Optional,
    OptionalInt,
    Stream,
)
from support.sides import by_side, raises


def leaf(a, b, *r):
    return Leaf.newBuilder().setA(a).setB(b).addAllR(r).build()


LEAVES = [leaf(2, 1, 7, 8), leaf(1, 2), leaf(2, 0, 9), leaf(1, 2)]
leaves = All.newBuilder().addAllLeaves(LEAVES).build().getLeavesList().stream


def texts(*items):
    return All.newBuilder().addAllStrs(items).build().getStrsList().stream()


def doubles(*items):
    numbers = All.newBuilder().addAllDbls(items).build().getDblsList()
    return numbers.stream().mapToDouble(lambda number: number)


def test_stages():
    assert leaves().filter(lambda x: x.getB() > 0).map(Leaf.getA).toList() == [2, 1, 1]
    assert leaves().flatMap(lambda x: x.getRList().stream()).toList() == [7, 8, 9]
    assert leaves().distinct().toList() == LEAVES[:3]
    assert leaves().skip(1).limit(2).toArray() == LEAVES[1:3]
    assert leaves().takeWhile(lambda x: x.getB() > 0).count() == 2
    assert leaves().dropWhile(lambda x: x.getA() == 2).toList() == LEAVES[1:]
    assert Stream.concat(texts("a"), texts("b")).toList() == ["a", "b"]
    with raises("IllegalArgumentException", "-1"):
        leaves().limit(-1)


def test_sources():
    assert Stream.of("a", "b").toList() == ["a", "b"]
    assert Stream.empty().count() == Stream.ofNullable(None).count() == 0
    assert Stream.generate(lambda: "x").limit(2).toList() == ["x", "x"]
    assert Stream.iterate("x", lambda s: s * 2).limit(3).toList() == ["x", "xx", "xxxx"]
    assert Stream.iterate("", lambda s: len(s) < 2, lambda s: s + "x").count() == 2


def test_a_stream_is_lazy_and_stops_early():
    seen = []
    stream = leaves().peek(seen.append).filter(lambda x: x.getA() == 1)
    assert seen == []
    assert stream.findFirst().get() == LEAVES[1]
    assert seen == LEAVES[:2]


def test_a_stream_is_used_once():
    stream = leaves()
    stream.map(Leaf.getA)
    with raises(
        "IllegalStateException", "stream has already been operated upon or closed"
    ):
        stream.count()


def test_matching():
    assert leaves().anyMatch(lambda x: x.getB() == 0)
    assert not leaves().allMatch(lambda x: x.getB() == 0)
    assert leaves().noneMatch(Leaf.hasLeaf)
    assert texts().allMatch(lambda _: False) and texts().findAny().isEmpty()


def test_null_elements():
    assert leaves().map(lambda _: None).toList() == [None] * 4
    with raises("NullPointerException"):
        leaves().map(lambda _: None).findFirst()
    with raises("NullPointerException"):
        leaves().map(None)


def test_reducing():
    assert texts("a", "b").reduce(lambda x, y: y + x).get() == "ba"
    assert texts("a", "b").reduce(">", lambda x, y: x + y) == ">ab"
    assert texts().reduce(lambda x, y: x).isEmpty()
    built = texts("a", "b").collect(
        All.newBuilder, All.Builder.addStrs, lambda x, y: None
    )
    assert built.getStrsList() == ["a", "b"]


def test_natural_order():
    assert texts("\uffff", "😀", "b", "B").sorted().toList() == [
        "B",
        "b",
        "😀",
        "\uffff",
    ]
    assert Stream.of(Mood.LOW, Mood.GLAD).sorted().toList() == [Mood.GLAD, Mood.LOW]
    ordered = doubles(math.nan, 0.0, -0.0, -1.0).sorted().boxed().toList()
    assert str(ordered) == "[-1.0, -0.0, 0.0, NaN]"
    with raises("ClassCastException"):
        leaves().sorted().toList()


@pytest.mark.parametrize(
    "order, expected",
    [
        (Comparator.comparing(Leaf.getA), [2, 2, 1, 0]),
        (Comparator.comparingInt(Leaf.getA).reversed(), [1, 0, 2, 2]),
        (Comparator.comparingLong(Leaf.getA).thenComparingInt(Leaf.getB), [2, 2, 0, 1]),
        (Comparator.comparing(Leaf.getB, Comparator.reverseOrder()), [2, 2, 1, 0]),
        (
            Comparator.comparing(Leaf.getA).thenComparing(
                Comparator.comparing(Leaf.getB)
            ),
            [2, 2, 0, 1],
        ),
        (lambda x, y: x.getB() - y.getB(), [0, 1, 2, 2]),
    ],
)
def test_sorting_is_stable(order, expected):
    assert leaves().sorted(order).map(Leaf.getB).toList() == expected


def test_the_first_extreme_wins():
    assert leaves().max(Comparator.comparing(Leaf.getA)).get().getB() == 1
    assert leaves().min(Comparator.comparing(Leaf.getA)).get() is LEAVES[1]


def test_placing_nulls():
    natural = Comparator.naturalOrder()
    assert Comparator.nullsFirst(natural).compare(None, "a") == -1
    assert Comparator.nullsLast(natural).compare(None, "a") == 1
    assert Comparator.nullsLast(natural).compare("a", "b") == -1
    with raises("NullPointerException"):
        natural.compare(None, "a")


def test_number_streams():
    assert leaves().mapToInt(Leaf.getA).sum() == 6
    assert leaves().mapToLong(Leaf.getB).max().getAsLong() == 2
    assert leaves().mapToInt(Leaf.getB).average().getAsDouble() == 1.25
    assert IntStream.range(0, 0).min().equals(OptionalInt.empty())
    assert IntStream.rangeClosed(1, 3).mapToObj(lambda n: "x" * n).count() == 3
    assert (
        IntStream.range(1, 5).map(lambda n: n * n).reduce(0, lambda x, y: x + y) == 30
    )
    assert LongStream.range(0, 3).asDoubleStream().toArray() == [0.0, 1.0, 2.0]
    summary = leaves().mapToInt(Leaf.getB).summaryStatistics()
    assert (summary.getCount(), summary.getSum(), summary.getAverage()) == (4, 5, 1.25)
    assert (summary.getMin(), summary.getMax()) == (0, 2)


def test_statistics_as_text():
    assert str(IntStream.of(1, 2).summaryStatistics()) == (
        "IntSummaryStatistics{count=2, sum=3, min=1, average=1.500000, max=2}"
    )
    assert doubles(0.0000005, math.inf).summaryStatistics().toString() == (
        "DoubleSummaryStatistics{count=2, sum=Infinity, min=0.000001, "
        "average=Infinity, max=Infinity}"
    )


def test_moving_between_kinds_of_stream():
    assert leaves().flatMapToInt(lambda _: IntStream.of(1, 2)).sum() == 12
    assert leaves().flatMapToLong(lambda _: LongStream.range(0, 3)).sum() == 12
    assert leaves().flatMapToDouble(lambda _: doubles(0.5)).sum() == 2.0
    numbers = IntStream.of(3, 1).flatMap(lambda n: IntStream.range(1, n))
    halves = numbers.mapToLong(lambda n: n * 3).mapToDouble(lambda n: n / 2)
    assert halves.mapToInt(lambda n: int(n)).findFirst().getAsInt() == 1
    assert IntStream.of(3, 1).max().stream().toArray() == [3]


def test_parallel():
    assert leaves().parallel().isParallel() is by_side(java=True, ours=False)


def test_a_closed_stream_cannot_be_used():
    stream = leaves().parallel().unordered().sequential()
    assert not stream.isParallel()
    stream.close()
    with raises("IllegalStateException"):
        stream.iterator()


def test_sums_are_java_sums():
    assert IntStream.of(2**31 - 1, 1).sum() == -(2**31)
    assert IntStream.of(2**31 - 1, 1).asLongStream().sum() == 2**31
    assert IntStream.of(2**31 - 1, 1).average().getAsDouble() == 2**30
    assert doubles(*[0.1] * 10).sum() == 1.0
    assert doubles(math.inf, 1.0).sum() == math.inf
    assert math.isnan(doubles(1.0, math.nan).min().getAsDouble())
    assert DoubleStream.empty().average().isEmpty()


def test_doubles_are_distinct_by_their_bits():
    assert doubles(0.0, -0.0, math.nan, math.nan).distinct().count() == 3


def test_optional():
    some, none = Optional.of("a"), Optional.ofNullable(None)
    assert some.isPresent() and none.isEmpty() and none.equals(Optional.empty())
    assert (str(some), str(none)) == ("Optional[a]", "Optional.empty")
    assert (some.hashCode(), none.hashCode()) == (97, 0)
    assert some.map(str.upper).get() == "A" and some.map(lambda _: None).isEmpty()
    assert some.filter(str.isdigit).isEmpty() and some.flatMap(Optional.of).equals(some)
    assert some.orElse("b") == "a" and none.orElseGet(lambda: "b") == "b"
    assert none.or_(lambda: some).equals(some)
    assert some.stream().collect(Collectors.toList()) == ["a"]
    seen = []
    for optional in (some, none):
        optional.ifPresent(seen.append)
        optional.ifPresentOrElse(seen.append, lambda: seen.append("-"))
    assert seen == ["a", "a", "-"]
    for get in (none.get, none.orElseThrow):
        with raises("NoSuchElementException", "No value present"):
            get()
    with raises("NullPointerException"):
        Optional.of(None)
