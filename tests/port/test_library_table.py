"""The table names only what exists, on both sides. programs/library has its results."""

import importlib
import keyword
import re

import pytest

from protoc_gen_jproto._port.library import CLASSES
from protoc_gen_jproto._port.rows import Row
from support import code_bases, porting, toolchain

REFERENCE = re.compile(r"@([\w.]+)(?::([\w.]+))?")
LISTER = """
import java.lang.reflect.*;
import java.util.*;

class Lister {
  static void show(String owner, String name, Class<?>[] types) {
    String[] names = Arrays.stream(types).map(Class::getSimpleName).toArray(String[]::new);
    for (String suffix : List.of("", "/" + names.length, "(" + String.join(",", names) + ")"))
      System.out.println(owner + " " + name + suffix);
  }

  public static void main(String[] names) throws Exception {
    for (String name : names) {
      Class<?> c = Class.forName(name.replaceAll("(\\\\.[A-Z]\\\\w*)\\\\.", "$1\\\\$"));
      for (Method m : c.getMethods()) show(name, m.getName(), m.getParameterTypes());
      for (Constructor<?> k : c.getConstructors()) show(name, "new", k.getParameterTypes());
      for (Field f : c.getFields()) System.out.println(name + " ." + f.getName());
    }
  }
}
"""


def resolved(reference):
    module, path = REFERENCE.fullmatch(reference).groups()
    if path is None:
        module, _, path = module.partition(".")
    found = importlib.import_module(module)
    for name in filter(None, path.split(".")):
        found = getattr(found, name)
    return found


def templates(row):
    yield from (row.python, row.annotation, row.instance, row.changed)
    yield from (row.passed, row.received)
    for member in row.members.values():
        if isinstance(member, Row):
            yield from (member.value, member.statement, member.present, member.iterated)
        elif isinstance(member, str):
            yield member


def test_every_name_in_a_template_exists():
    texts = {text for row in CLASSES.values() for text in templates(row) if text}
    references = {match[0] for text in texts for match in REFERENCE.finditer(text)}
    assert len(references) > 300
    for reference in references - {"@sys.stdin.buffer"}:  # pytest replaces it.
        resolved(reference)


def test_every_member_that_keeps_its_name_exists():
    missing = []
    for name, row in CLASSES.items():
        for key in row.same.split() if row.python else ():
            member = re.match(r"\.?(\w+)", key)[1]
            member += "_" * keyword.iskeyword(member)
            if member != "new" and not hasattr(resolved(row.python), member):
                missing.append((name, key))
    assert missing == []


@pytest.mark.toolchain
def test_every_key_is_a_member_in_java(tmp_path):
    (tmp_path / "Lister.java").write_text(LISTER)
    jars = [*porting.libraries(), *code_bases.classpath("grpc-interop-testing")]
    jars.append(toolchain.maven("com.squareup.okhttp:okhttp:2.7.5"))
    options = ["-Xmx1g", "-cp", porting.joined(jars)]
    listed = toolchain.run("java", *options, tmp_path / "Lister.java", *CLASSES)
    in_java = {tuple(line.split()) for line in listed.splitlines()}
    keys = {
        (name, key)
        for name, row in CLASSES.items()
        for key in (*row.members, *row.same.split())
    }
    # Related classes share a list of keys, of which each may have only a part.
    shared = {(name.rpartition(".")[0], key) for name, key in keys & in_java}
    unknown = [(n, k) for n, k in keys if (n.rpartition(".")[0], k) not in shared]
    assert not [(n, k) for n, k in unknown if not n.endswith(("Exception", "Error"))]
