"""Where classes land, how they are imported, and how files import each other."""

import pytest

from support import generate
from support.in_process import outputs, write_bindings


def proto(body, package=""):
    option = f'option java_package = "{package}";' if package else ""
    return f'syntax = "proto2"; option java_multiple_files = true; {option} {body}'


# The Java packages `left` and `right` import each other.
RING = {
    "a.proto": proto("message First {}", "ring.left"),
    "b.proto": proto(
        'import "a.proto"; message Second { optional First f = 1; }', "ring.right"
    ),
    "c.proto": proto(
        'import "b.proto"; message Third { optional Second s = 1; }', "ring.left"
    ),
}
USE_RING = """
assert Third.getDefaultInstance().getS().getF() is First.getDefaultInstance()
print(Second.getDescriptor().getName())
"""


def python_files(files):
    return {path: text for path, text in files.items() if path.endswith(".py")}


def check_separate_runs(sources):
    separate = {}
    for name in sources:
        for path, text in python_files(outputs(sources, wanted=[name])).items():
            assert separate.setdefault(path, text) == text
    assert separate == python_files(outputs(sources))


def test_a_run_for_each_file_gives_what_a_joint_run_gives():
    check_separate_runs(RING)
    names = generate.schema_names(generate.SCHEMAS)
    check_separate_runs({n: (generate.SCHEMAS / n).read_text("utf-8") for n in names})


@pytest.mark.parametrize(
    "imports",
    [
        "from ring.left import First, Third; from ring.right import Second",
        "from ring.right import Second; from ring.left import Third, First",
        "import ring.left.Third, ring.right.B; from ring.left import First, Third;"
        "Second = ring.right.Second",
        "from ring.left import *; from ring.right import *",
    ],
)
def test_packages_may_import_each_other(run, imports):
    assert run(RING, imports + USE_RING) == "Second\n"


def test_a_package_may_be_spread_over_output_folders(tmp_path):
    folders = [write_bindings(tmp_path / name, RING, wanted=[name]) for name in RING]
    imports = "from ring.left import *; from ring.right import Second"
    assert generate.run_python(imports + USE_RING, *folders) == "Second\n"


def test_a_star_import_gives_classes_and_no_subpackages_or_helpers(run):
    sources = {
        "a.proto": proto("message M {} enum E { X = 0; }", "p"),
        "b.proto": proto("message Below {}", "p.sub"),
        "c.proto": 'syntax = "proto2"; package q; message Inner { repeated Inner i = 1; }',
    }
    code = """if True:
        for module in ("p", "q.C"):
            names = {}
            exec(f"from {module} import *", names)
            print(*sorted(names.keys() - {"__builtins__"}))
        """
    assert run(sources, code).splitlines() == [
        "A E M MOrBuilder",
        "C Inner InnerOrBuilder getDescriptor registerAllExtensions",
    ]


@pytest.mark.parametrize(
    ("java", "python"),
    [
        ("io.acme", "io_.acme"),
        ("io", "io_"),
        ("io.grpc.health", "io_.grpc.health"),
        ("json.io.in", "json_.io.in_"),
        ("grpc.testing", "grpc_.testing"),
        ("jproto", "jproto_"),
        ("google", "google_"),
        ("google.acme", "google.acme"),
        ("google.protobuf.acme", "google.protobuf_.acme"),
        ("com", "com"),
        ("com.google", "com.google"),
        ("com.google.protobuf", "com.google.protobuf"),
        ("com.google.protobuf.acme", "com.google.protobuf.acme"),
        ("org", "org"),
    ],
)
def test_a_package_hides_nothing_of_python_or_the_runtime(run, java, python):
    code = f"""if True:
        from {python} import M
        import copy, io, json, pickle
        import google.protobuf.any_pb2
        from com.google.protobuf import Any
        packed = pickle.loads(pickle.dumps(Any.pack(M.getDefaultInstance())))
        print(json.dumps(packed.getTypeUrl()), file=io.StringIO())
        print(packed.is_(M))
        """
    assert run({"a.proto": proto("message M {}", java)}, code) == "True\n"


