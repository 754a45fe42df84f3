from jproto._core cimport accessors, operations, storage
from jproto._core.record cimport Record
from jproto._core cimport cell as cells
from jproto._cpp cimport handles, map_handles
from jproto._core.cell cimport Cell
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c

cdef object _BYTE_POINTER

cdef class Operation:
    cdef readonly object on
    cdef readonly object inner

cpdef c.Index position(Cell cell, Field field, index) except -1
cpdef int vacate(Cell cell, Field field) except -1
cdef _has(Record record, Field field)
cdef _count(Record record, Field field)
cdef _clear(Record record, Field field)
cdef _case(Record record, Field field)
cdef _clear_oneof(Record record, Field field)

cdef _get(Record record, Field field)
cdef _set(Record record, Field field, value)
cdef _item(Record record, Field field, index)
cdef _set_item(Record record, Field field, index, value)
cdef _add(Record record, Field field, value)

cdef _contents(value, size)
cdef _string(Record record, Field field)
cdef _set_string(Record record, Field field, value, size)
cdef _string_item(Record record, Field field, index)
cdef _add_string(Record record, Field field, value, size)

cdef _child(Record record, Field field)
cdef _mutable_child(Record record, Field field)
cdef _child_item(Record record, Field field, index)
cdef _add_child(Record record, Field field)

cdef _map(Record record, Field field)
cdef _mutable_map(Record record, Field field)
