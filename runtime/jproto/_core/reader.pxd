cimport cython

from jproto._core cimport building, cast, runs, scalars, scanner, storage, tags
from jproto._core.record cimport Record, Run, Source
from jproto._core.scanner cimport Scanner
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c
from jproto._wire cimport codes

cdef c.Index _LONG_LIST

cdef class Input(Source):
    cdef object extensions
    cdef set faulty
    cdef c.Index untidy_at, valid_end

    cdef int check(self, Layout layout, c.Index room) except -1
    cdef int fill(self, Record builder, c.Index start, c.Index end) except -1

@cython.final
cdef class Reader:
    cdef Input source
    cdef c.Bytes data
    cdef list pending

    cdef int level(self, Record builder, c.Index pos, c.Index end) except -1
    cdef int salvage(self, Record builder, Field field, c.Index pos, c.Index end) except -1
    cdef inline int scalar(self, Record builder, Field field, c.Index pos, c.Index end) except -1
    cdef int items(self, Record builder, Field field, c.Index pos, c.Index end) except -1
    cdef int packed(self, Record builder, Field field, c.Index at, c.Index pos, c.Index end) except -1
    cdef c.Index repeated(self, Record builder, Field field, c.Index at, c.Index end, c.Index stop) except -1
    cdef int extend(self, Record builder, Field field, c.Index at, c.Index end, c.Index count) except -1
    cdef int child(self, Record builder, Field field, c.Index start, c.Index end) except -1
    cdef Record merged(self, Record parent, Field field, old, c.Index start, c.Index end)
    cdef int entry(self, Record builder, Field field, c.Index start, c.Index end) except -1
    cdef int unknown(self, Record builder, c.Long tag, c.Index at, c.Index pos, c.Index end) except -1
    cdef int set_item(self, Record builder, c.Index pos, c.Index end) except -1
    cdef int keep(self, Record builder, piece) except -1

cpdef parse(Layout layout, bytes data, extensions, c.Index room)
cpdef int merge(Record builder, bytes data, extensions, c.Index room) except -1
cdef bint _is_foreign(Field field, value) except -1
cdef Input _new_input(bytes data, extensions)
