from jproto._core.record cimport Record
from jproto._layout.layout cimport Field

ctypedef object (*Nullary)(Record, Field)
ctypedef object (*Unary)(Record, Field, object)
ctypedef object (*Binary)(Record, Field, object, object)

cdef extern from "jproto/_core/method.h":
    object accessor "jp_accessor"(
        object declared, object first_class, object second_class, object field, object through, object absent,
        Py_ssize_t least, Py_ssize_t most, Nullary nullary, Unary unary, Binary binary)
