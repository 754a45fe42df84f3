"""Gives JPype's classes jproto's calling conventions. Only spelling changes, never a result.

Arguments go through `arguments`. Results come back as plain numbers, bytes and lists, and
one Java object is always one Python object, so that `is` means Java's `==`.
"""

import functools
import keyword
import sys
import types

import _jpype
import jpype
from jpype import JClass

from support.oracle import arguments

_PRUNE_EVERY = 50_000
_adapted = set()
_known = {}


def load(name):
    """The Java class with the binary name `name`."""
    return _adapt(JClass(name))


def to_python(value):
    if value is None or isinstance(value, bool | str):
        return value
    if isinstance(value, int):
        return bool(value) if isinstance(value, jpype.java.lang.Boolean) else int(value)
    if isinstance(value, float):
        return float(value)
    if not arguments.is_java(value):
        return value
    if isinstance(value, jpype.JArray):
        is_bytes = isinstance(value, jpype.JByte[:])
        return bytes(value) if is_bytes else [to_python(item) for item in value]
    if isinstance(value, JClass("java.nio.ByteBuffer")):
        data = jpype.JByte[value.remaining()]
        value.duplicate().get(data)
        return bytes(data)
    _adapt(type(value))
    return _canonical(value)


def _canonical(value):
    if len(_known) % _PRUNE_EVERY == _PRUNE_EVERY - 1:
        _forget_unused()
    peers = _known.setdefault(JClass("java.lang.System").identityHashCode(value), [])
    for peer in peers:
        if JClass("oracle.Values").same(peer, value):
            return peer
    peers.append(value)
    return value


def _forget_unused():
    for code, peers in list(_known.items()):
        # Two references: the list's and the argument's.
        if len(peers) == 1 and sys.getrefcount(peers[0]) == 2:
            del _known[code]


def _adapt(cls):
    for base in cls.__mro__:
        if base not in _adapted and hasattr(base, "class_"):
            _adapted.add(base)
            if _is_adaptable(base):
                _adapt_members(base)
    return cls


def _is_adaptable(cls):
    # JPype itself relies on the rest of the JDK.
    name = cls.class_.getName()
    return name.startswith("java.util.") or not name.startswith(
        ("java.", "jdk.", "sun.", "org.jpype.")
    )


def _adapt_members(cls):
    for name, member in list(vars(cls).items()):
        if isinstance(member, _jpype._JMethod):
            member = _Method(member, name)
        elif isinstance(member, _jpype._JField) and name != "class_":
            member = _Field(member)
        elif isinstance(member, JClass):
            member = _Nested(member)
        else:
            continue
        cls._customize(name, member)
        # JPype escapes two former keywords, and does not escape nested classes.
        if name in ("print_", "exec_"):
            cls._customize(name[:-1], member)
        elif keyword.iskeyword(name):
            cls._customize(f"{name}_", member)
    for interface, python_type in (("List", list), ("Set", set), ("Map", dict)):
        if issubclass(cls, JClass(f"java.util.{interface}")):
            _compare_with(cls, python_type)


def _compare_with(cls, python_type):
    def equal(self, other):
        if arguments.is_java(other):
            return self.equals(other)
        if python_type is dict:
            return {e.getKey(): e.getValue() for e in self.entrySet()} == other
        return python_type(self) == (list(other) if type(other) is tuple else other)

    cls._customize("__eq__", equal)
    cls._customize("__ne__", lambda self, other: not equal(self, other))


class _Nested:
    def __init__(self, cls):
        self._cls = cls

    def __get__(self, instance, owner):
        return _adapt(self._cls)


class _Field:
    def __init__(self, field):
        self._field = field

    def __get__(self, instance, owner):
        try:
            return to_python(self._field.__get__(instance, owner))
        except AttributeError:
            return self._field


class _Method:
    def __init__(self, method, name):
        self._method = method
        self._name = name

    def __get__(self, instance, owner):
        if instance is None:
            return lambda *values: self._call_on_class(owner, values)
        return lambda *values: self._call(owner, instance, values)

    def _call_on_class(self, owner, values):
        if _has_static(owner, self._name) or not values:
            return self._call(owner, None, values)
        # A method reference such as `Leaf::getA`.
        return getattr(values[0], self._name)(*values[1:])

    def _call(self, owner, instance, values):
        values = [_callback(v) if _is_function(v) else v for v in values]
        converted = arguments.convert_all(owner, instance, self._name, values)
        method = self._method
        if instance is not None:
            method = method.__get__(instance, owner)
        try:
            return to_python(method(*converted))
        except jpype.JException as error:
            _adapt(type(error))
            raise
        finally:
            for value, array in zip(values, converted, strict=True):
                if isinstance(value, bytearray):
                    value[:] = bytes(array)


@functools.cache
def _has_static(owner, name):
    is_static = JClass("java.lang.reflect.Modifier").isStatic
    return any(
        method.getName() in (name, name.removesuffix("_"))
        and is_static(method.getModifiers())
        for method in owner.class_.getMethods()
    )


def _is_function(value):
    return isinstance(
        value,
        types.FunctionType
        | types.MethodType
        | types.BuiltinFunctionType
        | types.MethodDescriptorType,
    )


def _callback(function):
    return lambda *values: arguments.convert(function(*map(to_python, values)))
