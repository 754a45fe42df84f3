from jproto._core cimport accessors, storage
from jproto._core cimport cell as cells
from jproto._cpp cimport handles
from jproto._core.cell cimport Cell
from jproto._cpp.handles cimport Handle
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c

cdef object _BYTE_POINTER

cdef class MapHandle(Handle):
    cdef public Field _field

cdef class IteratorHandle(Handle):
    cdef public Field _field
    cdef public list _keys

cdef stored_text(value)
cdef _stored(Field half, value)
cdef dict _entries(Cell cell, Field field)
cdef _shown(Cell cell, Field field, key, value)
cdef _iterator(MapHandle owner, list keys)
cpdef of(Cell cell, Field field)
cdef _current(IteratorHandle iterator)
