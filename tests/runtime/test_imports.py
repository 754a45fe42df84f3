"""Each of Java's imports has a Python spelling."""

import importlib
from functools import reduce

import pytest

import jproto
from support import generate

# What Java imports, as the module of a top-level class and the path inside that class.
IMPORTS = [
    ("trap.two.Two", "Old.MyGroup"),
    ("trap.two.Two", "Old.MyGroup.Builder"),
    ("trap.two.Two", "Old.MyGroup.INNER_FIELD_NUMBER"),
    ("trap.two.Two", "Old.MyGroup.getDefaultInstance"),
    ("trap.two.Two", "Old.MyGroupOrBuilder"),
    ("trap.two.Two", "Old.PickCase.PICKED_SHADE"),
    ("trap.two.Two", "Scope.scoped"),
    ("trap.two.Two", "Shade.DARK"),
    ("trap.two.Two", "Shade.forNumber"),
    ("trap.ring.left.All", "parseFrom"),
    ("trap.ring.left.All", "Builder.getDescriptor"),
    ("trap.ring.left.All", "KindCase.ONE_INT"),
    ("trap.ring.left.Mood", "valueOf"),
    ("com.google.protobuf.Value", "KindCase.NULL_VALUE"),
    ("com.google.protobuf.Any", "pack"),
    ("com.google.protobuf.DescriptorProtos", "FieldDescriptorProto.Type.TYPE_BOOL"),
    ("com.google.protobuf.Descriptors", "FieldDescriptor.JavaType.MESSAGE"),
    ("com.google.protobuf.DynamicMessage", "parseFrom"),
    ("com.google.protobuf.TextFormat", "Parser.SingularOverwritePolicy.values"),
    ("com.google.protobuf.WireFormat", "FieldType.SINT32"),
    ("org.nd4j.shade.protobuf.Descriptors", "FieldDescriptor.Type.BOOL"),
    ("org.nd4j.shade.protobuf.Value", "KindCase.NULL_VALUE"),
    ("org.bytedeco.tensorflow.NodeDef", "default_instance"),
    ("io_.grpc.Status", "Code.NOT_FOUND"),
    ("jproto.Collectors", "toList"),
    ("jproto.Comparator", "comparing"),
    ("jproto.TimeUnit", "SECONDS"),
]


def imported(statement):
    names = {}
    exec(statement, names)
    del names["__builtins__"]
    return names


def top_level_class(module):
    package, _, name = module.rpartition(".")
    (cls,) = imported(f"from {package} import {name}").values()
    assert isinstance(cls, type)
    return cls


@pytest.mark.parametrize(("module", "path"), IMPORTS)
def test_a_member_is_imported_from_any_depth(module, path):
    owner, _, name = f"{module}.{path}".rpartition(".")
    by_name = imported(f"from {owner} import {name}")
    by_star = imported(f"from {owner} import *")
    # Last, to show that those imports left the classes in their places.
    expected = reduce(getattr, path.split("."), top_level_class(module))
    assert by_name[name] == by_star[name] == expected


def test_a_star_takes_static_members_and_no_instance_methods():
    assert set(imported("from trap.two.Two.Old.PickCase import *")) == {
        *("PickCase", "PICKED_SHADE", "PICKED_NUMBER", "PICK_NOT_SET"),
        *("forNumber", "valueOf", "values"),
    }
    leaf = imported("from trap.ring.left.Leaf import *")
    assert {name for name in leaf if not name.isupper()} == {
        *("Leaf", "Builder", "getDefaultInstance", "getDescriptor", "newBuilder"),
        *("parseDelimitedFrom", "parseFrom", "parser"),
    }


def test_a_plain_import_leaves_classes_on_the_way():
    trap = imported("import trap.two.Two.Old.MyGroup")["trap"]
    from trap.two.Two import Old

    assert trap.two.Two.Old is Old
    assert Old.MyGroup.getDescriptor().getFullName() == "trap.two.Old.MyGroup"


@pytest.mark.parametrize(
    "module",
    [
        "trap.two.Two.Missing",
        "trap.two.Two.Old.Missing",
        "trap.two.Two.Old.getDescriptor",
        "trap.two.Two.Old.__class__",
        "trap.two.Two.Shade.DARK",
    ],
)
def test_only_a_class_is_a_module(module):
    with pytest.raises(ModuleNotFoundError) as caught:
        importlib.import_module(module)
    assert caught.value.name == module


def test_a_missing_member_is_an_import_error():
    with pytest.raises(ImportError, match="cannot import name 'Missing'"):
        imported("from trap.two.Two.Old import Missing")


def test_each_static_of_the_library_stands_in_its_module_for_type_checkers():
    modules = [
        f"{package}.{name}"
        for package in ("com.google.protobuf", "com.google.protobuf.util", "io_.grpc")
        for name in importlib.import_module(package).__all__
    ]
    for name in jproto.__all__:
        member = getattr(jproto, name)
        statics = vars(member).values() if isinstance(member, type) else ()
        if any(isinstance(static, staticmethod) for static in statics):
            modules.append(f"jproto.{name}")
    written = [m for m in map(importlib.import_module, modules) if "_rt" not in vars(m)]
    assert len(written) > 100
    missing = [(m, name) for m in written for name in m.__all__ if name not in vars(m)]
    assert missing == []


@pytest.mark.parametrize("absent", [["grpc"], ["grpc", "google"]])
def test_star_imports_need_no_grpcio(absent):
    code = f"""if True:
        import sys
        sys.modules.update(dict.fromkeys({absent}))
        from jproto import *
        from com.google.protobuf import *
        print(TimeUnit.SECONDS.toMillis(1), Empty.__name__, "to_pb2" in dir())
        """
    assert generate.run_python(code) == f"1000 Empty {'google' not in absent}\n"


def test_a_package_named_like_a_standard_module_takes_an_underscore(tmp_path):
    names = ["io", "json", "math", "types", "code"]
    schema = 'syntax = "proto3"; package {0}.x; message M {{ int32 v = 1; }}'
    sources = {f"of_{name}.proto": schema.format(name) for name in names}
    out = generate.generate(generate.write_schemas(tmp_path, sources), tmp_path / "out")
    code = "".join(
        f"import {name}; from {name}_.x.Of{name.title()} import M\n"
        "print(M.parseFrom(b'\\x08\\x01').getV())\n"
        for name in names
    )
    assert generate.run_python(code, out).split() == ["1"] * len(names)
