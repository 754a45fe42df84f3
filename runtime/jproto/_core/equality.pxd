from jproto._core cimport cast, storage, tree
from jproto._core.record cimport Record
from jproto._layout.layout cimport Field, Layout
from jproto._native cimport c
from jproto._wire cimport codes

cpdef bint equal(Record first, Record second) except -1
cdef bint _same_input(Record first, Record second) except -1
cdef bint _same_level(Record first, Record second, list pending) except -1
cdef bint _same_field(Field field, left, right, list pending) except -1
cdef bint _same_value(Field field, left, right, list pending) except -1
cdef c.Long _bits(double value) noexcept
cdef c.Long _hash_level(Record message) except? -1
cdef c.Long _hash_field(Field field, value) except? -1
cdef c.Long _hash_value(Field field, value) except? -1
