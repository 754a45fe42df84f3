cimport cython

from jproto._core cimport tags
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c
from jproto._wire cimport codes

cdef c.Long _UNKNOWN_ORDER
cdef c.Bytes _RANKS
cdef Layout NO_FIELDS, _SET_ITEM

@cython.final
cdef class Level:
    cdef Layout layout
    cdef c.Index at, end, resume, room, missing
    cdef c.Long closing, order, oneofs, map_tag
    cdef set keys

@cython.final
cdef class Scanner:
    cdef c.Bytes data
    cdef object extensions
    cdef bint verifying, complete, has_maps
    cdef c.Index untidy_at, fault, pos, depth
    cdef list levels

    cdef int run(self, Layout layout, c.Index start, c.Index end, c.Index room) except -1
    cdef faulty_fields(self)
    cdef failure(self, c.Index at, error)
    cdef varint_failure(self, c.Index at, c.Index outcome)
    cdef inline void untidy(self, c.Index at) noexcept
    cdef inline Level enter(self, Layout layout, c.Index at, c.Index end, c.Index room)
    cdef inline Level leave(self, Level level)
    cdef inline Level fields(self, Level level)
    cdef c.Index tag_end(self, Layout layout, c.Index at, c.Index end) except -1
    cdef inline int place(self, Level level, Field field, c.Long tag, c.Index at) except -1
    cdef inline c.Index varint(self, Field field, c.Index at, c.Index pos, c.Index end) except -1
    cdef inline c.Index fixed(self, bint implicit, c.Long wire_type, c.Index at, c.Index pos, c.Index end) except -1
    cdef inline c.Index size(self, c.Index at, c.Index pos, c.Index end) except? -1
    cdef inline c.Index content_end(self, c.Long size, c.Index at, c.Index end, bint nests) except -1
    cdef inline c.Index string(self, Field field, c.Index at, c.Index pos, c.Index end) except -1
    cdef c.Index packed(self, Level level, Field field, c.Index at, c.Index pos) except -1
    cdef inline Level child(self, Level level, Field field, c.Index at, c.Index pos)
    cdef int note_key(self, Level level, c.Index at, c.Index end) except -1
    cdef int place_unknown(self, Level level, c.Long tag, c.Index at) except -1
    cdef c.Index unknown(self, Level level, c.Long tag, c.Index at, c.Index pos) except -1
    cdef Level unknown_group(self, Level level, c.Long tag, c.Index at)
    cdef Level set_item(self, Level level, c.Index at)

cdef bint _fits(Field field, c.Bytes data, c.Index pos, c.Index end) noexcept
cdef Field find(Layout layout, c.Long tag, extensions)
cdef Field find_item(Layout layout, c.Long number, extensions)
cdef Scanner new_scanner(bytes data, extensions, bint verifying)
cdef bint is_sorted(bytes unknown) except -1
