cimport cython

from jproto._core cimport accessors, builder_lists, building, merging, method, storage, views
from jproto._core.record cimport Record
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c

@cython.final
cdef class Operation:
    cdef readonly frozenset needs
    cdef int arity
    cdef method.Nullary nullary
    cdef method.Unary unary
    cdef method.Binary binary

    cpdef field(self, Layout layout, str name)

cdef class Starter:
    cdef Layout layout

cdef set _traits(Field field)
cdef Operation nullary(str needs, method.Nullary run)
cdef Operation unary(str needs, method.Unary run)
cdef Operation binary(str needs, method.Binary run)

cdef _merge(Record builder, Field field, value)
cdef _clear_oneof(Record builder, Field field)
cdef _item_or_builder(Record record, Field field, index)
cdef _remove(Record builder, Field field, index)
cdef _put_all(Record builder, Field field, entries)
cdef _remove_key(Record builder, Field field, key)
cdef _put_builder(Record builder, Field field, key)
cdef _build(Record builder, Field field)
