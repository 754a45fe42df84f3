/* The primitives of c.py, which says what each one does. */
#ifndef JPROTO_C_H
#define JPROTO_C_H
#include <Python.h>
#include <stdint.h>
#include <string.h>

#define JP_HIGH_BITS 0x8080808080808080u
#define JP_FLOAT_EXPONENT 0x7F800000u
#define JP_FLOAT_FRACTION 0x007FFFFFu
typedef const unsigned char *jp_bytes;

/* Reading */

static inline uint32_t jp_load32(jp_bytes p) {
  return p[0] | (uint32_t)p[1] << 8 | (uint32_t)p[2] << 16 | (uint32_t)p[3] << 24;
}
static inline uint64_t jp_load64(jp_bytes p) {
  return jp_load32(p) | (uint64_t)jp_load32(p + 4) << 32;
}
#define jp_fixed32(data, pos) ((int32_t)jp_load32((data) + (pos)))
#define jp_fixed64(data, pos) ((int64_t)jp_load64((data) + (pos)))

static inline Py_ssize_t jp_varint_end(jp_bytes data, Py_ssize_t pos, Py_ssize_t end) {
  Py_ssize_t last = end - pos > 10 ? pos + 10 : end, start = pos;
  while (pos < last)
    if (data[pos++] < 0x80) return pos;
  return pos - start == 10 ? -2 : -1;
}
static inline int64_t jp_varint(jp_bytes data, Py_ssize_t pos, Py_ssize_t end) {
  uint64_t value = data[--end];
  while (end > pos) value = value << 7 | (data[--end] & 0x7F);
  return (int64_t)value;
}
static inline Py_ssize_t jp_count_varints(jp_bytes data, Py_ssize_t pos, Py_ssize_t end) {
  Py_ssize_t count = 0;
  for (; end - pos >= 8; pos += 8)
    count += ((~jp_load64(data + pos) & JP_HIGH_BITS) >> 7) * 0x0101010101010101u >> 56;
  for (; pos < end; pos++) count += data[pos] < 0x80;
  return count;
}
static inline Py_ssize_t jp_ascii_end(jp_bytes data, Py_ssize_t pos, Py_ssize_t end) {
  while (end - pos >= 8 && !(jp_load64(data + pos) & JP_HIGH_BITS)) pos += 8;
  while (pos < end && data[pos] < 0x80) pos++;
  return pos;
}
static inline int jp_is_utf8(jp_bytes data, Py_ssize_t pos, Py_ssize_t end) {
  while ((pos = jp_ascii_end(data, pos, end)) < end) {
    unsigned lead = data[pos++];
    int more = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    /* The second byte rules out long forms, surrogates and what is past U+10FFFF. */
    unsigned low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    unsigned high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    if (lead < 0xC2 || lead > 0xF4 || end - pos < more) return 0;
    for (; more--; pos++, low = 0x80, high = 0xBF)
      if (data[pos] < low || data[pos] > high) return 0;
  }
  return 1;
}
static inline PyObject *jp_text(jp_bytes data, Py_ssize_t pos, Py_ssize_t end) {
  PyObject *text;
  if (end - pos < 2 || jp_ascii_end(data, pos, end) < end)
    return PyUnicode_DecodeUTF8((const char *)data + pos, end - pos, NULL);
  if ((text = PyUnicode_New(end - pos, 127)))
    memcpy(PyUnicode_1BYTE_DATA(text), data + pos, end - pos);
  return text;
}

/* Numbers */

#define jp_int32(value) ((int32_t)(uint32_t)(value))
#define jp_uint32(value) ((int64_t)(uint32_t)(value))
#define jp_mix(code, value) jp_int32((uint32_t)(code) * 31u + (uint32_t)(value))
static inline int64_t jp_zigzag(int64_t value) {
  return (int64_t)((uint64_t)value << 1 ^ (value < 0 ? UINT64_MAX : 0));
}
static inline int64_t jp_unzigzag(int64_t value) {
  return (int64_t)((uint64_t)value >> 1) ^ -(value & 1);
}
static inline double jp_double_of(int64_t bits) {
  double value;
  memcpy(&value, &bits, 8);
  return value;
}
static inline int64_t jp_double_bits(double value) {
  int64_t bits;
  memcpy(&bits, &value, 8);
  return bits;
}
static inline double jp_float_of(int64_t signed_bits) {
  uint32_t bits = (uint32_t)signed_bits;
  float value;
  if ((bits & JP_FLOAT_EXPONENT) == JP_FLOAT_EXPONENT)
    return jp_double_of((int64_t)((uint64_t)(bits >> 31) << 63 | (uint64_t)0x7FF << 52 |
                                  (uint64_t)(bits & JP_FLOAT_FRACTION) << 29));
  memcpy(&value, &bits, 4);
  return value;
}
static inline int64_t jp_float_bits(double value) {
  uint64_t wide = (uint64_t)jp_double_bits(value);
  uint32_t bits, fraction = (uint32_t)(wide >> 29) & JP_FLOAT_FRACTION;
  float narrow = (float)value;
  if (value != value && fraction)
    return jp_int32((uint32_t)(wide >> 63) << 31 | JP_FLOAT_EXPONENT | fraction);
  memcpy(&bits, &narrow, 4);
  return jp_int32(bits);
}
static inline int jp_fits(PyObject *number, int bits) {
  int overflow;
  long long value = PyLong_AsLongLongAndOverflow(number, &overflow);
  return !overflow && (bits == 64 || value == jp_int32(value));
}

