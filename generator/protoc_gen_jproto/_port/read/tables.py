"""Links the tables that `TreeWriter` writes into the model."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from protoc_gen_jproto._port.model import CLASSES, Node, Program, Symbol, Type, Unit

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_DECLARATIONS = ("METHOD", "VARIABLE", *CLASSES)


def link(
    tables: Any, files: Sequence[Path], texts: Sequence[str], written: Sequence[str]
) -> Program:
    symbols = [Symbol(**row) for row in tables["symbols"]]
    types: list[Type] = []
    for kind, label, index, arguments in tables["types"]:
        cls = symbols[index] if index >= 0 else None
        types.append(Type(kind, label, cls, tuple(types[i] for i in arguments)))
    for symbol in symbols:
        _resolve(vars(symbol), types, ("type", "parents"))
        _resolve(vars(symbol), symbols, ("owner", "members", "parameters", "overrides"))
        for values in symbol.annotations.values():
            for name, value in values.items():
                if isinstance(value, dict):
                    values[name] = types[value["type"]]  # type: ignore[index]
    nodes: list[Node] = []
    for row in tables["nodes"]:
        _resolve(row, types, ("type", "takes", "gives"))
        _resolve(row, symbols, ("symbol", "implemented"))
        nodes.append(_node(row, nodes))
    units = [
        Unit(file, _units(text), [nodes[i] for i in row["classes"]], len(_units(own)))
        for file, text, own, row in zip(
            files, texts, written, tables["units"], strict=True
        )
    ]
    return Program(units, symbols)


def _resolve(row: dict[str, Any], table: Sequence[Any], keys: Sequence[str]) -> None:
    for key in keys:
        if (value := row.get(key)) is not None:
            row[key] = table[value] if type(value) is int else [table[i] for i in value]


def _node(row: dict[str, Any], nodes: Sequence[Node]) -> Node:
    parts = row.pop("children")
    _resolve(parts, nodes, list(parts))
    if row["kind"] == "FOR_LOOP":
        parts["setup"] = parts.pop("initializer")
    elif row["kind"] == "NEW_CLASS":
        del parts["identifier"]
    row.pop("identifier", None)
    node = Node(**row, **parts)
    children = [
        child
        for name, part in parts.items()
        if name not in ("labels", "typeTree")
        for child in (part if type(part) is list else [part])
    ]
    node.children = sorted(children, key=lambda child: child.start)
    for child in children:
        child.parent = node
    if node.kind in _DECLARATIONS and "symbol" in row:
        node.symbol.declaration = node
    return node


def _units(text: str) -> str:
    def pair(match: re.Match[str]) -> str:
        high, low = divmod(ord(match[0]) - 0x10000, 0x400)
        return chr(0xD800 + high) + chr(0xDC00 + low)

    return _ASTRAL.sub(pair, text)
