"""A class with its members, in Java's order."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import dropwhile

from protoc_gen_jproto._port.decide.lookup import is_object_method
from protoc_gen_jproto._port.decide.origins import python_name
from protoc_gen_jproto._port.model import CLASSES, NOTHING, Node, Symbol
from protoc_gen_jproto._port.read.auto_value import PREFIX, UNKNOWN_MARK
from protoc_gen_jproto._port.write.class_names import class_name
from protoc_gen_jproto._port.write.code import Lines, indented, literal
from protoc_gen_jproto._port.write.context import Context
from protoc_gen_jproto._port.write.declarations import constructors, fields, tests
from protoc_gen_jproto._port.write.declarations.bases import bases_of
from protoc_gen_jproto._port.write.declarations.methods import method
from protoc_gen_jproto._port.write.declarations.protocols import special_methods
from protoc_gen_jproto._port.write.declarations.records import implied_methods
from protoc_gen_jproto._port.write.scopes import Function
from protoc_gen_jproto._port.write.todos import Unported


def local_class(cx: Context, node: Node) -> Lines:
    cls = node.symbol
    base = cls.parents[-1].simple_name if cls.parents else ""
    held = node.parent.parent.symbol
    wanted = held.name if held.kind == "ENUM_CONSTANT" else f"Anonymous{base}"
    return class_definition(
        cx, node, cx.declare(cls, python_name(cls.name or wanted)), []
    )


def class_definition(
    cx: Context, node: Node, name: str, docstring: Sequence[str]
) -> Lines:
    cls = node.symbol
    refusal: Lines = []
    head = _part(cx, node, lambda: [*_head(cx, node, name, refusal), "    pass"])[:-1]
    body = [*docstring, *refusal]
    if cls.kind != "ANNOTATION_TYPE":
        body += _members(cx, node)
        if cls.kind == "RECORD":
            body += _member(cx, node, partial(implied_methods, cx, cls))
        for write in (special_methods, tests.test_hooks):
            body += ["", *_member(cx, node, partial(write, cx, cls))]
    return [*head, *indented(list(dropwhile(lambda line: not line, body)))]


def _head(cx: Context, node: Node, name: str, refusal: Lines) -> Lines:
    """Adds to `refusal` what keeps a class that cannot work from having objects."""
    cls = node.symbol
    bases = bases_of(cx, cls)
    for clash in cx.plan.names.clashes(cls):
        bases.needed = Unported(f"two inherited methods are both named {clash}")
    problems = filter(None, (bases.needed, *bases.absent))
    lines = [line for each in problems for line in cx.todos.note(each, node)]
    if bases.needed:
        refusal.append(f"__new__ = {cx.todos.raising(bases.needed, 'unported_field')}")
        cx.used.add(cx.imports.helper("unported_field"))
    if cls in cx.nesting.lifted:
        own = python_name(cls.name)
        given = [class_name(cx, cls.home), *[literal(own).text] * (own != name)]
        lines.append(f"@{cx.helper('nested_in', *given)}")
    if cls.name.startswith(PREFIX) and node.start >= cx.unit.written:
        lines.append(f"@{cx.imports.helper('frozen')}")
    listed = f"({', '.join(bases.names)})" if bases.names else ""
    return [*lines, *tests.decorators(cx, cls), f"class {name}{listed}:"]


def _part(cx: Context, node: Node, write: Callable[[], Lines]) -> Lines:
    """Lines whose locals are named together, unless they are inside a function."""
    cls = node.symbol if node.kind in CLASSES else node.parent.symbol
    if cls.is_in_function:
        return write()
    cx.begin_member(cls)
    try:
        return cx.finish_member(write())
    except (SyntaxError, RecursionError, MemoryError) as error:
        if node.kind in CLASSES:
            raise
        problem = Unported(
            f"Python cannot compile its port: {getattr(error, 'msg', 'it is nested too deeply')}"
        )
        name = cx.plan.names.of(node.symbol)
        cx.begin_member(cls)
        stand_in = f"{name} = {cx.todos.raising(problem, 'unported_field')}"
        return cx.finish_member([*cx.todos.comment(problem, node), stand_in])


def _member(cx: Context, node: Node, write: Callable[[], Lines]) -> Lines:
    """`node` is the member, or its class if javac or the port supplies it."""
    cls = node.symbol if node.kind in CLASSES else node.parent.symbol
    if not cls.is_in_function:
        return _part(cx, node, write)
    with cx.inside(Function(cx.function, cls=cls, is_class_body=True)):
        return write()


def _members(cx: Context, node: Node) -> Lines:
    cls, source = node.symbol, cx.source
    written = [each for each in node.members if each.is_written]
    supplied: dict[int, list[Callable[[], Lines]]] = defaultdict(list)
    if statics := fields.static_initializers(cx, cls):
        write = partial(fields.static_initializer, cx, statics)
        supplied[_place_after(written, statics)].append(write)
    own = supplied[_place_after(written, fields.instance_initializers(cx, cls))]
    if constructors.shares_initializers(cx, cls):
        own.append(partial(constructors.shared_initializer, cx))
    for each in node.members:
        if each.body and not each.is_written:
            own.append(partial(_declaration, cx, each, []))
    lines: Lines = []
    end = node.start
    for position, each in enumerate((*written, NOTHING)):
        lines += (
            line for write in supplied[position] for line in _member(cx, node, write)
        )
        if each.symbol in cx.nesting.lifted:
            cx.lifted_after[each] = end
        elif each:
            is_documented = each.kind in (*CLASSES, "METHOD")
            docstring = source.javadoc(end, each) if is_documented else []
            lines += source.comments(end, each.start)
            lines += source.gap(each.start) if end <= each.start else []
            lines += _written(cx, each, docstring)
        end = max(end, each.end)
    return lines + source.comments(end, node.end)


def _place_after(members: Sequence[Node], initializers: Sequence[Node]) -> int:
    """Where the fields end that follow the last of `initializers`."""
    place = members.index(initializers[-1]) if initializers else 0
    while members[place:] and members[place].kind in ("VARIABLE", "BLOCK"):
        place += 1
    return place


def _written(cx: Context, node: Node, docstring: Sequence[str]) -> Lines:
    if node.kind in CLASSES:
        name = python_name(node.symbol.name)
        if not node.symbol.is_in_function:
            return class_definition(cx, node, name, docstring)
        with cx.inside(Function(cx.function, cls=node.symbol.home, is_class_body=True)):
            return class_definition(cx, node, name, docstring)
    if node.kind not in ("VARIABLE", "METHOD"):
        return []
    lines = _member(cx, node, partial(_declaration, cx, node, docstring))
    is_whole = node.kind == "METHOD" or not _is_initialized_elsewhere(cx, node.symbol)
    inside = cx.source.comments(node.start, node.end) if is_whole else []
    if lines and node.kind == "VARIABLE":
        lines[-1] += cx.source.trailing(node.end)
    return [*filter(None, inside), *lines]


def _is_initialized_elsewhere(cx: Context, field: Symbol) -> bool:
    is_late = not field.is_static or field in cx.plan.pending(field.home)
    return is_late and bool(field.declaration and field.declaration.initializer)


def _declaration(cx: Context, node: Node, docstring: Sequence[str]) -> Lines:
    symbol = node.symbol
    if node.kind == "VARIABLE":
        return [] if symbol.name == UNKNOWN_MARK else fields.field(cx, node)
    if symbol.kind == "CONSTRUCTOR":
        if constructors.is_inherited(cx, node):
            return []
        return constructors.constructor(cx, node, docstring)
    # Every object has these, and an interface's would hide them.
    if is_object_method(symbol) and not node.body:
        return []
    return method(cx, node, docstring)
