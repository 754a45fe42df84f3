from jproto._core cimport storage
from jproto._core.cell cimport Cell
from jproto._layout.layout cimport Layout
from jproto._native cimport c

cdef class Handle:
    # First, because the core's accessors look for it there.
    cdef public Cell _cell
    cdef public object _view
    cdef object __weakref__

cdef class BytesHandle(Handle):
    cdef public object _data

cpdef copy_of(cls, data)
cpdef pointer(Cell cell)
