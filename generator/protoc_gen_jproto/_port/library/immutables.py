"""Guava's immutable collections and its multimaps."""

from __future__ import annotations

from protoc_gen_jproto._port.library.shorthand import GUAVA, each, ours
from protoc_gen_jproto._port.rows import Call, Class, Member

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


def _derived(
    name: str, same: str, members: dict[str, Member], *, parameters: int
) -> dict[str, Class]:
    """A kind of immutable set or map, which inherits the other rows."""
    rows = {f"to{name}": f"@jproto.{name}:to{name}($args)", **members}
    return {
        f"{_COLLECT}.{name}": ours(name, same, rows, parameters=parameters),
        f"{_COLLECT}.{name}.Builder": ours(
            f"{name}.Builder", "new", parameters=parameters
        ),
    }


_SORTED = "of copyOfSorted naturalOrder reverseOrder orderedBy comparator"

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
    **_derived(
        "ImmutableSortedSet",
        f"{_SORTED} copyOf/1",
        {"copyOf/2": "@jproto:ImmutableSortedSet.copyOf($1, order=$0)"},
        parameters=1,
    ),
    **_derived("ImmutableSortedMap", f"{_SORTED} copyOf", {}, parameters=2),
    **_derived(
        "ImmutableBiMap",
        "of copyOf builder inverse",
        {"builderWithExpectedSize": "@jproto:ImmutableBiMap.builder()"},
        parameters=2,
    ),
    f"{_COLLECT}.BiMap": ours("ImmutableBiMap", "inverse", parameters=2),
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
