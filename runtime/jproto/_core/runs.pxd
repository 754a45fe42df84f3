from jproto._core cimport scalars, storage
from jproto._core.record cimport Record, Run, Source
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c
from jproto._wire cimport codes

cdef c.Index _MARK_EVERY

cdef Record unread(Layout layout, Source source, c.Index start, c.Index end)
cdef c.Index _after_head(c.Bytes data, c.Index pos, c.Index end) noexcept
cdef c.Index _item_end(Field field, c.Bytes data, c.Index pos, c.Index end) noexcept
cdef c.Index count_packed(Field field, c.Bytes data, c.Index pos, c.Index end) noexcept
cdef read_list(Source source, Field field, c.Index pos, c.Index end, c.Index count)
cdef packed_item(Run run, c.Index index)
cdef c.Index _varint_at(Run run, c.Index index) except -1
cdef bytes _marks(Run run)
