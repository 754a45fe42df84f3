from jproto._core cimport building, cast, runs, storage, tree
from jproto._core.record cimport Record, Run
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c
from jproto._wire cimport codes

cpdef checked(Field field, value)
cdef bint fits(Field field, c.Long number) noexcept
cdef Layout _child(Field field)
cdef _built(Field field, value)
cdef _shown(Record record, Field field, value)
cpdef c.Index position(Field field, index, c.Index size, c.Index slack) except -1

cdef get(Record record, Field field)
cdef get_or_builder(Record record, Field field)
cdef has(Record record, Field field)
cdef get_case(Record record, Field field)
cdef set_value(Record builder, Field field, value)
cdef clear(Record builder, Field field)
cdef get_builder(Record builder, Field field)
cpdef adopt(Record parent, Record child)

cdef count(Record record, Field field)
cpdef stored_item(Record record, Field field, index)
cdef get_item(Record record, Field field, index)
cdef add(Record builder, Field field, value)
cdef insert(Record builder, Field field, first, second)
cdef add_all(Record builder, Field field, values)
cdef bint _keeps_bytes(Field field, values, items) except -1
cdef _all_checked(Field field, items)
cdef set_item(Record builder, Field field, index, value)
cpdef int replace(Record builder, Field field, index, stored) except -1
cdef list _at_least(list items, c.Index place)
cdef item_builder(Record builder, Field field, index)
cdef builder_at(Record builder, list items, c.Index place)
cdef add_builder(Record builder, Field field, index)

cdef _key(Field field, key)
cdef contains(Record record, Field field, key)
cdef get_or_default(Record record, Field field, key, default)
cdef get_or_throw(Record record, Field field, key)
cdef put(Record builder, Field field, key, value)
