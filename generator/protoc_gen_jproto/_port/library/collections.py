"""Lists, sets and queues. A row of an interface works on Python's own and on jproto's."""

from __future__ import annotations

from protoc_gen_jproto._port.library.shorthand import (
    direct_on_getters,
    each,
    first_type_argument,
    is_floating,
    nullable,
    ours,
    receiver,
    refusing_null,
)
from protoc_gen_jproto._port.rows import Call, Class, Member, Missing, Row, Rule

VIEW = "@jproto:java_view($this)"
_ABC = "@collections.abc:"
_UNHASHABLE = {
    f"java.util.{name}"
    for name in "ArrayList HashMap HashSet LinkedHashMap List Map Set".split()
}


def changing(name: str, statement: str | None = None) -> Row:
    """Java's method where its result is used, and else `statement` if Python has one."""
    return Row(f"{VIEW}.{name}($args)", statement, changes=True)


def reading(names: str) -> dict[str, Member]:
    return {
        name: direct_on_getters(name, f"{VIEW}.{name}($args)") for name in names.split()
    }


def hashed(plain: str, exact: str) -> Rule:
    """A new set or map: Python's own, unless that would treat the keys differently."""

    def rule(call: Call) -> str | Missing:
        key = first_type_argument(call.result)
        if key in _UNHASHABLE or key.endswith("[]"):
            return Missing(
                "Python cannot hash a key that is a list, a set or a dict", is_api=False
            )
        return exact if is_floating(key) else plain

    return rule


def _contains(call: Call) -> str:
    if is_floating(first_type_argument(receiver(call))):
        return f"{VIEW}.contains($0)"
    return "$0 in $this"


def sorted_constructors(
    name: str, source: str, sorted_source: str
) -> dict[str, Member]:
    python = f"@jproto:{name}"
    return {
        **each(f"new() new({source})", f"{python}($args)"),
        "new(Comparator)": f"{python}(order=$0)",
        f"new({sorted_source})": f"{python}($0, $0.comparator())",
    }


def _queue(name: str, members: dict[str, Member] | None = None) -> Class:
    python = f"@jproto:{name}"
    rows: dict[str, Member] = {"new(int)": f"{python}()", **(members or {})}
    return ours(name, "new() new(Collection)", rows, parameters=1)


def _blocking_queue(*constructors: str) -> Class:
    return ours("BlockingQueue", " ".join(constructors), parameters=1)


_SORTED_SET = Class(
    "@jproto:NavigableSet",
    "@jproto:NavigableSet[$0]",
    members=nullable("comparator lower floor ceiling higher pollFirst pollLast"),
    same="first last headSet tailSet subSet descendingSet descendingIterator",
    changed="@jproto:TreeSet[$0]",
)
_ARRAY_LIST = Class(
    "list",
    "list[$0]",
    members={
        **each("new() new(int)", "[]"),
        "new(Collection)": "list($0)",
        **each("ensureCapacity trimToSize", "None"),
    },
)

