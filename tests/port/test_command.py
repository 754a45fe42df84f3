"""`jproto port` as people run it. What the ports compute is in test_programs.py."""

import ast
import re

import black
import pytest

from support import porting, toolchain
from support.project import Project, schema

needs_jdk = pytest.mark.toolchain

HELLO = '''package com.acme;

/** Greets. */
public class Hello {
  // Says who.
  public static void main(String[] args) {
    System.out.print("""
        é
        """ + args.length);
  }
}
'''
UNFINISHED = """package com.acme;

import java.util.zip.Adler32;

public class Unfinished {
  static Adler32 shared = new Adler32();

  static long checksum() {
    return new Adler32().hashCode();
  }

  static int guarded() {
    try {
      return new java.util.BitSet().size();
    } catch (Throwable t) {
      return 0;
    }
  }

  static int fine() {
    return 7;
  }
}
"""
AWKWARD = r'''// -*- coding: latin-1 -*-
/** Ends a docstring: """ + print("ran") + """ \N{DASH} C:\new\ */
public class Awkward {
  /** Ends with a quote" */
  static int zero() {
    /* one
    print("ran")
    */
    return 0; // type: nonsense(
  }

  static void left() {
    new java.util.zip.Adler32().update("""
        print("ran")
        """.getBytes());
  }

  public static void main(String[] args) {
    // fmt: off
    System.out.print("{print('ran')}\"\"\"\\" + zero() + "'$0 ${0:str} @os.sep\r\n#");
    System.out.printf("{0}$text@sys.exit %d", zero());
  }
}
'''


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "my project")


def port(project, *arguments, **options):
    return project.jproto("port", "src", "--out", "py", *arguments, **options)


def report(result):
    return result.stdout + result.stderr


def run(project, module):
    return porting.run_module(module, roots=[project / "py"])


@needs_jdk
def test_a_module_lies_where_its_package_says_and_edits_are_kept(project):
    project.write("src/elsewhere/Hello.java", HELLO)
    project.write("src/package-info.java", "package com.acme;")
    port(project)
    assert run(project, "com.acme.Hello") == "é\n0"
    text = porting.source_of("com.acme.Hello", project / "py")
    assert '"""Greets."""' in text and "# Says who." in text
    assert black.format_str(text, mode=black.Mode()) == text

    project.write("py/com/acme/Hello.py", "edited = True\n")
    project.write("src/Added.java", "class Added {}")
    before = project.tree("py")
    error = port(project, status=2).stderr
    assert "Hello.py" in error and "--force" in error
    assert project.tree("py") == before

    port(project, "--force")
    assert porting.source_of("com.acme.Hello", project / "py") == text


@needs_jdk
def test_what_is_left_is_marked_counted_and_raises(project):
    project.write("src/Unfinished.java", UNFINISHED)
    project.write("src/Hello.java", HELLO)
    printed = report(port(project, status=1))
    assert re.search(r"Unfinished.*\b3\b|\b3\b.*Unfinished", printed)
    assert re.search(r"2 +java.util.zip.Adler32.*\n +1 +java.util.BitSet", printed)

    text = porting.source_of("com.acme.Unfinished", project / "py")
    assert re.search(r"# TODO\(port\): .*Adler32.*\n *# +return new Adler32\(\)", text)
    code = """
from com.acme.Unfinished import Unfinished as U
print(U.fine())
for reach in (U.checksum, U.guarded, lambda: U.shared):
    try:
        reach()
    except NotImplementedError as error:
        print("java.util" in str(error))
"""
    assert project.python(code, "py").split() == ["7", "True", "True", "True"]


@needs_jdk
@pytest.mark.parametrize(
    ("members", "reason"),
    [
        (
            """static abstract class Both
                implements Runnable, java.util.function.Supplier<String> {}""",
            "get and run would both be a call",
        ),
        ("boolean same(String a, String b) { return a == b; }", "is equals meant?"),
        ("Object seen = new java.util.HashSet<int[]>();", "cannot hash a key"),
    ],
)
def test_what_python_cannot_express_is_not_guessed(project, members, reason):
    project.write("src/Odd.java", f"class Odd {{ {members} }}")
    assert "Missing APIs" not in report(port(project, status=1))
    assert reason in porting.source_of("Odd", project / "py")


@needs_jdk
@pytest.mark.parametrize("kind", ["Map", "concurrent.ConcurrentMap"])
def test_a_class_that_would_be_used_as_a_dict_is_left(project, kind):
    project.write(
        "src/Odd.java", f"abstract class Odd implements java.util.{kind} {{}}"
    )
    port(project, status=1)
    assert "Map cannot be extended" in porting.source_of("Odd", project / "py")


