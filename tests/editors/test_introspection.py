"""`typing.get_type_hints` and `help()` work on every method."""

import pydoc
import typing

import pytest
from trap.ring.left import All, Leaf

import jproto
from com.google.protobuf import ByteString, Message
from com.google.protobuf.DescriptorProtos import FieldOptions
from com.google.protobuf.Descriptors import FieldDescriptor
from javacpp import awkward
from jproto import JavaList, Stream
from support import generate, introspection
from support.cache import ROOT

# In a new interpreter, so that nothing has been used yet.
SURVEY = """
import pathlib
from support.introspection import faults, methods_in, modules_in

modules = [m for root in {roots!r} for m in modules_in(pathlib.Path(root))]
names = {{module.__name__ for module in modules}}

def survey():
    methods = list(methods_in(modules, names.__contains__))
    assert len(methods) > 3000
    assert [fault for pair in methods for fault in faults(*pair)] == []
    return {{id(method): method for _, method in methods}}

declared = survey()
for cls in [c for module in modules for c in vars(module).values()]:
    if isinstance(cls, type) and hasattr(cls, "toBuilder"):
        cls.newBuilder()
    elif isinstance(cls, type) and hasattr(cls, "default_instance"):
        cls.default_instance()
assert len(survey().keys() - declared.keys()) > 2000, "No accessors took their place"
"""


def is_ours(module):
    return module.startswith(("jproto", "com.", "io_.", "org.bytedeco.javacpp"))


def test_every_method_of_the_runtime():
    modules = introspection.modules_in(
        ROOT / "runtime", skipped=("jproto._", "_jproto_bindings")
    )
    methods = list(introspection.methods_in([*modules, jproto], is_ours))
    assert {"EntrySet.__init__", "Context.Key.get"} <= {name for name, _ in methods}
    assert [f for pair in methods for f in introspection.faults(*pair)] == []


def test_every_generated_method_before_and_after_its_first_use():
    roots = [
        generate.bindings(generate.SCHEMAS),
        generate.bindings(ROOT / "tests/grpc/schemas", options="grpc"),
        awkward.bindings(),
    ]
    code = SURVEY.format(roots=list(map(str, roots)))
    generate.run_python(code, ROOT / "tests", *roots)


@pytest.mark.fresh_bindings
def test_hints_are_the_classes_themselves():
    All.newBuilder()
    hints = typing.get_type_hints
    assert hints(All.getLeavesList) == {"return": JavaList[Leaf]}
    assert hints(All.Builder.setLeaf)["value"] == Leaf | Leaf.Builder
    assert hints(All.Builder.build) == {"return": All}
    assert hints(Message.Builder.build) == {"return": Message}
    assert hints(FieldDescriptor.getOptions) == {"return": FieldOptions}
    assert typing.get_origin(hints(JavaList.stream)["return"]) is Stream


@pytest.mark.fresh_bindings
@pytest.mark.parametrize(
    ("owner", "calls"),
    [
        (All.Builder, ["addLeaves(value)", "addLeaves(index, value)"]),
        (All.Builder, ["addLeavesBuilder()", "addLeavesBuilder(index)"]),
        (All.Builder, ["mergeFrom(other)", "mergeFrom(source, registry=None)"]),
        (ByteString, ["copyFrom(data, offset, size)", "copyFrom(text, charsetName)"]),
    ],
)
def test_help_lists_the_overloads(owner, calls):
    All.newBuilder()
    method = getattr(owner, calls[0].partition("(")[0])
    for subject in (owner, method):
        text = pydoc.render_doc(subject, renderer=pydoc.plaintext)
        assert {line.strip("| ") for line in text.splitlines()} >= set(calls)
        assert "first:" not in text


def test_faults_are_noticed():
    @typing.overload
    def add(value): ...
    @typing.overload
    def add(index, value): ...
    def add(first: "Missing", second=None):  # noqa: F821
        """Overloads:
            add(value)

        Adds.
        """

    assert list(introspection.faults("add", add)) == [
        "add: NameError(\"name 'Missing' is not defined\")",
        "add: lacks ('index', 'value')",
        "add: has a parameter without a real name",
    ]
