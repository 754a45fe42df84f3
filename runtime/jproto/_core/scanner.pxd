cimport cython

from jproto._core cimport tags, tidy
from jproto._core.record cimport Source
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c
from jproto._wire cimport codes

cdef Layout _UNKNOWN_GROUP, _SET_ITEM
cdef c.Long _LARGEST_CPP_SIZE

@cython.final
cdef class Level:
    cdef Layout layout
    cdef c.Index at, end, resume, room, missing
    cdef c.Long closing, last
    cdef bint is_item

@cython.final
cdef class Scanner:
    cdef Source source
    cdef c.Bytes data
    cdef bint complete, like_cpp
    cdef c.Index fault, pos, depth
    cdef list levels
    cdef set items

    cdef int run(self, Layout layout, c.Index start, c.Index end, c.Index room) except -1
    cdef faulty_fields(self)
    cdef failure(self, c.Index at, error)
    cdef Level enter(self, Layout layout, c.Index at, c.Index end, c.Index room)
    cdef Level leave(self, Level level)
    cdef Level fields(self, Level level)
    cdef c.Long varint(self, c.Index at, c.Index end) except? 0
    cdef c.Long tag(self, Level level) except 0
    cdef c.Long size(self, c.Index at, c.Index end) except? 0
    cdef c.Index content_end(self, c.Long size, c.Index at, c.Index end, bint nests) except -1
    cdef int value(self, c.Long wire_type, bint is_text, c.Index at, c.Index end) except -1
    cdef int packed(self, Field field, c.Index at, c.Index end) except -1
    cdef Level child(self, Level level, Field field, c.Index at)
    cdef Level group(self, Layout layout, c.Long tag, c.Index at, c.Index end, c.Index room)
    cdef Level unknown_group(self, Level level, c.Long tag, c.Index at)
    cdef Level open_item(self, Level level, c.Index at)
    cdef Level set_item(self, Level level, c.Index at)