CLASSES: dict[str, Class] = {
    "java.lang.Iterable": Class(
        f"{_ABC}Iterable",
        f"{_ABC}Iterable[$0]",
        members=reading("iterator forEach"),
    ),
    "java.util.Iterator": Class(
        "@jproto:JavaIterator",
        "@jproto:JavaIterator[$0]",
        same="hasNext next remove forEachRemaining",
    ),
    "java.util.PrimitiveIterator.OfInt": Class(members={"nextInt": "$this.next()"}),
    "java.util.Collection": Class(
        f"{_ABC}Collection",
        f"{_ABC}Collection[$0]",
        f"({_ABC}Set, list, @jproto:JavaCollection)",
        {
            "size": "len($this)",
            "isEmpty": refusing_null("not $this"),
            "contains": _contains,
            **reading("containsAll"),
            **dict.fromkeys(
                ("stream", "parallelStream"),
                direct_on_getters("stream", "@jproto:Stream($this)"),
            ),
            "toArray": "list($this)",
            "clear": Row(f"{VIEW}.clear()", "$this.clear()", changes=True),
            **{
                name: changing(name)
                for name in "add addAll remove removeAll retainAll removeIf".split()
            },
        },
        changed="@typing:Any",
    ),
    "java.util.List": Class(
        "list",
        f"{_ABC}Sequence[$0]",
        "(list, @jproto:JavaList)",
        {
            "get": "$this[${0:index}]",
            "set": changing("set", "$this[${0:index}] = $1"),
            "add/1": changing("add", "$this.append($0)"),
            "add/2": changing("add"),
            "addAll/1": changing("addAll", "$this.extend($0)"),
            "addAll/2": changing("addAll"),
            "remove(int)": Row("$this.pop(${0:index})", changes=True),
            "remove(Object)": changing("remove"),
            **{name: changing(name) for name in ("sort", "replaceAll")},
            **reading("indexOf lastIndexOf subList"),
            "of": "@jproto:ImmutableList.of($args)",
            "copyOf": "@jproto:ImmutableList.copyOf($0)",
        },
        changed="list[$0]",
    ),
    "java.util.ArrayList": _ARRAY_LIST,
    "java.util.Set": Class(
        "set",
        f"{_ABC}Set[$0]",
        f"{_ABC}Set",
        {
            "contains": "$0 in $this",
            "add": changing("add", "$this.add($0)"),
            "of": "@jproto:Sets.ofDistinct($args)",
            "copyOf": "@jproto:ImmutableSet.copyOf($0)",
        },
        changed="set[$0] | @jproto:HashSet[$0]",
    ),
    "java.util.HashSet": Class(
        "set",
        "set[$0] | @jproto:HashSet[$0]",
        members={
            "new": hashed("set()", "@jproto:HashSet()"),
            "new(Collection)": hashed("set($0)", "@jproto:HashSet($0)"),
        },
    ),
    "java.util.LinkedHashSet": ours(
        "HashSet",
        members={
            "new": hashed("@jproto:HashSet()", "@jproto:HashSet()"),
            "new(Collection)": hashed("@jproto:HashSet($0)", "@jproto:HashSet($0)"),
        },
        parameters=1,
    ),
    "java.util.SortedSet": _SORTED_SET,
    "java.util.NavigableSet": _SORTED_SET,
    "java.util.TreeSet": ours(
        "TreeSet",
        members=sorted_constructors("TreeSet", "Collection", "SortedSet"),
        parameters=1,
    ),
    "java.util.EnumSet": ours(
        "TreeSet",
        members={
            "of": "@jproto:TreeSet([$args])",
            "noneOf": "@jproto:TreeSet()",
            "allOf": "@jproto:TreeSet($0.values())",
            "copyOf": "@jproto:TreeSet($0)",
        },
        parameters=1,
    ),
    "java.util.Queue": ours(
        "Queue",
        "add addAll offer/1 remove/0 element",
        nullable("peek poll/0"),
        parameters=1,
    ),
    "java.util.Deque": ours(
        "ArrayDeque",
        """
        push addFirst addLast offerFirst offerLast getFirst getLast removeFirst removeLast
        descendingIterator
        """,
        {
            **nullable("peekFirst peekLast pollFirst pollLast"),
            "pop": "$this.removeFirst()",
        },
        parameters=1,
    ),
    "java.util.ArrayDeque": _queue("ArrayDeque"),
    "java.util.LinkedList": _queue("LinkedList"),
    "java.util.PriorityQueue": _queue(
        "PriorityQueue",
        {
            "new(Comparator)": "@jproto:PriorityQueue(order=$0)",
            "new(int,Comparator)": "@jproto:PriorityQueue(order=$1)",
        },
    ),
    "java.util.concurrent.BlockingQueue": ours(
        "BlockingQueue",
        "put take offer remainingCapacity",
        nullable("poll"),
        parameters=1,
    ),
    "java.util.concurrent.LinkedBlockingQueue": _blocking_queue("new()", "new(int)"),
    "java.util.concurrent.ArrayBlockingQueue": _blocking_queue("new(int)"),
    "java.util.concurrent.ConcurrentLinkedQueue": _blocking_queue("new()"),
    "java.util.Collections": ours(
        "Collections",
        """
        unmodifiableCollection unmodifiableList unmodifiableSet unmodifiableMap sort reverse
        swap shuffle min max binarySearch frequency disjoint reverseOrder
        """,
        {
            **each("emptyList singletonList", "@jproto:ImmutableList([$args])"),
            **each("emptySet singleton", "@jproto:ImmutableSet([$args])"),
            "emptyMap": "@jproto:ImmutableMap()",
            "singletonMap": "@jproto:ImmutableMap({$0: $1})",
            "emptyIterator": "@jproto:JavaIterator(())",
            "nCopies": "@jproto:ImmutableList([$1] * $0)",
            "addAll": "@jproto:java_view($0).addAll($1)",
            # Each of Python's own operations is one step already.
            **each("synchronizedList synchronizedSet synchronizedMap", "$0"),
        },
    ),
}
