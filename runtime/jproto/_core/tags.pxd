from jproto._core cimport cast
from jproto._core.record cimport Source
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c
from jproto._wire cimport codes

cdef c.Index _NOTE_EVERY

cdef c.Index known_group_end(Source source, c.Index pos, c.Index end) except -1
cdef c.Index value_end(c.Bytes data, c.Index pos, c.Index end, c.Long wire_type) noexcept
cdef c.Index group_end(c.Bytes data, c.Index pos, c.Index end) noexcept
cdef tuple set_item(c.Bytes data, c.Index pos, c.Index end, bint first)
cdef Field find(Layout layout, c.Long tag, extensions)
cdef Field find_item(Layout layout, c.Long number, extensions)
