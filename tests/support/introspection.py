"""Looks at methods as `help()` and `typing.get_type_hints` do."""

import contextlib
import importlib
import inspect
import re
import typing


def modules_in(root, skipped=()):
    for path in sorted(root.rglob("*.py")):
        name = ".".join(path.relative_to(root).with_suffix("").parts)
        if not name.startswith(skipped):
            yield importlib.import_module(name.removesuffix(".__init__"))


def methods_in(modules, is_ours):
    """Each public function or method that `modules` lead to, with its name.

    Classes count if they are named, nested, inherited, or in a method's type hints.
    """
    waiting = [
        (name, getattr(module, name))
        for module in modules
        for name in getattr(module, "__all__", None) or vars(module).copy()
        if not name.startswith("_")
    ]
    seen = {}
    while waiting:
        name, found = waiting.pop()
        found = getattr(found, "__func__", found)
        if id(found) in seen or not is_ours(getattr(found, "__module__", None) or ""):
            continue
        seen[id(found)] = found
        if isinstance(found, type):
            waiting += (("", base) for base in found.__bases__)
            for member in filter(_is_public, vars(found).copy()):
                with contextlib.suppress(AttributeError):
                    path = f"{found.__qualname__}.{member}"
                    waiting.append((path, getattr(found, member)))
        elif inspect.isroutine(found):
            yield name, found
            with contextlib.suppress(Exception):  # `faults` reports it.
                hint = typing.get_type_hints(found).get("return")
                waiting += (("", cls) for cls in _classes_in(hint))


def _is_public(name):
    # A named tuple's `__new__` has the standard library's own faulty annotations.
    return not name.startswith("_") or (name.endswith("__") and name != "__new__")


def _classes_in(hint):
    if isinstance(cls := typing.get_origin(hint) or hint, type):
        yield cls
    for argument in typing.get_args(hint):
        yield from _classes_in(argument)


def faults(name, method):
    """What is wrong with the type hints of `method`, or with its help."""
    overloads = [getattr(f, "__func__", f) for f in typing.get_overloads(method)]
    for function in (method, *overloads):
        try:
            typing.get_type_hints(function)
        except Exception as error:
            yield f"{name}: {error!r}"
    forms = set(map(_parameters, overloads))
    if len(forms) > 1:
        yield from (f"{name}: lacks {form}" for form in forms - _documented(method))
    if overloads and {"first", "second"} & set(_parameters(method)):
        yield f"{name}: has a parameter without a real name"


def _parameters(function):
    names = inspect.signature(function).parameters
    return tuple(name for name in names if name not in ("self", "cls"))


def _documented(method):
    section = (inspect.getdoc(method) or "").partition("Overloads:")[2]
    calls = re.findall(r"(?m)^ +\w+\((.*)\)", re.sub(r"\[.*?\]", "", section))
    names = (
        re.findall(r"(?:^|, )\*?(\w+)", c.replace("...", "arguments")) for c in calls
    )
    return {tuple(name for name in form if name != "cls") for form in names}
