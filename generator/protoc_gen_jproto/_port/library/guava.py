"""Guava's static helpers."""

from __future__ import annotations

from protoc_gen_jproto._port.library.collections import hashed
from protoc_gen_jproto._port.library.shorthand import GUAVA, each, nullable, ours
from protoc_gen_jproto._port.rows import Call, Class, Rule

_BASE, _COLLECT = f"{GUAVA}.base", f"{GUAVA}.collect"


def _check(owner: str, name: str) -> Rule:
    """A `float` among the message's values must keep a float's digits."""

    def rule(call: Call) -> str:
        holes = [
            f"${{{index}:str}}" if index > 1 and value.type == "float" else f"${index}"
            for index, value in enumerate(call.arguments)
        ]
        arguments = "$args" if call.passes_array else ", ".join(holes)
        return f"@jproto.{owner}:{name}({arguments})"

    return rule


def _checks(owner: str, names: str) -> Class:
    return Class(members={name: _check(owner, name) for name in names.split()})


_JOINER = ours(
    "Joiner",
    """
    on skipNulls useForNull withKeyValueSeparator join/1 appendTo(StringBuilder,Iterable)
    appendTo(StringBuilder,Object[])
    """,
    {"join/3": "$this.join([$args])"},
)

CLASSES: dict[str, Class] = {
    f"{_BASE}.Preconditions": _checks(
        "Preconditions",
        "checkArgument checkState checkNotNull checkElementIndex checkPositionIndex",
    ),
    f"{_BASE}.Verify": _checks("Verify", "verify verifyNotNull"),
    f"{_BASE}.Joiner": _JOINER,
    f"{_BASE}.Joiner.MapJoiner": ours("Joiner", "join(Map) useForNull"),
    f"{_BASE}.Splitter": ours(
        "Splitter",
        "on(char) on(String) omitEmptyStrings trimResults/0 limit split splitToList",
        {"splitToStream": "$this.split($0).stream()"},
    ),
    f"{_BASE}.Strings": ours(
        "Strings",
        "padStart padEnd lenientFormat",
        {
            "isNullOrEmpty": "not $0",
            "nullToEmpty": '$0 or ""',
            **nullable("emptyToNull", "$0 or None"),
            "repeat": "@jproto:String.repeat($0, $1)",
        },
    ),
    f"{_BASE}.Ascii": ours("Ascii", "toLowerCase toUpperCase equalsIgnoreCase"),
    f"{_BASE}.CaseFormat": ours(
        "CaseFormat",
        "to .LOWER_HYPHEN .LOWER_UNDERSCORE .UPPER_UNDERSCORE .LOWER_CAMEL .UPPER_CAMEL",
    ),
    f"{_BASE}.Optional": ours(
        "Optional",
        "of isPresent",
        {
            "get": "$this.orElseThrow(@jproto:IllegalStateException)",
            "absent": "@jproto:Optional.empty()",
            "fromNullable": "@jproto:Optional.ofNullable($0)",
            "or(Object)": "$this.orElse($0)",
            **nullable("orNull", "$this.orElse(None)"),
        },
        parameters=1,
    ),
    f"{_COLLECT}.Iterables": ours(
        "Iterables",
        """
        getOnlyElement getLast get/2 transform filter(Iterable,Predicate) skip limit
        concat/2 concat/3 concat/4
        """,
        {
            "concat(Iterable)": "@jproto:Iterables.concat(*$0)",
            "getFirst": "next(iter($0), $1)",
            "size": "len(list($0))",
            "isEmpty": "not list($0)",
            "contains": "$1 in list($0)",
            **each("any all", "NAME(map($1, $0))"),
            "addAll": "@jproto:java_view($0).addAll($1)",
            "toArray": "list($0)",
        },
    ),
    f"{_COLLECT}.Lists": ours(
        "Lists",
        "reverse transform partition",
        {
            **each("newArrayList/0 newArrayListWithCapacity", "[]"),
            "newArrayListWithExpectedSize": "[]",
            "newArrayList(Object[])": "[$args]",
            "newArrayList": "list($0)",
        },
    ),
    f"{_COLLECT}.Sets": ours(
        "Sets",
        "union intersection difference filter(Set,Predicate)",
        {
            "newHashSet/0": hashed("set()", "@jproto:HashSet()"),
            "newHashSet": hashed("set($0)", "@jproto:HashSet($0)"),
            "newLinkedHashSet": "@jproto:HashSet($args)",
        },
    ),
    f"{_COLLECT}.Sets.SetView": ours("Sets.SetView", "immutableCopy", parameters=1),
    f"{_COLLECT}.Maps": ours(
        "Maps",
        "transformValues(Map,Function) uniqueIndex toMap",
        {
            **dict.fromkeys(
                ("newHashMap/0", "newLinkedHashMap/0", "newHashMapWithExpectedSize"),
                hashed("{}", "@jproto:HashMap()"),
            ),
            "newHashMap/1": hashed("dict($0)", "@jproto:HashMap($0)"),
            "immutableEntry": "@jproto:Entry(($0, $1))",
        },
    ),
    f"{_COLLECT}.Queues": Class(
        members={
            "newArrayDeque": "@jproto:ArrayDeque($args)",
            **each(
                "newLinkedBlockingQueue/0 newConcurrentLinkedQueue/0",
                "@jproto:BlockingQueue()",
            ),
        }
    ),
    f"{_COLLECT}.Streams": Class(
        members={
            **each("stream(Iterable) stream(Collection)", "@jproto:Stream($0)"),
            "stream(Iterator)": "@jproto:Stream($0)",
            "stream(Optional)": "$0.stream()",
            "concat(Stream[])": "@jproto:Stream(@itertools.chain($args))",
            "zip": "@jproto:Stream(map($2, $0, $1))",
        }
    ),
    f"{_COLLECT}.MoreCollectors": Class(
        members=each("toOptional onlyElement", "@jproto:Collectors.NAME()")
    ),
}
