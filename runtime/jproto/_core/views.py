"""The lists and maps that getters return."""

from __future__ import annotations

from functools import partial
from typing import Any

from jproto._core import building, storage
from jproto._core.field_maps import FieldMap
from jproto._core.record import Entries, Live, Record, Run
from jproto._java.lists import AdaptedList, FixedList, ListView
from jproto._java.maps import JavaMap, MapView, MutableMapView
from jproto._layout.layout import Field
from jproto._native import c
from jproto._wire import codes

_NO_ENTRIES: JavaMap[Any, Any] = JavaMap({})
_NO_MESSAGES: FixedList[Any] = FixedList()


def stored_list(record: Record, field: Field) -> Any:
    """As in Java, a builder's list of messages is a view, and any other a snapshot."""
    run: Run
    value = storage.held(record, field)
    if type(value) is Run:
        run = value
        if run.shown is None:
            shown = _copy(field, storage.content(run))
            # Of threads that get here together, all use the first one's.
            if run.shown is None:
                run.shown = shown
        return run.shown
    if record._is_builder and (type(value) is list or type(value) is Live):
        if field.is_message:
            return _view(storage.content(value), _settled)
        value = building.close(record, field)
    items = field.unset if value is None else storage.content(value)
    if field.code == codes.UNKNOWN:
        return items
    if value is None and field.is_message:
        return _NO_MESSAGES
    shown = items.shown
    return _show(field, items) if shown is None else shown


def _copy(field: Field, items: Any) -> Any:
    return c.listed(FixedList if field.is_message else items.shown_as, items)


def _show(field: Field, items: Any) -> Any:
    shown = _copy(field, items)
    # As for a run, the first thread's copy counts.
    if items.shown is None:
        items.shown = shown
    c.untrack(items.__dict__)
    return items.shown


def get_list(record: Record, field: Field) -> Any:
    if field.constants is None:
        return stored_list(record, field)
    return _adapted(storage.collection(record, field), field.constants.__getitem__)


def get_or_builders(record: Record, field: Field) -> Any:
    value = storage.held(record, field)
    if type(value) is Live:
        return _view(storage.content(value), None)
    return stored_list(record, field)


def _settled(item: Any) -> Any:
    """Another compiled module's function can be called, but not passed on."""
    return building.settled(item)


def _view(items: Any, convert: Any) -> Any:
    return ListView(lambda: items, convert)


def _adapted(items: Any, convert: Any) -> Any:
    return AdaptedList(lambda: items, convert)


def stored_map(record: Record, field: Field) -> Any:
    """As in Java, a builder's map of messages is a snapshot, and any other a view."""
    entries: Entries
    value = storage.held(record, field)
    if type(value) is Live:
        return JavaMap(
            {key: _settled(item) for key, item in storage.content(value).items()}
        )
    if type(value) is dict:
        if not field.entry[1].is_message:
            return JavaMap(value)
        value = building.close(record, field)
    if value is None:
        return _NO_ENTRIES
    entries = value
    if entries.view is None:
        view = FieldMap(entries.by_key)
        if entries.view is None:
            entries.view = view
    return entries.view


def get_map(record: Record, field: Field) -> Any:
    constants = field.entry[1].constants
    if constants is None:
        return stored_map(record, field)
    return MapView(storage.collection(record, field), constants.__getitem__)


def get_mutable(builder: Record, field: Field) -> Any:
    keys, values = field.entry
    if values.is_message:
        # Live, so that reading the map does not close it under this view.
        entries, convert = storage.live(builder, field), _settled
    else:
        entries = storage.open_map(builder, field)
        convert = values.constants and values.constants.__getitem__
    return MutableMapView(
        entries,
        partial(keys.check, keys),
        partial(values.check, values),
        lambda: storage.is_open(builder, field, entries),
        convert,
    )
