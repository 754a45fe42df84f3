"""A builder's storage: copy on write, open collections and live child builders."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING, Any

from jproto._core import reflected
from jproto._core.reading import MessageOrBuilder
from jproto._core.values import NOTHING_OPEN, UNKNOWN, Deferred, Values, stored
from jproto._java.lists import ListView
from jproto._java.maps import JavaMap
from jproto._wire.unknown_fields import UnknownFieldSet

if TYPE_CHECKING:
    from jproto._core.fields import Field
    from jproto._core.message import Message


class Links:
    """A builder's ties to other builders. Most builders have none."""

    __slots__ = ("live", "parent", "snapshot")

    def __init__(
        self, parent: Editor | None = None, snapshot: Message | None = None
    ) -> None:
        self.parent = parent
        self.snapshot = snapshot
        self.live: dict[str, Any] = {}
        """By field: a child builder, or a list or a dict that may hold some."""


class Editor(MessageOrBuilder):
    """While `_w` is None the builder is clean: `_v` is complete and may be shared.

    The first change copies `_v`, and makes the parents dirty as well. A detached child
    still does that to its former parent, which costs a copy and changes nothing.
    """

    __slots__ = ("_links", "_open", "_v", "_w")

    _w: Any
    """`_v` while it may be written, else None."""
    _open: dict[str, Any]
    """The collections being edited, which supersede those in `_v`."""
    _links: Links | None

    def _edit(self) -> Any:
        """Make a clean builder writable."""
        editor: Editor | None = self
        while editor is not None and editor._w is None:
            values = editor._type.values()
            values.__dict__ = editor._v.__dict__.copy()
            editor._v = editor._w = values
            editor = editor._links.parent if editor._links else None
        return self._w

    def _freeze(self) -> Values:
        """Make the builder clean."""
        values: Values = self._v
        if self._w is not None:
            if self._links or UNKNOWN in self._open:
                self._settle(values.__dict__, copy_maps=False)
            else:
                fields = self._type.fields
                for key, content in self._open.items():
                    setattr(values, key, fields[key].frozen(content))
            self._open = NOTHING_OPEN
            self._w = None
        return values

    def _settle(self, target: dict[str, Any], copy_maps: bool) -> None:
        """Put immutable forms of the open and the live fields into `target`."""
        live = self._links.live if self._links else NOTHING_OPEN
        for key, content in self._open.items():
            if key == UNKNOWN:
                target[key] = content.build()
            elif key in live:
                continue
            elif type(content) is dict:
                target[key] = JavaMap(content.copy() if copy_maps else content)
            else:
                target[key] = self._type.fields[key].list_class(content)
        for key, content in live.items():
            if type(content) is list:
                items = map(self._settled, content)
                target[key] = self._type.fields[key].list_class(items)
            elif type(content) is dict:
                target[key] = self._settled_map(content)
            else:
                target[key] = content._snapshot()

    def _settled(self, item: Any) -> Any:
        return item._snapshot() if isinstance(item, Editor) else item

    def _settled_map(self, entries: dict[Any, Any]) -> JavaMap[Any, Any]:
        return JavaMap({key: self._settled(item) for key, item in entries.items()})

    def _snapshot(self) -> Message:
        """The message of a child builder: the same object until the child changes."""
        values, links = self._freeze(), self._linked()
        if links.snapshot is None or links.snapshot._o is not values:
            links.snapshot = self._type.wrap_values(values)
        return links.snapshot

    def _view(self) -> Message:
        # Unlike building, this leaves open collections and their views as they are.
        values = self._v
        if self._w is not None:
            values = self._type.values()
            values.__dict__ = self._v.__dict__.copy()
            self._settle(values.__dict__, copy_maps=True)
        return self._type.wrap_values(values)

    def _linked(self) -> Links:
        if self._links is None:
            self._links = Links()
        return self._links

    def _live(self, key: str) -> Any:
        return self._links.live.get(key) if self._links else None

    def _attach(self, message: Message) -> Any:
        """A child builder whose changes reach this builder."""
        child = message._edited()
        child._links = Links(self, message)
        return child

    def _opened(self, key: str, content: Any) -> Any:
        if self._w is None:
            self._edit()
        if self._open is NOTHING_OPEN:
            self._open = {key: content}
        else:
            self._open[key] = content
        return content

    def _list(self, key: str) -> list[Any]:
        """A repeated field, open for writing."""
        items: list[Any] | None = self._open.get(key)
        if items is None:
            items = self._links.live.get(key) if self._links else None
            if items is None:
                present = getattr(self._v, key, ())
                items = [*(present.open() if type(present) is Deferred else present)]
            self._opened(key, items)
        return items

    def _map(self, key: str) -> dict[Any, Any]:
        """A map, open for writing."""
        entries: dict[Any, Any] | None = self._open.get(key)
        if entries is None:
            entries = self._live(key)
            if entries is None:
                entries = self._dict(key).copy()
            self._opened(key, entries)
        return entries

    def _unknown(self) -> UnknownFieldSet.Builder:
        """The unknown fields, open for writing."""
        unknown: UnknownFieldSet.Builder | None = self._open.get(UNKNOWN)
        if unknown is None:
            present = self._v.unknown
            unknown = present.toBuilder() if present else UnknownFieldSet.newBuilder()
            self._opened(UNKNOWN, unknown)
        return unknown

    def _choose(self, key: str) -> Any:
        """The values, ready for `key` to be set: its oneof and its builder are gone."""
        values = self._w or self._edit()
        live = self._links.live if self._links else None
        others = self._type.fields[key].oneof
        for other in others.intersection(values.__dict__) if others else ():
            del values.__dict__[other]
            if live:
                live.pop(other, None)
        if live:
            live.pop(key, None)
        return values

    def _clear(self, key: str) -> Any:
        (self._w or self._edit()).__dict__.pop(key, None)
        if key in self._open:
            field = self._type.fields.get(key)
            if field and field.is_map and not field.entry[1].is_message:
                self._open[key].clear()  # Java's views of such a map outlive a clear.
            else:
                del self._open[key]
        live = self._live(key)
        if type(live) is list:
            live.clear()  # Java's views of a list of builders outlive a clear.
        elif live is not None:
            del self._linked().live[key]
        return self

    def _sequence(self, key: str) -> Any:
        items = self._open.get(key)
        if items is None:
            items = self._live(key)
        return (stored(self._v, key) or ()) if items is None else items

    def _count(self, key: str) -> int:
        if key in self._open or self._links:
            return len(self._sequence(key))
        return len(getattr(self._v, key, ()))

    def _dict(self, key: str) -> dict[Any, Any]:
        entries: dict[Any, Any] | None = self._open.get(key)
        if entries is None:
            entries = self._live(key)
        if entries is None:
            present = stored(self._v, key)
            return {} if present is None else present._data
        return entries

    def _has(self, key: str) -> bool:
        value = self._v.__dict__.get(key)
        return value is not None and self._type.fields[key].is_set(value)

    def _value(self, key: str) -> Any:
        field = self._type.fields[key]
        content = self._open.get(key)
        live = self._live(key)
        if content is None and live is None:
            value = stored(self._v, key)
            return field.default if value is None else value
        if not field.repeated:
            return live._snapshot()
        if field.is_map:
            entries = self._dict(key)
            if not field.entry[1].is_message:
                return JavaMap(entries)
            if live is not None:
                return self._settled_map(entries)
        elif field.is_message:
            items = self._sequence(key)
            return ListView(lambda: items, self._settled)
        # A snapshot. Closing the collection makes the next one free.
        snapshot = self._v.__dict__[key] = field.frozen(self._open.pop(key))
        return snapshot

    def _entry_at(self, field: Field, position: int) -> Message:
        if field.key not in self._open and self._live(field.key) is None:
            return super()._entry_at(field, position)
        key, value = next(islice(self._dict(field.key).items(), position, None))
        return reflected.entry(field, key, self._settled(value))

    def _unknown_set(self) -> UnknownFieldSet | None:
        edited = self._open.get(UNKNOWN)
        unknown: UnknownFieldSet | None = edited.build() if edited else self._v.unknown
        return unknown

    def _or_builder(self, key: str) -> Any:
        return self._live(key) or self._value(key)

    def _or_builders(self, key: str) -> Any:
        items = self._live(key)
        return self._value(key) if items is None else ListView(lambda: items)
