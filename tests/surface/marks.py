"""Compares jproto's deprecation marks with Java's.

Marks leave no trace at run time, so this runs in a new interpreter, where it puts a
decorator that takes notes in the place of the runtime's before anything is marked.
"""

import importlib.util
import inspect
import json
import sys
import tempfile
import typing
from pathlib import Path

from support.cache import ROOT
from support.generate import run_python
from surface import python_side

_marked = set()


def mismatches(classes, *import_roots):
    """The members that only Java deprecates, and those that only jproto does."""
    with tempfile.NamedTemporaryFile("w") as listing:
        json.dump(classes, listing)
        listing.flush()
        code = f"import surface.marks; surface.marks.report({listing.name!r})"
        return json.loads(run_python(code, *import_roots, ROOT / "tests"))


def report(listing):
    name, path = "jproto._deprecation", ROOT / "runtime/jproto/_deprecation.py"
    spec = importlib.util.spec_from_file_location(name, path)
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.deprecated = lambda advice: lambda thing: _marked.add(thing) or thing
    only_java, only_ours = [], []
    for described in json.loads(Path(listing).read_text()):
        cls = next(python_side.top_level(described), None)
        for member, in_java in _differing(described, cls, described["name"]):
            (only_java if in_java else only_ours).append(member)
    print(json.dumps([sorted(only_java), sorted(only_ours)]))


def _differing(described, cls, scope):
    """What jproto lacks altogether is for the other tests to find."""
    if not isinstance(cls, type):
        return
    for member, in_java in described["deprecated"].items():
        if _is_marked(cls, member) == (not in_java):
            yield f"{scope}.{member}".rstrip("."), in_java
    for nested in described["nested"]:
        name = nested["name"]
        yield from _differing(nested, getattr(cls, name, None), f"{scope}.{name}")


def _is_marked(cls, member):
    if not member:
        return cls in _marked
    name, _, arity = member.partition("/")
    owner = next((base for base in cls.__mro__ if name in vars(base)), None)
    if owner is None:
        return None
    found = vars(owner)[name]
    if not arity:
        annotation = inspect.get_annotations(owner).get(name, "")
        getter = getattr(type(found), "__get__", None)
        return "Deprecated[" in str(annotation) or getter in _marked
    function = getattr(found, "__func__", found)
    if not inspect.isfunction(function):
        return False
    count = int(arity) + (not isinstance(found, staticmethod))
    forms = [getattr(f, "__func__", f) for f in typing.get_overloads(function)]
    if not python_side.accepts(function, count):
        return None
    fitting = {form for form in forms if _binds(form, count)}
    return function in _marked or bool(fitting) and fitting <= _marked


def _binds(form, count):
    try:
        return bool(inspect.signature(form).bind(*range(count)))
    except TypeError:
        return False
