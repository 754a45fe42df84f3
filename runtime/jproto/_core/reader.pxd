from jproto._core cimport building, cast, required, runs, scalars, storage, tags, tidy
from jproto._core.record cimport Record, Run, Source
from jproto._core.scanner cimport Scanner
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c
from jproto._wire cimport codes

cdef class Input(Source):
    cdef set faulty, set_items
    cdef c.Index start, valid_end

    cdef int check(self, Layout layout, c.Index room) except -1
    cdef int scan(self, Layout layout, c.Index room) except -1
    cdef int fill(self, Record builder, c.Index start, c.Index end, bint is_new) except -1

cpdef parse(Layout layout, bytes data, extensions, c.Index room)
cpdef int merge(Record builder, bytes data, extensions, c.Index room) except -1
cpdef c.Index stop_of(Layout layout, bytes data, extensions, c.Index room) except -2
cdef bint _is_foreign(Field field, value) except -1
cdef list _set_extensions(Record builder)
cdef Input _valid_part(item)
cdef Input _new_input(bytes data, extensions)

cdef int _level(Input source, pending, Record builder, c.Index pos, c.Index end) except -1
cdef int _salvage(Input source, pending, Record builder, Field field, c.Index pos, c.Index end) except -1
cdef int _scalar(Input source, Record builder, Field field, c.Index pos, c.Index end) except -1
cdef int _add(Record builder, Field field, value) except -1
cdef int _items(Input source, Record builder, Field field, c.Index pos, c.Index end) except -1
cdef int _packed(Input source, Record builder, Field field, c.Index at, c.Index pos, c.Index end) except -1
cdef c.Index _repeated(Input source, Record builder, Field field, c.Index at, c.Index end, c.Index stop) except -1
cdef int _extend(Input source, Record builder, Field field, c.Index at, c.Index end, c.Index count) except -1
cdef int _child(Input source, pending, Record builder, Field field, c.Index start, c.Index end) except -1
cdef Record _merged(Input source, pending, Record parent, Field field, old, c.Index start, c.Index end)
cdef int _entry(Input source, pending, Record builder, Field field, c.Index start, c.Index end) except -1
cdef c.Index _unknown(Input source, pending, Record builder, c.Long tag, c.Index at, c.Index pos, c.Index stop) except -1
cdef int _set_item(Input source, pending, Record builder, c.Index pos, c.Index end) except -1
cdef int _set_message(Input source, pending, Record builder, c.Long number, c.Index pos, c.Index end) except -1
cdef c.Index _strays(Input source, pending, Record builder, c.Index pos, c.Index end, bint until_whole) except -1
cdef int _keep(Record builder, piece) except -1
cdef int _defer(Input source, pending, Record builder, Field field, c.Index start, c.Index end) except -1
