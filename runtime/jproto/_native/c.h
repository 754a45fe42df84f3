/* The primitives of c.py, which says what each one does. */
#ifndef JPROTO_C_H
#define JPROTO_C_H
#include <Python.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define JP_HIGH_BITS 0x8080808080808080u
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
  if (pos < end && data[pos] < 0x80) return pos + 1;
#ifdef __GNUC__
  uint64_t stops = end - pos >= 8 ? ~jp_load64(data + pos) & JP_HIGH_BITS : 0;
  if (stops) return pos + (__builtin_ctzll(stops) + 1) / 8;
#endif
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
static inline Py_ssize_t jp_ascii_end(jp_bytes data, Py_ssize_t pos, Py_ssize_t end) {
  /* The last eight bytes overlap those before, which spares ASCII the loop over bytes. */
  for (; end - pos >= 8 && !(jp_load64(data + pos) & JP_HIGH_BITS); pos += 8)
    if (end - pos <= 16 && !(jp_load64(data + end - 8) & JP_HIGH_BITS)) return end;
  while (pos < end && data[pos] < 0x80) pos++;
  return pos;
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

typedef union { int64_t bits; double value; } jp_double;
typedef union { int32_t bits; float value; } jp_float;
#define jp_double_of(given) ((jp_double){.bits = (given)}.value)
#define jp_double_bits(given) ((jp_double){.value = (given)}.bits)
#define jp_float_of(given) ((jp_float){.bits = (int32_t)(given)}.value)
#define jp_float_bits(given) ((jp_float){.value = (given)}.bits)

static inline int64_t jp_long_of(PyObject *value) {
  int overflow = 1;
  long long number = PyLong_CheckExact(value) ? PyLong_AsLongLongAndOverflow(value, &overflow) : 0;
  return overflow ? INT64_MIN : number;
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
#define jp_new_row(cls, size) jp_untracked(((PyTypeObject *)(cls))->tp_alloc((PyTypeObject *)(cls), size))
#define jp_weak(target) jp_untracked(PyWeakref_NewRef(target, NULL))
#define jp_put_item(row, index, item) PyTuple_SET_ITEM(row, index, Py_NewRef(item))
#define jp_finished_row(cls, row) Py_NewRef(row)
#define jp_as_tuple(items) (PyTuple_Check(items) ? Py_NewRef(items) : PySequence_Tuple(items))
static inline PyObject *jp_pair(PyObject *cls, PyObject *last, PyObject *first, PyObject *second) {
  PyObject *row = last != Py_None && Py_REFCNT(last) == 1 ? Py_NewRef(last) : jp_new_row(cls, 2);
  if (row) Py_XSETREF(PySequence_Fast_ITEMS(row)[0], Py_NewRef(first));
  if (row) Py_XSETREF(PySequence_Fast_ITEMS(row)[1], Py_NewRef(second));
  return row;
}
static inline PyObject *jp_frozen(PyObject *cls, PyObject *items) {
  Py_ssize_t size = PyList_GET_SIZE(items);
  PyObject *row = jp_new_row(cls, size);
  if (row && PyList_GET_SIZE(items) != size) { /* Allocating can run the collector, and so any code. */
    Py_DECREF(row);
    return PyObject_CallOneArg(cls, items);
  }
  while (row && size--) jp_put_item(row, size, PyList_GET_ITEM(items, size));
  return row;
}

/* A slot is 0 for None, an object's address, or an odd word that holds a number. */
typedef struct { PyObject_VAR_HEAD int64_t words[1]; } jp_slots;
#define JP_WORDS(slots) ((jp_slots *)(slots))->words
#define JP_OBJECT(word) ((PyObject *)(uintptr_t)((word) & (((word) & 1) - 1))) /* NULL if odd */

static void jp_free_slots(PyObject *slots) {
  /* Past some depth the rest of a chain waits in a list, linked through `ob_type`. */
  static int depth;
  static PyObject *waiting;
  if (depth > 32) {
    Py_SET_TYPE(slots, (PyTypeObject *)waiting);
    waiting = slots;
    return;
  }
  for (depth++; slots; slots = depth == 1 ? waiting : NULL) {
    if (slots == waiting) waiting = (PyObject *)Py_TYPE(slots);
    for (Py_ssize_t i = ((PyVarObject *)slots)->ob_size; i--;) Py_XDECREF(JP_OBJECT(JP_WORDS(slots)[i]));
    PyObject_Free(slots);
  }
  depth--;
}
static inline PyObject *jp_new_slots(Py_ssize_t size) {
  static PyTypeObject type = {PyVarObject_HEAD_INIT(NULL, 0) "jproto.Slots", offsetof(jp_slots, words), 8, jp_free_slots};
  PyObject *slots;
  if (!(type.tp_flags & Py_TPFLAGS_READY) && PyType_Ready(&type) < 0) return NULL;
  if ((slots = (PyObject *)PyObject_NewVar(jp_slots, &type, size))) memset(JP_WORDS(slots), 0, 8 * size);
  return slots;
}
static inline PyObject *jp_copy_slots(PyObject *slots) {
  PyObject *copy = jp_new_slots(Py_SIZE(slots));
  for (Py_ssize_t i = copy ? Py_SIZE(slots) : 0; i--;) {
    int64_t word = JP_WORDS(copy)[i] = JP_WORDS(slots)[i];
    Py_XINCREF(JP_OBJECT(word));
  }
  return copy;
}
#define jp_has(slots, index) (JP_WORDS(slots)[index] != 0)
static inline PyObject *jp_get(PyObject *slots, Py_ssize_t index) {
  int64_t word = JP_WORDS(slots)[index];
  return word & 1 ? PyLong_FromLongLong(word >> 1) : Py_NewRef(word ? JP_OBJECT(word) : Py_None);
}
static inline int64_t jp_get_number(PyObject *slots, Py_ssize_t index) {
  int64_t word = JP_WORDS(slots)[index];
  return word & 1 ? word >> 1 : PyLong_AsLongLong(JP_OBJECT(word));
}
static inline int jp_put_word(PyObject *slots, Py_ssize_t index, int64_t word) {
  int64_t old = JP_WORDS(slots)[index];
  JP_WORDS(slots)[index] = word;
  Py_XDECREF(JP_OBJECT(old));
  return 0;
}
#define jp_put(slots, index, value) jp_put_word(slots, index, (value) == Py_None ? 0 : (uintptr_t)Py_NewRef(value))
static inline int jp_put_number(PyObject *slots, Py_ssize_t index, int64_t number) {
  int64_t word = (int64_t)((uint64_t)number << 1 | 1);
  if (word >> 1 != number && !(word = (uintptr_t)PyLong_FromLongLong(number))) return -1;
  return jp_put_word(slots, index, word);
}

/* A record, as record.pxd declares it. */
typedef struct { PyObject_HEAD PyObject *weak_references, *references[6]; int32_t plain[6]; } jp_record;
static PyObject *jp_spare_records[32];
static int jp_spare_count;

static void jp_free_record(PyObject *self) {
  PyTypeObject *type = Py_TYPE(self);
  PyObject_GC_UnTrack(self);
  if (((jp_record *)self)->weak_references) PyObject_ClearWeakRefs(self);
  for (int i = 0; i < 6; i++) Py_XDECREF(((jp_record *)self)->references[i]);
  if (jp_spare_count < 32) jp_spare_records[jp_spare_count++] = self;
  else PyObject_GC_Del(self);
  Py_DECREF(type);
}
static inline PyObject *jp_new_record(PyObject *cls, PyObject *base) {
  PyTypeObject *type = (PyTypeObject *)cls;
  PyObject *self;
  if (type->tp_dealloc != jp_free_record) {
    if (type->tp_basicsize != sizeof(jp_record) || type->tp_dictoffset || type->tp_finalize ||
        type->tp_weaklistoffset != offsetof(jp_record, weak_references))
      return jp_allocate(cls, base);
    type->tp_dealloc = jp_free_record;
  }
  self = jp_spare_count ? PyObject_Init(jp_spare_records[--jp_spare_count], type) : PyObject_GC_New(PyObject, type);
  if (!self) return NULL;
  memset(self + 1, 0, sizeof(jp_record) - sizeof(PyObject));
  for (int i = 0; i < 6; i++) ((jp_record *)self)->references[i] = Py_NewRef(Py_None);
  return self;
}
#endif
