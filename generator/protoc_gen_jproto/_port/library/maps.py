"""Maps. A row of an interface works on a dict and on jproto's maps."""

from __future__ import annotations

from protoc_gen_jproto._port.library.collections import (
    VIEW,
    changing,
    hashed,
    reading,
    sorted_constructors,
)
from protoc_gen_jproto._port.library.shorthand import (
    direct_on_getters,
    nullable,
    ours,
    refusing_null,
)
from protoc_gen_jproto._port.rows import Class, Missing, Row

_MAPPING = "@collections.abc:Mapping"


def _replacing(name: str, statement: str | None = None) -> Row:
    return Row(f"{VIEW}.{name}($args)", statement, nullable=True, changes=True)


_HASH_MAP = Class(
    "dict",
    "dict[$0, $1]",
    members={
        "new": hashed("{}", "@jproto:HashMap()"),
        "new(Map)": hashed("dict($0)", "@jproto:HashMap($0)"),
        "new/3": Missing("a dict cannot keep the order of access"),
    },
)
_SORTED_MAP = Class(
    "@jproto:NavigableMap",
    "@jproto:NavigableMap[$0, $1]",
    members=nullable("""
        comparator firstEntry lastEntry pollFirstEntry pollLastEntry lowerEntry lowerKey
        floorEntry floorKey ceilingEntry ceilingKey higherEntry higherKey
        """),
    same="""
        firstKey lastKey headMap tailMap subMap descendingMap navigableKeySet
        descendingKeySet
        """,
    changed="@jproto:TreeMap[$0, $1]",
)
_ENTRY = "@jproto:Entry(($0, $1))"

CLASSES: dict[str, Class] = {
    "java.util.Map": Class(
        "dict",
        f"{_MAPPING}[$0, $1]",
        _MAPPING,
        {
            "size": "len($this)",
            "isEmpty": refusing_null("not $this"),
            "containsKey": "$0 in $this",
            "get": Row("$this.get($0)", nullable=True, present="$this[$0]"),
            "getOrDefault": "$this.get($0, $1)",
            "keySet": direct_on_getters(
                "keySet", Row(f"{VIEW}.keySet()", iterated="$this")
            ),
            "values": direct_on_getters(
                "values", Row(f"{VIEW}.values()", iterated="$this.values()")
            ),
            **reading("entrySet containsValue forEach"),
            "put": _replacing("put", "$this[$0] = $1"),
            "putAll": Row("$this.update($0)", changes=True),
            "remove/1": Row("$this.pop($0, None)", nullable=True, changes=True),
            "clear": Row("$this.clear()", changes=True),
            **{
                key: _replacing(key.removesuffix("/2"))
                for key in "putIfAbsent replace/2 compute computeIfPresent merge".split()
            },
            **{
                name: changing(name)
                for name in "remove replace replaceAll computeIfAbsent".split()
            },
            "of": "@jproto:ImmutableMap.of($args)",
            "copyOf": "@jproto:ImmutableMap.copyOf($0)",
            "ofEntries": "@jproto:ImmutableMap.copyOf($0)",
            "entry": _ENTRY,
        },
        changed="dict[$0, $1]",
    ),
    "java.util.Map.Entry": ours(
        "Entry",
        "getKey getValue setValue comparingByKey comparingByValue",
        parameters=2,
    ),
    **{
        f"java.util.AbstractMap.{name}": ours(
            "Entry",
            members={"new/2": _ENTRY, "setValue": Missing("this entry is a tuple")},
            parameters=2,
        )
        for name in ("SimpleEntry", "SimpleImmutableEntry")
    },
    "java.util.HashMap": _HASH_MAP,
    "java.util.LinkedHashMap": _HASH_MAP,
    "java.util.SortedMap": _SORTED_MAP,
    "java.util.NavigableMap": _SORTED_MAP,
    "java.util.TreeMap": ours(
        "TreeMap",
        members=sorted_constructors("TreeMap", "Map", "SortedMap"),
        parameters=2,
    ),
    "java.util.EnumMap": ours(
        "TreeMap",
        "new(Map) new(EnumMap)",
        {"new(Class)": "@jproto:TreeMap()"},
        parameters=2,
    ),
    "java.util.concurrent.ConcurrentMap": ours("ConcurrentHashMap", parameters=2),
    "java.util.concurrent.ConcurrentHashMap": ours(
        "ConcurrentHashMap",
        "new(Map)",
        {"new": "@jproto:ConcurrentHashMap()"},
        parameters=2,
    ),
}
