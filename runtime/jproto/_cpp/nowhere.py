"""The cells of pointers that point to no message."""

from __future__ import annotations

from jproto._core import storage
from jproto._core.cell import Cell, new_cell
from jproto._cpp.memory import NULL_POINTER
from jproto._lang import IndexOutOfBoundsException, NullPointerException
from jproto._layout.layout import Field, Layout
from jproto._wire.field_types import FIELD_TYPES


def _refusing(error: type[Exception], text: str) -> Cell:
    layout = Layout("", storage.Bare, Cell)
    layout.arrange(())
    layout.default = storage.new_default(layout)
    cell = new_cell(layout.default, None, 1)
    cell.refusal = error, text
    return cell


NULL = _refusing(NullPointerException, NULL_POINTER)
OUTSIDE = _refusing(
    IndexOutOfBoundsException, "The position of this pointer is outside its array."
)
NO_FIELD = Field(Layout("", storage.Bare, Cell), "", 1, FIELD_TYPES["BOOL"])
"""That of a pointer to a map, while it points to none."""