/* Writing */

static inline Py_ssize_t jp_varint_size(int64_t value) {
#ifdef __GNUC__
  return (640 - 9 * __builtin_clzll((uint64_t)value | 1)) >> 6;
#else
  Py_ssize_t size = 1;
  for (uint64_t rest = (uint64_t)value >> 7; rest; rest >>= 7) size++;
  return size;
#endif
}
#define jp_new_output(size) PyBytes_FromStringAndSize(NULL, size)
#define JP_AT(output, pos) ((unsigned char *)PyBytes_AS_STRING(output) + (pos))
#define JP_ROOM(output, pos) (PyBytes_GET_SIZE(output) - (pos))

static inline Py_ssize_t jp_put_varint(PyObject *output, Py_ssize_t pos, int64_t value) {
  uint64_t rest = (uint64_t)value;
  unsigned char *start, *p;
  if (JP_ROOM(output, pos) < 10 && JP_ROOM(output, pos) < jp_varint_size(value))
    return pos + jp_varint_size(value);
  for (p = start = JP_AT(output, pos); rest > 0x7F; rest >>= 7) *p++ = rest | 0x80;
  *p = (unsigned char)rest;
  return pos + (p - start) + 1;
}
static inline Py_ssize_t jp_put_fixed(PyObject *output, Py_ssize_t pos, int64_t value, int size) {
  if (JP_ROOM(output, pos) >= size) {
    unsigned char *p = JP_AT(output, pos);
    for (int i = 0; i < size; i++) p[i] = (unsigned char)((uint64_t)value >> 8 * i);
  }
  return pos + size;
}
static inline Py_ssize_t jp_put_bytes(PyObject *output, Py_ssize_t pos, jp_bytes data,
                                      Py_ssize_t start, Py_ssize_t end) {
  if (JP_ROOM(output, pos) >= end - start) memcpy(JP_AT(output, pos), data + start, end - start);
  return pos + end - start;
}
static inline Py_ssize_t jp_text_size(PyObject *text) {
  Py_ssize_t size;
  if (!PyUnicode_CheckExact(text)) return -1;
  if (PyUnicode_IS_COMPACT_ASCII(text)) return PyUnicode_GET_LENGTH(text);
  if (PyUnicode_AsUTF8AndSize(text, &size)) return size;
  PyErr_Clear();
  return -1;
}
static inline Py_ssize_t jp_put_text(PyObject *output, Py_ssize_t pos, PyObject *text, Py_ssize_t size) {
  /* jp_text_size has left the UTF-8 with the string. */
  const void *data = PyUnicode_IS_COMPACT_ASCII(text) ? PyUnicode_DATA(text) : (const void *)PyUnicode_AsUTF8(text);
  return jp_put_bytes(output, pos, (jp_bytes)data, 0, size);
}

/* Objects that the collector does not track */

static inline PyObject *jp_untracked(PyObject *object) {
  if (object && PyType_IS_GC(Py_TYPE(object))) PyObject_GC_UnTrack(object);
  return object;
}
static inline PyObject *jp_allocate(PyObject *cls, PyObject *base) {
  static PyObject *no_arguments;
  if (!no_arguments && !(no_arguments = PyTuple_New(0))) return NULL;
  return jp_untracked(((PyTypeObject *)base)->tp_new((PyTypeObject *)cls, no_arguments, NULL));
}
static inline PyObject *jp_filled(PyObject *row, PyObject *const *items, int step) {
  for (Py_ssize_t i = 0, size = row ? PyTuple_GET_SIZE(row) : 0; i < size; i++, items += step)
    PyTuple_SET_ITEM(row, i, Py_NewRef(*items));
  return jp_untracked(row);
}
static inline PyObject *jp_new_slots(Py_ssize_t size) {
  PyObject *none = Py_None;
  return jp_filled(PyTuple_New(size), &none, 0);
}
static inline PyObject *jp_copy_slots(PyObject *slots) {
  return jp_filled(PyTuple_New(PyTuple_GET_SIZE(slots)), PySequence_Fast_ITEMS(slots), 1);
}
static inline void jp_put(PyObject *slots, Py_ssize_t index, PyObject *value) {
  PyObject *old = PyTuple_GET_ITEM(slots, index);
  PyTuple_SET_ITEM(slots, index, Py_NewRef(value));
  Py_DECREF(old);
}
static inline PyObject *jp_frozen(PyObject *cls, PyObject *items) {
  Py_ssize_t size = Py_SIZE(items);
  PyObject *row = ((PyTypeObject *)cls)->tp_alloc((PyTypeObject *)cls, size);
  if (!row) return NULL;
  if (Py_SIZE(items) == size) return jp_filled(row, PySequence_Fast_ITEMS(items), 1);
  Py_DECREF(row); /* Allocating ran the collector, and so any code. */
  return PyObject_CallOneArg(cls, items);
}
#endif
