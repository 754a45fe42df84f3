"""Rewrites the functions of `scenarios` as C++, with the helpers of cpp/driver.cc."""

import ast

_TAKE_POINTERS = ("Swap", "set_allocated_", "New", "ToString")


def functions(source):
    return [n for n in ast.parse(source).body if isinstance(n, ast.FunctionDef)]


def run(source, name, namespace, show):
    """Run a scenario in Python. As in C++, each value is shown before the next is made."""
    (function,) = (function for function in functions(source) if function.name == name)
    variables = dict(namespace)
    for node in function.body:
        match node:
            case ast.Expr(ast.Call(ast.Name("show"), values)):
                for value in values:
                    show(eval(ast.unparse(value), variables))
            case _:
                exec(ast.unparse(node), variables)


def to_cpp(source):
    """The body of a C++ function that runs every scenario."""
    lines = []
    for function in functions(source):
        lines += [f'std::cout << "scenario {function.name}\\n";', "{"]
        lines += (f"  {line};" for node in function.body for line in _statements(node))
        lines.append("}")
    return "\n".join(lines)


def _statements(node):
    match node:
        case ast.Assign([ast.Name(name)], value):
            return [f"auto {name} = {_expression(value)}"]
        case ast.Expr(ast.Call(ast.Name("show"), values)):
            return [f"Show({_expression(value)})" for value in values]
        case ast.Expr(value):
            return [_expression(value)]
    raise NotImplementedError(ast.unparse(node))


def _expression(node):
    match node:
        case ast.Constant(value):
            return _literal(value)
        case ast.UnaryOp(ast.USub(), operand):
            return f"-{_expression(operand)}"
        case ast.Name(name):
            return name
        case ast.Compare(left, [ast.Is()], [ast.Constant(None)]):
            return f"({_expression(left)} == nullptr)"
        case ast.Attribute(ast.Name(cls), constant):
            return f"int({cls}::{constant})"
        case ast.Call(ast.Name(name), arguments):
            call = f"{name}({_arguments(name, arguments)})"
            return call if "_" in name else f"(new {call})"
        case ast.Call(ast.Attribute(ast.Name(cls), name), []) if cls[0].isupper():
            return f"{cls}::{name}()"
        case ast.Call(ast.Attribute(target, "get"), [key]):
            return f"Ref({_expression(target)})[{_expression(key)}]"
        case ast.Call(ast.Attribute(target, "put"), [key, value]):
            entry = f"Ref({_expression(target)})[{_expression(key)}]"
            return f"{entry} = Ref({_expression(value)})"
        case ast.Call(ast.Attribute(target, name), arguments):
            return f"Ref({_expression(target)}).{name}({_arguments(name, arguments)})"
    raise NotImplementedError(ast.unparse(node))


def _arguments(name, nodes):
    form = "{}" if any(part in name for part in _TAKE_POINTERS) else "Ref({})"
    return ", ".join(form.format(_expression(node)) for node in nodes)


def _literal(value):
    if isinstance(value, str | bytes):
        data = value.encode() if isinstance(value, str) else value
        escaped = "".join(f"\\{byte:03o}" for byte in data)
        return f'std::string("{escaped}", {len(data)})'
    return "nullptr" if value is None else repr(value).lower()
