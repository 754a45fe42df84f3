"""Comments, defaults and file names stay text, whatever they hold."""

import ast
import json
import re

import black
import pytest

from protoc_gen_jproto._errors import GeneratorError
from support import generate
from support.in_process import outputs

TEXTS = [
    '"""; raise SystemExit(1); """',
    '\'\'\' """" \\"""',
    "ends with a backslash \\",
    'ends with a quote "',
    '"starts with a quote',
    r"C:\users\N{x}\x \u12 \8",
    "{{ 1 + 1 }} {% raw %} {0} %s",
    "# coding: latin-1 # type: ignore # fmt: off",
    "é 漢 😀 \u202e \u2028 \x85 \x1b[0m \x01\x02 \ue028 \ufeff.",
    "def long(a, b) -> c: " + "if x or (y, z) " * 9 + "end",
]


def schema(comment, default):
    note = "".join(f"// {line}\n" for line in comment.split("\n"))
    literal = "".join(f"\\{byte:03o}" for byte in default.encode())
    return f"""syntax = "proto2"; package p; option java_generic_services = true;
        {note} message M {{
            {note} optional string text = 1 [default = "{literal}"];
            optional bytes data = 2 [default = "{literal}", json_name = "{literal}"];
            {note} oneof choice {{ int32 one = 3; }}
            extensions 9;
        }}
        {note} enum E {{\n{note} V = 0; }}
        extend M {{\n{note} optional string more = 9 [default = "{literal}"]; }}
        {note} service S {{\n{note} rpc Call(M) returns (M); }}"""


def split(code):
    """The docstrings of a module, and its code without them or the descriptor."""
    tree, docstrings = ast.parse(code), []
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            docstrings.append(node.value.value)
            node.value.value = ""
        elif isinstance(node, ast.Constant) and isinstance(node.value, bytes):
            node.value = b""
    return docstrings, ast.dump(tree)


@pytest.mark.parametrize("text", TEXTS)
def test_comments_and_defaults_change_only_docstrings(text):
    code = outputs({"a.proto": schema(text, text)})["p/A.py"]
    docstrings, rest = split(code)
    plain_docstrings, plain = split(outputs({"a.proto": schema("¶", "d")})["p/A.py"])
    assert rest == plain
    assert sum(doc.startswith(text) for doc in docstrings) == sum(
        doc.startswith("¶") for doc in plain_docstrings
    )
    assert black.format_str(code, mode=black.Mode()) == code


@pytest.mark.parametrize(
    "comment", ["", " ", "a\n\n\n  b\n", "   a\nb", "\ta\n\t\tb\f", "a\rb\r", "a\\\n b"]
)
def test_odd_spacing_in_a_comment_is_tidied_as_black_would(comment):
    code = outputs({"a.proto": schema(comment, "d")})["p/A.py"]
    assert black.format_str(code, mode=black.Mode()) == code


def test_defaults_keep_their_values(run):
    text = "\n".join(TEXTS) + "\r\0"
    code = """if True:
        import json
        from p.A import M, more
        m = M.getDefaultInstance()
        print(json.dumps([m.getText(), m.getData().toStringUtf8(), m.getExtension(more)]))
        """
    sources = {"a.proto": re.sub(r', json_name = ".*"', "", schema("", text))}
    assert json.loads(run(sources, code)) == [text] * 3


@pytest.mark.parametrize(
    ("name", "outer"),
    [
        ('a""" + x + """.proto', "AX"),
        ("quote'd {{name}} #1.proto", "QuoteDName1"),
        ("line\nbreak.proto", "LineBreak"),
        ("café/naïve.proto", "NaVe"),
        ("3d.proto", "_3D"),
        ("漢.proto", "_"),
        ("none.proto", "None_"),
        ("no-extension", "NoExtension"),
    ],
)
def test_a_file_name_is_text(run, name, outer):
    code = f"from p import {outer}; print(ascii({outer}.getDescriptor().getName()))"
    assert run({name: 'syntax = "proto3"; package p;'}, code) == f"{name!a}\n"


def test_a_comment_in_latin_1_is_read(tmp_path):
    (tmp_path / "a.proto").write_bytes(b'syntax = "proto3";\n// caf\xe9\nmessage M {}')
    out = generate.generate(tmp_path, tmp_path / "out")
    code = "from A import M; print(ascii(M.__doc__.split()[0]))"
    assert generate.run_python(code, out) == "'caf\\xe9'\n"


@pytest.mark.parametrize("option", ["java_package", "java_outer_classname"])
@pytest.mark.parametrize("value", ["../x", "a; import os", "a b", "a.", r"a\nb"])
def test_an_option_that_is_not_a_name_is_refused(option, value):
    with pytest.raises(
        GeneratorError, match="^a.proto: .* is not a (package|class) name"
    ):
        outputs({"a.proto": f'syntax = "proto3"; option {option} = "{value}";'})
