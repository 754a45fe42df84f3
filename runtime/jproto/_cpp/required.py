"""Finds the required fields that are not set."""

from __future__ import annotations

from collections.abc import Iterator

from jproto._cpp.cell import Cell


def missing_paths(root: Cell) -> Iterator[str]:
    """In C++'s order and spelling, such as `items[2].id`."""
    pending = [("", root)]
    while pending:
        prefix, cell = pending.pop()
        layout, source = cell.layout, cell.source
        if not layout.core.may_be_incomplete:
            continue
        if source is not None and source.IsInitialized():
            continue
        values = cell.read()
        for slot in layout.declared:
            if slot.field.required and slot.key not in values:
                yield prefix + slot.descriptor.getName()
        children: list[tuple[str, Cell]] = []
        for slot, value in layout.present(values):
            if not slot.holds_messages:
                continue
            name = (
                f"({slot.name})" if slot.field.extension else slot.descriptor.getName()
            )
            if slot.is_map:
                for index, child in enumerate(value.values()):
                    children.append((f"{prefix}{name}[{index}].value.", child))
            elif slot.repeated:
                children += ((f"{prefix}{name}[{i}].", c) for i, c in enumerate(value))
            else:
                children.append((f"{prefix}{name}.", value))
        pending += reversed(children)


def is_complete(cell: Cell) -> bool:
    return not (cell.layout.core.may_be_incomplete and any(missing_paths(cell)))
