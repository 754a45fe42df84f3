cimport cython

from jproto._core cimport accessors, storage
from jproto._core.record cimport Record
from jproto._layout.layout cimport Field
from jproto._native cimport c

cdef class Builders:
    cdef Record _builder
    cdef list _items

@cython.final
cdef class Cursor:
    cdef Builders view
    cdef c.Index place, end

cdef object _BUILDER_LIST, _NOTHING

cdef of(Record builder, Field field)
