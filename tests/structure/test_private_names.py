"""No package uses another's private names.

A package is a child of `jproto` or `protoc_gen_jproto`. Its own name and those of its
modules are not meant: they are private to the project as a whole.
"""

import ast
import importlib
from collections import defaultdict

import pytest

from support import sources

# Java's public names only re-export, or are generated.
OURS = {
    name: tree
    for name, tree in (
        sources.modules("runtime") | sources.modules("generator")
    ).items()
    if name.partition(".")[0] in ("jproto", "protoc_gen_jproto")
}
# Documented, despite their underscores: those of named tuples, and `os._exit`.
PUBLIC_IN_PYTHON = {"_asdict", "_exit", "_field_defaults", "_make", "_replace"}


def package_of(module):
    return ".".join(module.split(".")[:2])


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def members_defined(node):
    """The names that a class body binds, and those that its methods set on `self`."""
    for statement in node.body:
        match statement:
            case (
                ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name)
            ):
                yield name
            case ast.Assign() | ast.AnnAssign() | ast.If():
                for part in ast.walk(statement):
                    match part:
                        case ast.Name(name, ast.Store()) | ast.FunctionDef(name):
                            yield name
    for part in ast.walk(node):
        match part:
            case ast.Attribute(ast.Name("self" | "cls"), name, ast.Store()):
                yield name


def foreign_variables(function, imported):
    """Those whose `isinstance` tests, or else annotations, name only foreign classes."""
    annotated, tested = defaultdict(set), defaultdict(set)
    for node in ast.walk(function):
        match node:
            case ast.arg(name, cls) | ast.AnnAssign(ast.Name(name), cls) if cls:
                annotated[name].add(ast.unparse(cls).partition(".")[0])
            case ast.Call(ast.Name("isinstance"), [ast.Name(name), cls]):
                tested[name].add(ast.unparse(cls).partition(".")[0])
    return {name for name, known in (annotated | tested).items() if known <= imported}


def attributes(scope):
    for node in ast.walk(scope):
        match node:
            case ast.Attribute(owner, name) | ast.Call(
                ast.Name("getattr" | "hasattr" | "setattr"),
                [owner, ast.Constant(name), *_],
            ) if is_private(name):
                yield ast.unparse(owner), name


def names_used(module, tree, trees):
    """Each private name, and whether it is known to come from another package."""
    imported = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                path = f"{node.module}.{alias.name}"
                if package_of(path) != package_of(module):
                    if path not in trees and is_private(alias.name):
                        yield alias.name, True
                    if node.module != "typing":
                        imported.add(alias.asname or alias.name)
    for owner, name in attributes(tree):
        yield name, owner in imported
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
            foreign = foreign_variables(function, imported)
            yield from (
                (name, owner in foreign) for owner, name in attributes(function)
            )


def trespasses(trees):
    """Each module with each private name of another package that it uses."""
    defined = defaultdict(set)
    for module, tree in trees.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef | ast.Module):
                defined[package_of(module)].update(members_defined(node))
    return {
        (module, name)
        for module, tree in trees.items()
        for name, is_foreign in names_used(module, tree, trees)
        if name not in PUBLIC_IN_PYTHON
        and (is_foreign or name not in defined[package_of(module)])
    }


def test_a_package_uses_only_the_private_names_that_it_defines():
    assert trespasses(OURS) == set()


def test_a_subclass_shares_no_private_name_with_a_base_in_another_package():
    """Overriding such a name, or setting it, would pass for defining it."""
    members = {}
    for module, tree in OURS.items():
        for node in tree.body:
            if isinstance(node, ast.ClassDef):
                cls = getattr(importlib.import_module(module), node.name)
                used = {
                    part.attr
                    for part in ast.walk(node)
                    if isinstance(part, ast.Attribute)
                    and ast.unparse(part.value) in ("self", "cls", "super()")
                }
                names = filter(is_private, used.union(members_defined(node)))
                members[cls] = package_of(module), set(names)
    pairs = [
        (cls, base)
        for cls in members
        for base in cls.__mro__
        if base in members and members[base][0] != members[cls][0]
    ]
    shared = {(cls, base): members[cls][1] & members[base][1] for cls, base in pairs}
    assert shared
    assert {pair: names for pair, names in shared.items() if names} == {}


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("from top._b.m import _shared", "_shared"),
        ("from top._b import m\nm._shared()", "_shared"),
        ("def f(b): return b._theirs", "_theirs"),
        ("def f(b): b._theirs = 1", "_theirs"),
        ("def f(b): return getattr(b, '_theirs')", "_theirs"),
        ("class A(B):\n def f(self): return self._theirs", "_theirs"),
        ("from top._b.m import B\ndef f(b: B): return b._shared", "_shared"),
        ("from top._b import m\ndef f(b): isinstance(b, m.B) and b._shared", "_shared"),
        ("from top._a.n import _shared", None),
        ("from top import _b", None),
        ("def f(a): return a._shared, a._replace(), a.__class__", None),
    ],
)
def test_a_trespass_is_noticed(code, name):
    texts = {
        "top._a.m": code,
        "top._a.n": "def _shared(): pass",
        "top._b": "",
        "top._b.m": "def _shared(): pass\nclass B:\n _theirs = 0",
    }
    assert trespasses(sources.parsed(texts)) == (
        {("top._a.m", name)} if name else set()
    )
