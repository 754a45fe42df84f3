"""`java.util.stream` and `Optional`, which jproto has under Java's names."""

from __future__ import annotations

from protoc_gen_jproto._port.library.shorthand import each, ours
from protoc_gen_jproto._port.rows import Call, Class, Member, Row

_PIPELINE = """
    empty concat generate iterate filter map flatMap peek distinct sorted limit skip
    takeWhile dropWhile mapToInt mapToLong mapToDouble forEach forEachOrdered count
    anyMatch allMatch noneMatch findFirst findAny min max reduce collect iterator
    sequential parallel
    """
_NUMBERS = f"{_PIPELINE} of mapToObj boxed sum average summaryStatistics toArray"
_MAYBE = (
    "empty of isPresent isEmpty ifPresent ifPresentOrElse orElseGet orElseThrow stream"
)


def _or_else(call: Call) -> Row:
    return Row("$this.orElse($0)", nullable=call.arguments[0].nullable)


_OF: dict[str, Member] = {
    "of": "@jproto:Stream($0)",
    "of(Object)": "@jproto:Stream([$0])",
    "toArray": "$this.toArray()",
}
_STATISTICS = Class(same="getCount getSum getMin getMax getAverage")

CLASSES: dict[str, Class] = {
    "java.util.stream.BaseStream": Class(same="close iterator sequential parallel"),
    "java.util.stream.Stream": ours(
        "Stream",
        f"""
        {_PIPELINE} ofNullable mapMulti flatMapToInt flatMapToLong flatMapToDouble toList
        """,
        _OF,
        parameters=1,
    ),
    "java.util.stream.IntStream": ours(
        "IntStream", f"{_NUMBERS} range rangeClosed asLongStream asDoubleStream"
    ),
    "java.util.stream.LongStream": ours(
        "LongStream", f"{_NUMBERS} range rangeClosed asDoubleStream"
    ),
    "java.util.stream.DoubleStream": ours("DoubleStream", _NUMBERS),
    "java.util.stream.Collector": Class(
        "@jproto:Collector", "@jproto:Collector[$0, $2]"
    ),
    "java.util.stream.Collectors": ours(
        "Collectors",
        """
        toList toSet toUnmodifiableList toUnmodifiableSet toCollection toMap
        toUnmodifiableMap groupingBy partitioningBy joining counting mapping flatMapping
        filtering collectingAndThen teeing minBy maxBy reducing summingInt summingLong
        summingDouble averagingInt averagingLong averagingDouble summarizingInt
        summarizingLong summarizingDouble
        """,
    ),
    **{
        f"java.util.{name}SummaryStatistics": _STATISTICS
        for name in ("Int", "Long", "Double")
    },
    "java.util.Optional": ours(
        "Optional",
        f"{_MAYBE} ofNullable get filter map flatMap",
        {"orElse": _or_else, **each("or", "$this.or_($0)")},
        parameters=1,
    ),
    **{
        f"java.util.Optional{name}": ours(
            f"Optional{name}", f"{_MAYBE} orElse getAs{name}"
        )
        for name in ("Int", "Long", "Double")
    },
}
