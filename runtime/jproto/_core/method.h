/* The accessor of method.py: a method descriptor that calls the core with no frame. */
#include <Python.h>
#include <stddef.h>

typedef PyObject *(*jp_nullary)(PyObject *, PyObject *);
typedef PyObject *(*jp_unary)(PyObject *, PyObject *, PyObject *);
typedef PyObject *(*jp_binary)(PyObject *, PyObject *, PyObject *, PyObject *);

typedef struct {
  PyObject_HEAD
  vectorcallfunc call;
  void (*run)(void);
  Py_ssize_t least, most;
  PyObject *classes[2], *field, *absent, *declared;
  int indirect;
} jp_method;

static PyObject *jp_method_call(PyObject *callable, PyObject *const *args, size_t flagged, PyObject *names) {
  jp_method *self = (jp_method *)callable;
  Py_ssize_t count = PyVectorcall_NARGS(flagged) - 1;
  PyObject *target, *first, *result;
  if (names || count < self->least || count > self->most ||
      ((PyObject *)Py_TYPE(args[0]) != self->classes[0] && (PyObject *)Py_TYPE(args[0]) != self->classes[1]))
    return PyObject_Vectorcall(self->declared, args, flagged, names);
  target = Py_NewRef(self->indirect ? *(PyObject **)(args[0] + 1) : args[0]);
  first = count ? args[1] : self->absent;
  result = self->most == 0   ? ((jp_nullary)self->run)(target, self->field)
           : self->most == 1 ? ((jp_unary)self->run)(target, self->field, first)
                             : ((jp_binary)self->run)(target, self->field, first, count > 1 ? args[2] : self->absent);
  Py_DECREF(target);
  return result;
}

static PyObject *jp_method_get(PyObject *self, PyObject *instance, PyObject *owner) {
  return instance && instance != Py_None ? PyMethod_New(self, instance) : Py_NewRef(self);
}

/* In all else it is the declared function: its name, signature and doc. */
static PyObject *jp_method_getattr(PyObject *self, PyObject *name) {
  PyObject *declared = ((jp_method *)self)->declared;
  if (!PyUnicode_CompareWithASCIIString(name, "__wrapped__")) return Py_NewRef(declared);
  if (!PyUnicode_CompareWithASCIIString(name, "__reduce_ex__") ||
      !PyUnicode_CompareWithASCIIString(name, "__reduce__") ||
      !PyUnicode_CompareWithASCIIString(name, "__get__"))
    return PyObject_GenericGetAttr(self, name);
  return PyObject_GetAttr(declared, name);
}

static PyObject *jp_method_doc(PyObject *self, void *unused) {
  return PyObject_GetAttrString(((jp_method *)self)->declared, "__doc__");
}

static PyObject *jp_method_reduce(PyObject *self, PyObject *unused) {
  return PyObject_GetAttrString(((jp_method *)self)->declared, "__qualname__");
}

static PyObject *jp_method_repr(PyObject *self) { return PyObject_Repr(((jp_method *)self)->declared); }

static int jp_method_traverse(PyObject *object, visitproc visit, void *arg) {
  jp_method *self = (jp_method *)object;
  Py_VISIT(self->classes[0]);
  Py_VISIT(self->classes[1]);
  Py_VISIT(self->field);
  Py_VISIT(self->declared);
  return 0;
}

static void jp_method_dealloc(PyObject *object) {
  jp_method *self = (jp_method *)object;
  PyObject_GC_UnTrack(object);
  Py_DECREF(self->classes[0]);
  Py_DECREF(self->classes[1]);
  Py_DECREF(self->field);
  Py_DECREF(self->absent);
  Py_DECREF(self->declared);
  PyObject_GC_Del(object);
}

static PyMethodDef jp_method_methods[] = {{"__reduce__", jp_method_reduce, METH_NOARGS, NULL}, {NULL}};
static PyGetSetDef jp_method_getset[] = {{"__doc__", jp_method_doc, NULL, NULL, NULL}, {NULL}};

static PyTypeObject jp_method_type = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "jproto.accessor",
    .tp_basicsize = sizeof(jp_method),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_HAVE_VECTORCALL | Py_TPFLAGS_METHOD_DESCRIPTOR,
    .tp_vectorcall_offset = offsetof(jp_method, call),
    .tp_call = PyVectorcall_Call,
    .tp_descr_get = jp_method_get,
    .tp_getattro = jp_method_getattr,
    .tp_repr = jp_method_repr,
    .tp_methods = jp_method_methods,
    .tp_getset = jp_method_getset,
    .tp_traverse = jp_method_traverse,
    .tp_dealloc = jp_method_dealloc,
};

static inline PyObject *jp_new_method(PyObject *declared, PyObject *first_class, PyObject *second_class, PyObject *field,
                               PyObject *through, PyObject *absent, Py_ssize_t least, Py_ssize_t most, void (*run)(void)) {
  jp_method *self;
  if (PyType_Ready(&jp_method_type) < 0 || !(self = PyObject_GC_New(jp_method, &jp_method_type))) return NULL;
  self->call = jp_method_call;
  self->run = run;
  self->indirect = through != Py_None;
  self->least = least;
  self->most = most;
  self->classes[0] = Py_NewRef(first_class);
  self->classes[1] = Py_NewRef(second_class);
  self->field = Py_NewRef(field);
  self->absent = Py_NewRef(absent);
  self->declared = Py_NewRef(declared);
  PyObject_GC_Track(self);
  return (PyObject *)self;
}

#define jp_accessor(declared, first, second, field, through, absent, least, most, nullary, unary, binary) \
  jp_new_method(declared, first, second, field, through, absent, least, most,                             \
                most == 0 ? (void (*)(void))nullary : most == 1 ? (void (*)(void))unary : (void (*)(void))binary)
