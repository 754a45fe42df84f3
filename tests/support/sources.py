"""The syntax trees of the runtime and the generator, for tests of their structure."""

import ast
from functools import cache
from typing import NamedTuple

from support.cache import ROOT


@cache
def modules(folder):
    """The tree of each module under `folder`, by its dotted name."""
    found = {}
    for path in sorted((ROOT / folder).rglob("*.py")):
        name = ".".join(path.relative_to(ROOT / folder).with_suffix("").parts)
        found[name.removesuffix(".__init__")] = ast.parse(path.read_bytes())
    return found


def parsed(texts):
    """Like `modules`, for a dict from dotted name to source."""
    return {name: ast.parse(text) for name, text in texts.items()}


class Import(NamedTuple):
    importer: str
    module: str
    in_function: bool
    for_typing: bool


def imports(trees):
    """Every import statement, and every `import_module` of a literal name."""

    def visit(importer, node, in_function, for_typing):
        for module in _imported_by(node, trees):
            yield Import(importer, module, in_function, for_typing)
        in_function |= isinstance(node, ast.FunctionDef | ast.Lambda)
        for child in ast.iter_child_nodes(node):
            guarded = _is_typing_guard(node) and child in node.body
            yield from visit(importer, child, in_function, for_typing or guarded)

    return [i for name, tree in trees.items() for i in visit(name, tree, False, False)]


def _is_typing_guard(node):
    return (
        isinstance(node, ast.If)
        and ast.unparse(node.test).rpartition(".")[2] == "TYPE_CHECKING"
    )


def _imported_by(node, trees):
    match node:
        case ast.Import(names):
            return [alias.name for alias in names]
        case ast.ImportFrom(module, names):
            members = [f"{module}.{alias.name}" for alias in names]
            return [member if member in trees else module for member in members]
        case ast.Call(
            ast.Name("import_module") | ast.Attribute(_, "import_module"),
            [ast.Constant(module)],
        ):
            return [module]
    return []
