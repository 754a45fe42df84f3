from trap.ring.left import All

from jproto import Collectors, Comparator, Stream
from support.sides import by_side, raises

WORDS = ["bee", "ant", "bear", "ant"]
words = All.newBuilder().addAllStrs(WORDS).build().getStrsList().stream


def initial(word):
    return word[0]


def collect(collector):
    return words().collect(collector)


def test_lists_and_sets():
    assert collect(Collectors.toList()) == WORDS
    assert collect(Collectors.toSet()) == set(WORDS)
    for collector in (Collectors.toUnmodifiableList(), Collectors.toUnmodifiableSet()):
        assert collect(collector).contains("bear")
        with raises("UnsupportedOperationException"):
            collect(collector).add("x")
        with raises("NullPointerException"):
            words().map(lambda _: None).collect(collector)


def test_the_order_of_hashed_results():
    found = Stream.of("b", "a").collect(Collectors.toSet())
    assert list(found) == by_side(java=["a", "b"], ours=["b", "a"])


def test_joining():
    assert collect(Collectors.joining()) == "beeantbearant"
    assert collect(Collectors.joining(", ", "<", ">")) == "<bee, ant, bear, ant>"
    assert Stream.of("a", None).collect(Collectors.joining("-")) == "a-null"


def test_to_map():
    merged = {"b": "bee+bear", "a": "ant+ant"}
    for to_map in (Collectors.toMap, Collectors.toUnmodifiableMap):
        assert collect(to_map(initial, str.lower, lambda x, y: f"{x}+{y}")) == merged
        with raises(
            "IllegalStateException",
            "Duplicate key b (attempted merging values bee and bear)",
        ):
            collect(to_map(initial, str.lower))
        with raises("NullPointerException"):
            collect(to_map(initial, lambda _: None))
    assert collect(Collectors.toMap(initial, str.lower, lambda x, y: None)) == {}


def test_grouping():
    def grouped(downstream):
        return collect(Collectors.groupingBy(initial, downstream))

    assert collect(Collectors.groupingBy(initial)).get("b") == ["bee", "bear"]
    assert grouped(Collectors.counting()) == {"a": 2, "b": 2}
    upper = Collectors.mapping(str.upper, Collectors.toSet())
    assert grouped(upper) == {"a": {"ANT"}, "b": {"BEE", "BEAR"}}
    long = Collectors.filtering(lambda word: len(word) > 3, Collectors.toList())
    assert grouped(long) == {"a": [], "b": ["bear"]}
    with raises("NullPointerException", "element cannot be mapped to a null key"):
        collect(Collectors.groupingBy(lambda _: None))


def test_partitioning_has_both_sides():
    assert str(
        collect(Collectors.partitioningBy(str.isdigit, Collectors.counting()))
    ) == ("{false=4, true=0}")
    assert collect(Collectors.partitioningBy(str.islower)).get(True) == WORDS


def test_numbers():
    assert (
        collect(Collectors.summingInt(len))
        == collect(Collectors.summingLong(len))
        == 13
    )
    assert collect(Collectors.summingDouble(lambda _: 0.5)) == 2.0
    assert collect(Collectors.averagingInt(len)) == 3.25
    assert collect(Collectors.averagingLong(len)) == 3.25
    assert Stream.empty().collect(Collectors.averagingDouble(lambda _: 1.0)) == 0.0
    assert collect(Collectors.summarizingInt(len)).getMax() == 4
    assert collect(Collectors.summarizingLong(len)).getSum() == 13
    assert collect(Collectors.summarizingDouble(lambda _: 0.5)).getMin() == 0.5


def test_reducing():
    natural = Comparator.naturalOrder()
    assert collect(Collectors.minBy(natural)).get() == "ant"
    assert collect(Collectors.maxBy(natural)).get() == "bee"
    assert collect(Collectors.reducing(lambda x, y: y)).get() == "ant"
    assert collect(Collectors.reducing("", lambda x, y: x + y[0])) == "baba"
    assert collect(Collectors.reducing(">", initial, lambda x, y: x + y)) == ">baba"


def test_combining():
    joined = Collectors.joining()
    assert collect(Collectors.collectingAndThen(joined, len)) == 13
    twice = Collectors.flatMapping(lambda word: Stream.of(word[0], "."), joined)
    assert collect(twice) == "b.a.b.a."
    both = Collectors.teeing(Collectors.counting(), joined, lambda n, text: text[:n])
    assert collect(both) == "beea"
