"""Finds in jproto's classes what `java_side` listed, and names what is missing."""

import importlib
import inspect
import json
import tempfile
import typing
from functools import cache

from protoc_gen_jproto._python.identifiers import escaped_package
from support.cache import ROOT
from support.generate import run_python

_ABSENT = object()


def missing_in(classes, *import_roots):
    """`missing`, in a new interpreter, since sets of bindings may share packages."""
    with tempfile.NamedTemporaryFile("w") as listing:
        json.dump(classes, listing)
        listing.flush()
        code = (
            "import json, pathlib, surface.python_side as side\n"
            f"classes = json.loads(pathlib.Path({listing.name!r}).read_text())\n"
            "print(json.dumps(side.missing(classes)))"
        )
        return json.loads(run_python(code, *import_roots, ROOT / "tests"))


def missing(classes):
    """Such as `Outer.Inner`, `Outer.Inner.CONSTANT` and `Outer.Inner.method/2`."""
    return sorted(
        gap
        for described in classes
        for gap in _fewest_gaps(described, top_level(described), "")
    )


def _spellings(name):
    """A name that Python forbids, or that another has taken, gets underscores."""
    spellings = [name + "_" * count for count in range(6)]
    return [spelling for spelling in spellings if spelling != "__init__"]


def _members(owner, name):
    found = (getattr(owner, spelling, _ABSENT) for spelling in _spellings(name))
    return [member for member in found if member is not _ABSENT]


def top_level(described):
    package = escaped_package(described["package"])
    for name in _spellings(described["name"]):
        path = f"{package}.{name}".lstrip(".")
        try:
            module = importlib.import_module(path)
        except ModuleNotFoundError as error:
            if not f"{path}.".startswith(f"{error.name}."):
                raise
        else:
            yield getattr(
                importlib.import_module(package) if package else module, name, None
            )


def _fewest_gaps(described, candidates, scope):
    name = scope + described["name"]
    classes = (c for c in candidates if isinstance(c, type))
    return min(
        (list(_gaps(described, c, name)) for c in classes), key=len, default=[name]
    )


def _gaps(described, cls, name):
    of_instances = {signature.partition("/")[0] for signature in described["methods"]}
    for kind in ("methods", "statics"):
        for signature in described[kind]:
            method, _, arity = signature.partition("/")
            if not any(
                _takes(
                    cls, spelling, int(arity), kind == "statics", method in of_instances
                )
                for spelling in _spellings(method)[:2]
            ):
                yield f"{name}.{signature}"
    for arity in set(described["constructors"]):
        if not accepts(cls.__init__, arity + 1):
            yield f"{name}.new/{arity}"
    for constant, value in described["constants"].items():
        if not any(_is(member, value) for member in _members(cls, constant)):
            yield f"{name}.{constant}"
    for nested in described["nested"]:
        yield from _fewest_gaps(nested, _members(cls, nested["name"]), f"{name}.")


def _is(member, value):
    if value == "":
        return not inspect.isroutine(member)
    if isinstance(value, int):
        return member == value
    if value.startswith("enum "):
        return value == f"enum {member}"
    return hasattr(member, "isRepeated") and value == f"extension {member.getNumber()}"


def _takes(cls, name, arity, is_static, is_shared):
    owner = next((base for base in cls.__mro__ if name in vars(base)), None)
    if owner is None:
        return False
    member = vars(owner)[name]
    if isinstance(member, staticmethod | classmethod):
        return accepts(member.__func__, arity + isinstance(member, classmethod))
    if inspect.isfunction(member):
        if is_static:
            # Only where Java gives one name to a static and an instance method.
            return is_shared and accepts(getattr(cls, name), arity)
        return accepts(member, arity + 1)
    # Something that serves both the class and its instances, or a built-in method.
    return callable(getattr(cls, name))


@cache
def accepts(function, count):
    """A function with overloads must declare the one in question."""
    declared = typing.get_overloads(function) if inspect.isfunction(function) else ()
    for form in declared or [function]:
        try:
            inspect.signature(getattr(form, "__func__", form)).bind(*range(count))
        except TypeError:
            continue
        return True
    return False