@needs_jdk
def test_comments_and_literals_stay_text(project):
    project.write("src/Awkward.java", AWKWARD.replace("#", "é"))
    port(project, status=1)
    assert run(project, "Awkward") == (
        "{print('ran')}\"\"\"\\0'$0 ${0:str} @os.sep\r\né{0}$text@sys.exit 0"
    )
    tree = ast.parse(porting.source_of("Awkward", project / "py"))
    (cls,) = (node for node in tree.body if isinstance(node, ast.ClassDef))
    assert r'""" + print("ran") + """ \N{DASH} C:\new' in ast.get_docstring(cls)
    constants = [n.value for n in ast.walk(tree) if isinstance(n, ast.Constant)]
    assert "ran" not in constants


@needs_jdk
def test_files_as_editors_save_them(project):
    forms = {
        "plain": HELLO,
        "marked": f"\ufeff{HELLO}",
        "windows": HELLO.replace("\n", "\r\n"),
        "tabs": HELLO.replace("  ", "\t").rstrip(),
    }
    for name, text in forms.items():
        project.write(f"src/{name}/Hello.java", text.replace("com.acme", name))
    port(project)
    texts = {
        porting.source_of(f"{name}.Hello", project / "py").replace(name, "")
        for name in forms
    }
    assert len(texts) == 1


@needs_jdk
def test_another_encoding_is_named(project):
    project.write("src/Hello.java", HELLO.encode("cp1252"))
    assert "Hello.java is not UTF-8" in port(project, status=2).stderr


@needs_jdk
def test_javacs_complaint_is_shown(project):
    project.write("src/Hello.java", HELLO)
    project.write("src/Broken.java", "\nimport org.absent.Thing;\nclass Broken {}")
    error = port(project, status=2).stderr
    assert "src/Broken.java:2: package org.absent does not exist" in error
    assert "--classpath" in error
    assert not (project / "py").exists()


@needs_jdk
def test_long_chains_are_ported_and_deep_nesting_is_refused(project):
    terms = " + ".join(["args.length + 1"] * 300)
    branches = " else ".join(
        f"if (n == {i}) System.out.print({i});" for i in range(301)
    )
    main = f"public static void main(String[] args) {{ int n = {terms}; {branches} }}"
    project.write("src/Lengthy.java", f"class Lengthy {{ {main} }}")
    port(project)
    assert run(project, "Lengthy") == "300"

    deep = "(" * 50_000 + "1" + ")" * 50_000
    project.write("src/Deep.java", f"class Deep {{ int n = {deep}; }}")
    assert "Deep.java is nested too deeply" in port(project, status=2).stderr


@needs_jdk
def test_no_code_of_the_project_runs(project):
    witness = project / "witness"
    leave_a_trace = f'static {{ new java.io.File("{witness}").mkdir(); }}'
    project.write(
        "tools/Tracer.java",
        f"""
        import java.util.Set;
        import javax.annotation.processing.*;
        import javax.lang.model.element.TypeElement;
        @SupportedAnnotationTypes("*")
        public class Tracer extends AbstractProcessor {{
          {leave_a_trace}
          public boolean process(Set<? extends TypeElement> t, RoundEnvironment r) {{
            return false;
          }}
        }}""",
    )
    project.write(
        "tools/META-INF/services/javax.annotation.processing.Processor", "Tracer"
    )
    toolchain.run("javac", project / "tools/Tracer.java")
    project.write("src/Traced.java", f"@Deprecated class Traced {{ {leave_a_trace} }}")
    port(project, "--classpath", "tools")
    assert not witness.exists()

    toolchain.run("javac", "-cp", project / "tools", project / "src/Traced.java")
    assert witness.exists()


@needs_jdk
def test_prefix_and_rename_move_ports_and_bindings_alike(project):
    project.write("proto/shop.proto", schema("message Order { int32 n = 1; }"))
    project.write(
        "src/Main.java",
        """package com.acme.app;
        public class Main {
          public static void main(String[] args) {
            System.out.print(acme.Order.newBuilder().setN(2).build());
          }
        }""",
    )
    classes = toolchain.java_classes(project / "proto")
    options = ["--prefix", "mine", "--rename", "com.acme.app:app"]
    project.jproto("generate", "proto", "--out", "py", *options)
    path = porting.joined([classes, *toolchain.classpath()])
    port(project, "--classpath", path, *options)
    assert run(project, "mine.app.Main") == "n: 2\n"


@needs_jdk
def test_a_missing_jdk_is_named(project):
    project.write("src/Hello.java", HELLO)
    error = port(project, status=2, env={"PATH": "", "JAVA_HOME": ""}).stderr
    assert "needs a JDK, version 17 or later" in error


def test_a_missing_extra_is_named(project):
    project.write("src/Hello.java", HELLO)
    project.write("site/jpype.py", "raise ModuleNotFoundError(name='jpype')")
    error = port(project, status=2, env={"PYTHONPATH": str(project / "site")}).stderr
    assert "jproto[port]" in error


def test_paths_without_java_are_named(project):
    assert "src" in port(project, status=2).stderr
    project.write("src/notes.txt", "")
    assert re.search(r"src.*\.java|\.java.*src", port(project, status=2).stderr)
    assert not (project / "py").exists()
