from jproto._core cimport cast, tags, tree
from jproto._core.record cimport Record, Source
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c
from jproto._wire cimport codes

cdef c.Index _NO, _MOST_PROBES
cdef c.Bytes _RANKS

cdef bint accepts(Source source, Layout layout, c.Index start, c.Index end, c.Index room) except -1
cdef bint is_tidy(Record message) except -1
cdef bint is_sorted(bytes unknown) except -1
cdef c.Index _refuse(c.Index at) noexcept
cdef c.Index _message(Source source, Layout layout, c.Index pos, c.Index end, c.Long closing, c.Index room) except -2
cdef c.Index _varint(c.Bytes data, c.Index pos, c.Index end) noexcept
cdef c.Index _number(Field field, c.Bytes data, c.Index pos, c.Index end) except -2
cdef c.Index _content_end(c.Bytes data, c.Index pos, c.Index start, c.Index end) noexcept
cdef c.Index _value(Source source, Field field, c.Index pos, c.Index end, c.Index room) except -2
cdef c.Index _packed(Field field, c.Bytes data, c.Index pos, c.Index end) except -2
cdef c.Index _entries(Source source, Field field, c.Index first, c.Index end, c.Index room) except -2
cdef bint _keys_differ(c.Bytes data, c.Index pos, c.Index end, c.Index count) except -1
cdef c.Index _unknown(c.Bytes data, c.Index pos, c.Index end, Layout layout, extensions) except -2
