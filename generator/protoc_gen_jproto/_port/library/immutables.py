"""Guava's immutable collections and its multimaps."""

from __future__ import annotations

from protoc_gen_jproto._port.library.shorthand import GUAVA, each, ours
from protoc_gen_jproto._port.rows import Call, Class, Member, Missing

_COLLECT = f"{GUAVA}.collect"
_MULTIMAP = "@jproto:Multimap"


def _add(call: Call) -> str:
    return "$this.addAll($0)" if call.passes_array else "$this.add($args)"


def _collection(name: str, members: dict[str, Member]) -> dict[str, Class]:
    python = f"@jproto:{name}"
    rows: dict[str, Member] = {
        "builderWithExpectedSize": f"{python}.builder()",
        f"to{name}": f"@jproto.{name}:to{name}()",
        **members,
    }
    return {
        f"{_COLLECT}.{name}": ours(name, "of copyOf builder", rows, parameters=1),
        f"{_COLLECT}.{name}.Builder": ours(
            f"{name}.Builder", "new/0 addAll build", {"add": _add}, parameters=1
        ),
    }


def _immutable_multimap(name: str, unique: str) -> dict[str, Class]:
    builder = f"{_MULTIMAP}.Builder({unique})"
    collector = f"{_MULTIMAP}.collector($0, $1{unique and f', {unique}'})"
    rows: dict[str, Member] = {
        "builder": builder,
        "of/0": f"{builder}.build()",
        "of/2": f"{builder}.put($0, $1).build()",
    }
    if name != "ImmutableMultimap":
        rows[f"to{name}"] = collector
    return {
        f"{_COLLECT}.{name}": ours("Multimap", members=rows, parameters=2),
        f"{_COLLECT}.{name}.Builder": ours(
            "Multimap.Builder",
            "put/2 putAll(Object,Iterable) build",
            {"new/0": builder},
            parameters=2,
        ),
    }


_SORTED = Missing("Guava's sorted and two-way collections are not ported")

CLASSES: dict[str, Class] = {
    f"{_COLLECT}.ImmutableCollection": Class(
        "@jproto:JavaCollection",
        "@jproto:JavaCollection[$0]",
        members={"asList": "@jproto:ImmutableList.copyOf($this)"},
        same="stream iterator forEach containsAll",
    ),
    f"{_COLLECT}.ImmutableCollection.Builder": Class(
        members={"add": _add}, same="addAll build"
    ),
    **_collection(
        "ImmutableList",
        {
            "sortedCopyOf/1": "@jproto:ImmutableList.sortedCopyOf($0)",
            "sortedCopyOf/2": "@jproto:ImmutableList.sortedCopyOf($1, order=$0)",
            "reverse": "$this.reversed()",
            **each("subList indexOf lastIndexOf stream", "$this.NAME($args)"),
        },
    ),
    **_collection("ImmutableSet", {}),
    f"{_COLLECT}.UnmodifiableIterator": ours("JavaIterator", parameters=1),
    f"{_COLLECT}.ImmutableMap": ours(
        "ImmutableMap",
        "of copyOf builder keySet values entrySet containsValue forEach",
        {
            "builderWithExpectedSize": "@jproto:ImmutableMap.builder()",
            "toImmutableMap": "@jproto.ImmutableMap:toImmutableMap($args)",
        },
        parameters=2,
    ),
    f"{_COLLECT}.ImmutableMap.Builder": ours(
        "ImmutableMap.Builder",
        "new/0 put putAll build buildOrThrow buildKeepingLast",
        parameters=2,
    ),
    # They would otherwise inherit the factories of the unsorted ones.
    **{
        f"{_COLLECT}.Immutable{name}": Class(
            members=dict.fromkeys(("of", "copyOf", "builder"), _SORTED)
        )
        for name in ("SortedSet", "SortedMap", "BiMap")
    },
    f"{_COLLECT}.Multimap": ours(
        "Multimap",
        """
        get put putAll/2 remove removeAll clear containsKey containsValue containsEntry size
        isEmpty keySet asMap entries values forEach
        """,
        parameters=2,
    ),
    **{
        f"{_COLLECT}.{name}Multimap": ours(
            "Multimap", members={"create/0": f"{_MULTIMAP}({unique})"}, parameters=2
        )
        for names, unique in (("List ArrayList", ""), ("Set Hash", "unique=True"))
        for name in names.split()
    },
    **_immutable_multimap("ImmutableMultimap", ""),
    **_immutable_multimap("ImmutableListMultimap", ""),
    **_immutable_multimap("ImmutableSetMultimap", "unique=True"),
    f"{_COLLECT}.Multimaps": Class(
        members={
            "index": (
                f"@jproto:Stream($0).collect({_MULTIMAP}.collector($1, "
                "@jproto:Functions.identity))"
            )
        }
    ),
}
