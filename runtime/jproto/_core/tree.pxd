from jproto._core cimport storage
from jproto._core.record cimport Record
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c

cdef c.Index DEEPEST

cdef children_in(Field field, value)
cpdef list children(Record message)
cdef list bottom_up(Record root, is_done)
