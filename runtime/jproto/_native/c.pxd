ctypedef Py_ssize_t Index
ctypedef long long Long
ctypedef double Double
ctypedef bint Flag
ctypedef const unsigned char *Bytes

cdef enum:
    COMPILED = 1
    TRUNCATED = -1

cdef extern from "jproto/_native/c.h":
    Long fixed32 "jp_fixed32"(Bytes data, Index pos)
    Long fixed64 "jp_fixed64"(Bytes data, Index pos)
    Index varint_end "jp_varint_end"(Bytes data, Index pos, Index end)
    Long varint "jp_varint"(Bytes data, Index pos, Index end)
    Index count_varints "jp_count_varints"(Bytes data, Index pos, Index end)
    Flag is_utf8 "jp_is_utf8"(Bytes data, Index pos, Index end)
    object text "jp_text"(Bytes data, Index pos, Index end)

    Long int32 "jp_int32"(Long value)
    Long uint32 "jp_uint32"(Long value)
    Long mix "jp_mix"(Long code, Long value)
    Long zigzag "jp_zigzag"(Long value)
    Long unzigzag "jp_unzigzag"(Long value)
    Double double_of "jp_double_of"(Long bits)
    Long double_bits "jp_double_bits"(Double value)
    Double float_of "jp_float_of"(Long bits)
    Long float_bits "jp_float_bits"(Double value)
    Flag fits "jp_fits"(object number, int bits)

    Index varint_size "jp_varint_size"(Long value)
    object new_output "jp_new_output"(Index size)
    Index put_varint "jp_put_varint"(object output, Index pos, Long value)
    Index put_fixed "jp_put_fixed"(object output, Index pos, Long value, int size)
    Index put_bytes "jp_put_bytes"(object output, Index pos, Bytes data, Index start, Index end)
    Index text_size "jp_text_size"(object text)
    Index put_text "jp_put_text"(object output, Index pos, object text, Index size)
    bytes finished "Py_NewRef"(object output)

    object allocate "jp_allocate"(object cls, object base)
    tuple new_slots "jp_new_slots"(Index size)
    tuple copy_slots "jp_copy_slots"(tuple slots)
    void put "jp_put"(tuple slots, Index index, object value)
    object frozen "jp_frozen"(object cls, object items)
    tuple as_tuple "Py_NewRef"(object items)
