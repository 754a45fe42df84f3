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
    Index _ascii_end "jp_ascii_end"(Bytes data, Index pos, Index end)
    object text "jp_text"(Bytes data, Index pos, Index end)

    const Long NO_LONG "INT64_MIN"
    Long long_of "jp_long_of"(object value)
    Double double_of "jp_double_of"(Long bits)
    Long double_bits "jp_double_bits"(Double value)
    Double _float_of "jp_float_of"(unsigned int bits)
    int _float_bits "jp_float_bits"(float value)

    Index varint_size "jp_varint_size"(Long value)
    object new_output "jp_new_output"(Index size)
    Index put_varint "jp_put_varint"(object output, Index pos, Long value)
    Index put_fixed "jp_put_fixed"(object output, Index pos, Long value, int size)
    Index put_bytes "jp_put_bytes"(object output, Index pos, Bytes data, Index start, Index end)
    Index text_size "jp_text_size"(object text)
    Index put_text "jp_put_text"(object output, Index pos, object text, Index size)
    bytes finished "Py_NewRef"(object output)

    object allocate "jp_allocate"(object cls, object base)
    object new_record "jp_new_record"(object cls, object base)

    object new_row "jp_new_row"(object cls, Index size)
    void put_item "jp_put_item"(object row, Index index, object item)
    object finished_row "jp_finished_row"(object cls, object row)
    object frozen "jp_frozen"(object cls, list items)
    int _append "PyList_Append"(object items, object item) except -1
    object pair "jp_pair"(object cls, object last, object first, object second)
    void untrack "jp_untracked"(object container)
    object weak "jp_weak"(object target)
    tuple as_tuple "jp_as_tuple"(object items)

    object new_slots "jp_new_slots"(Index size)
    object copy_slots "jp_copy_slots"(object slots)
    Flag has "jp_has"(object slots, Index index)
    object get "jp_get"(object slots, Index index)
    Long get_number "jp_get_number"(object slots, Index index)
    void put "jp_put"(object slots, Index index, object value)
    int put_number "jp_put_number"(object slots, Index index, Long number) except -1

cdef inline listed(cls, row):
    cdef tuple items = as_tuple(row)
    # A call costs more than a few appends, but allocates only once.
    if len(items) > 8:
        made = cls(items)
        untrack(made)
        return made
    made = new_row(cls, 0)
    for item in items:
        _append(made, item)
    return made

# Arithmetic that wraps, which Python's does not.

ctypedef unsigned long long _Bits

cdef inline Long int32(Long value) noexcept:
    return <int><unsigned int>value

cdef inline Long uint32(Long value) noexcept:
    return <unsigned int>value

cdef inline Long mix(Long code, Long value) noexcept:
    return int32(<_Bits>code * 31 + <_Bits>value)

cdef inline Long zigzag(Long value) noexcept:
    return <_Bits>value << 1 ^ <_Bits>(value >> 63)

cdef inline Long unzigzag(Long value) noexcept:
    return <Long>(<_Bits>value >> 1) ^ -(value & 1)

cdef inline Double float_of(Long bits) noexcept:
    if bits & 0x7F800000 != 0x7F800000:
        return _float_of(bits)
    return double_of(<_Bits>(bits >> 31) << 63 | <_Bits>0x7FF << 52 | (bits & 0x7FFFFF) << 29)

cdef inline Long float_bits(Double value) noexcept:
    cdef Long wide = double_bits(value)
    if value != value and wide >> 29 & 0x7FFFFF:
        return int32(<_Bits>wide >> 63 << 31 | 0x7F800000 | wide >> 29 & 0x7FFFFF)
    return _float_bits(<float>value)

cdef inline Long hash_bytes(Bytes data, Index pos, Index end) noexcept:
    cdef _Bits code = 0
    while pos < end:
        code = (code + data[pos] + 1) * 0x9E3779B97F4A7C15ULL
        code ^= code >> 32
        pos += 1
    return code >> 2

cdef inline Index count_varints(Bytes data, Index pos, Index end) noexcept:
    cdef Index count = 0, at
    for at in range(pos, end):
        count += data[at] < 0x80
    return count

cdef inline Flag is_utf8(Bytes data, Index pos, Index end) noexcept:
    cdef int lead, more, low, high
    while True:
        pos = _ascii_end(data, pos, end)
        if pos == end:
            return True
        lead = data[pos]
        more = 1 if lead < 0xE0 else 2 if lead < 0xF0 else 3
        # The second byte rules out long forms, surrogates and what is past U+10FFFF.
        low = 0xA0 if lead == 0xE0 else 0x90 if lead == 0xF0 else 0x80
        high = 0x9F if lead == 0xED else 0x8F if lead == 0xF4 else 0xBF
        if not 0xC2 <= lead <= 0xF4 or end - pos <= more:
            return False
        for pos in range(pos + 1, pos + more + 1):
            if not low <= data[pos] <= high:
                return False
            low, high = 0x80, 0xBF
        pos += 1
