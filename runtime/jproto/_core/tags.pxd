from jproto._native cimport c
from jproto._wire cimport codes

cdef c.Index value_end(c.Bytes data, c.Index pos, c.Index end, c.Long wire_type) noexcept
cdef c.Index group_end(c.Bytes data, c.Index pos, c.Index end) noexcept
cdef tuple set_item(c.Bytes data, c.Index pos, c.Index end)