def test_a_package_shares_a_namespace_with_an_installed_library(tmp_path):
    sources = {"a.proto": proto("message M {}", "google.acme")}
    ours = write_bindings(tmp_path / "ours", sources)
    theirs = generate.write_schemas(tmp_path / "theirs", {"google/acme/a.py": "B = 1"})
    code = (
        "from google.acme import M; from google.acme.a import B; print(M.__name__, B)"
    )
    assert generate.run_python(code, theirs, ours) == "M 1\n"


def test_without_a_package_each_class_is_a_module(run):
    code = "from M import M; from json_ import json_; import json; print(json.dumps(1))"
    assert run({"a.proto": proto("message M {} message json {}")}, code) == "1\n"


def test_importing_a_class_loads_only_the_files_that_it_needs(run):
    code = """if True:
        import sys
        from ring.right import Second
        print(*sorted(name for name in sys.modules if name.count(".") == 2 and "ring." in name))
        """
    assert run(RING, code) == "ring.left.A ring.right.B ring.right.Second\n"


def test_a_type_arrives_through_a_public_import(run):
    sources = {
        "a.proto": proto("message First {}", "x"),
        "b.proto": proto('import public "a.proto";', "y"),
        "c.proto": proto('import "b.proto"; message M { optional First f = 1; }', "z"),
    }
    code = """if True:
        from z import C, M
        print(M.parseFrom(b"\\n\\0").getF().getDescriptorForType().getFile().getName())
        (middle,) = C.getDescriptor().getDependencies()
        print(middle.getName(), middle.getPublicDependencies()[0].getName())
        """
    assert run(sources, code).split() == ["a.proto", "b.proto", "a.proto"]


@pytest.mark.parametrize("wanted", [["a.proto", "b.proto"], ["b.proto"]])
def test_an_unused_weak_import_need_not_be_generated(run, wanted):
    sources = {
        "a.proto": proto("message First {}", "x"),
        "b.proto": proto('import weak "a.proto"; message M { optional M m = 1; }', "y"),
    }
    code = """if True:
        from y import B, M
        print(M.parseFrom(b"\\n\\0").hasM(), *B.getDescriptor().toProto().getDependencyList())
        """
    assert run(sources, code, wanted=wanted) == "True a.proto\n"


def test_a_used_import_that_was_not_generated_is_named(run):
    with pytest.raises(AssertionError, match="No module named 'ring.left'"):
        run(RING, "from ring.right import Second", wanted=["b.proto"])


OPTION_IMPORT = {
    "a.proto": """edition = "2024"; package x; import "google/protobuf/descriptor.proto";
        extend google.protobuf.MessageOptions { string label = 5000; }""",
    "b.proto": """edition = "2024"; package y; import option "a.proto";
        message M { option (x.label) = "text"; }""",
}


def test_an_option_import_need_not_be_generated(run):
    code = "from y import M; print(M.getDescriptor().getOptions(), end='')"
    assert run(OPTION_IMPORT, code, wanted=["b.proto"]) == '5000: "text"\n'


def test_a_lite_file_gets_the_full_api(run):
    body = "option optimize_for = LITE_RUNTIME; message M { optional int32 a = 1; }"
    code = """if True:
        from com.google.protobuf.util import JsonFormat
        from p import M
        field = M.getDescriptor().findFieldByName("a")
        message = M.newBuilder().setField(field, 3).build()
        print(JsonFormat.printer().omittingInsignificantWhitespace().print(message))
        """
    assert run({"a.proto": proto(body, "p")}, code) == '{"a":3}\n'


def test_generating_a_well_known_type_again_changes_nothing(run):
    sources = {"a.proto": proto('import "google/protobuf/empty.proto";', "p")}
    code = "from com.google.protobuf import Empty; print(Empty.parseFrom(b'').toByteArray())"
    wanted = ["a.proto", "google/protobuf/empty.proto"]
    assert run(sources, code, wanted=wanted) == "b''\n"
