"""Eight threads that first import and then share the same things."""

import sys

import pytest

from jproto import _v2
from support.generate import generate, run_python, write_schemas

PROGRAM = """
import importlib, random, sys, threading
from concurrent.futures import ThreadPoolExecutor

sys.setswitchinterval(1e-6)
start = threading.Barrier(8)
NAMES = ["left.All", "left.Leaf", "right.Featured", "left.Edition2024", "left.Mood"]

def first_use(seed):
    names = random.Random({seed} + seed).sample(NAMES, len(NAMES))
    start.wait()
    found = {{}}
    for dotted in names:
        package, name = dotted.split(".")
        if seed % 2:
            found[name] = getattr(importlib.import_module("trap.ring." + package), name)
        else:
            found[name] = getattr(importlib.import_module("trap.ring." + dotted), name)
    builder = found["All"].newBuilder().setMood(found["Mood"].LOW)
    for index in range(50):
        builder.addLeavesBuilder().setA(index).getLeafBuilder().addR(index)
        builder.putByName(str(index), index)
    message = builder.build()
    return found, message.toByteArray(), message

def read(message):
    start.wait()
    total = sum(leaf.getA() + leaf.getLeaf().getR(0) for leaf in message.getLeavesList())
    edited = message.toBuilder().setI32(1).clearI32().build()
    return (
        total, message.getByNameOrThrow("7"), hash(message), message.getSerializedSize(),
        message.toByteArray(), edited.toByteArray(), str(message),
    )

with ThreadPoolExecutor(8) as pool:
    first, *others = pool.map(first_use, range(8))
    assert others == [first] * 7
    classes, data, built = first
    assert all(isinstance(cls, type) for cls in classes.values())
    expected = (2450, 7, hash(built), len(data), data, data, str(built))
    for _ in range(5):
        shared = classes["All"].parseFrom(data)
        assert list(pool.map(read, [shared] * 8)) == [expected] * 8
print("agreed")
"""


@pytest.mark.parametrize("seed", range(0, 24, 8))
def test_threads_get_the_same_classes_and_answers(seed):
    assert run_python(PROGRAM.format(seed=seed), *sys.path) == "agreed\n"


WAITING_FILE = """
import __main__
from jproto import _v2

_file = _v2.File(__name__, b"", imports=["{other}"])
__main__.both_importing.wait(60)
_file.import_dependencies()
"""
IMPORT_BOTH = """
import importlib, threading
from concurrent.futures import ThreadPoolExecutor

both_importing = threading.Barrier(2)
with ThreadPoolExecutor(2) as pool:
    print(*(m.__name__ for m in pool.map(importlib.import_module, ["one", "two"])))
"""


def test_threads_whose_imports_wait_for_each_other_both_finish(tmp_path):
    # From Python 3.15 on, the locks of packages close such a ring by chance.
    (tmp_path / "one.py").write_text(WAITING_FILE.format(other="two"))
    (tmp_path / "two.py").write_text(WAITING_FILE.format(other="one"))
    assert run_python(IMPORT_BOTH, tmp_path, *sys.path) == "one two\n"


def test_a_dependency_that_fails_fails_the_import_each_time(tmp_path, monkeypatch):
    (tmp_path / "failing.py").write_text("raise ImportError('broken')")
    monkeypatch.syspath_prepend(tmp_path)
    for _ in range(2):
        with pytest.raises(ImportError, match="broken"):
            _v2.File("importer", b"", imports=["failing"]).import_dependencies()


TWO_PACKAGES = {
    "base.proto": """
        syntax = "proto2";
        package far;
        message Item { optional int32 id = 1; extensions 10; }
        extend Item { optional string note = 10; }
        """,
    "shop.proto": """
        syntax = "proto2";
        package near;
        option java_multiple_files = true;
        import "base.proto";
        message Order { optional far.Item item = 1; }
        service Till { rpc Sell(far.Item) returns (Order); }
        """,
}
SLOW_DEPENDENCY = """
import __main__

__main__.other_thread_is_importing.set()
__main__.done.wait(60)
"""
BESIDE_ANOTHER_IMPORT = """
import sys, threading
from jproto import _v2

other_thread_is_importing, done = threading.Event(), threading.Event()
file = _v2.File("other", b"", imports=["slow"])
threading.Thread(target=file.import_dependencies).start()
try:
    assert other_thread_is_importing.wait(60)
    from near import Order, TillGrpc
    print("far" in sys.modules)
finally:
    done.set()
{use}
"""


@pytest.fixture(scope="module")
def two_packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("two_packages")
    schemas = write_schemas(folder / "proto", TWO_PACKAGES)
    out = generate(schemas, folder / "out", options="grpc")
    (out / "slow.py").write_text(SLOW_DEPENDENCY)
    return out


def test_an_import_brings_the_files_that_it_needs(two_packages):
    code = "import sys; from near import TillGrpc; print('far.Base' in sys.modules)"
    assert run_python(code, two_packages) == "True\n"


@pytest.mark.parametrize(
    "use, printed",
    [
        (r"print(Order.parseFrom(b'\n\2\x08\7').getItem().getId())", "7"),
        (
            "marshaller = TillGrpc.getSellMethod().getRequestMarshaller()\n"
            "print(marshaller.getMessageClass().__qualname__)",
            "Item",
        ),
        (
            "from jproto._message.files import imported_extensions\n"
            "found = imported_extensions({'far.note'})\n"
            "print(found.findImmutableExtensionByName('far.note') is not None)",
            "True",
        ),
    ],
    ids=["field", "rpc", "extension"],
)
def test_beside_another_threads_import_other_packages_load_on_first_use(
    two_packages, use, printed
):
    code = BESIDE_ANOTHER_IMPORT.format(use=use)
    assert run_python(code, two_packages).split() == ["False", printed]


FIRST_READS = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor
from com.google.protobuf import ExtensionRegistry
from support.kinds import delimited
from trap.more import More
from trap.two.Two import Old

sys.setswitchinterval(1e-6)
start = threading.Barrier(8)
registry = ExtensionRegistry.newInstance()
More.registerAllExtensions(registry)

# Compiled code lets another thread in only where it calls Python, as it does for text
# that is not UTF-8. So every level and every list has some.
TEXT = delimited(2, b"\\xff")
ITEMS = delimited(4, TEXT) * 40
ENTRIES = b"".join(delimited(5, delimited(1, b"%d" % n) + delimited(2, TEXT)) for n in range(9))
NEEDS = TEXT * 200 + delimited(3, TEXT * 200 + ITEMS) + ITEMS + ENTRIES
DATA = delimited(20, b"\\xff") * 200 + delimited(21, b"\\xff") * 200
DATA += delimited(14, DATA) + delimited(31, DATA) + delimited(113, NEEDS) * 2

def children(old):
    start.wait()
    found = [old.getChild(), old.getTextsList(), old.getExtension(More.oldExt)]
    found.append(old.getChild().getTextsList())
    for needs in old.getExtension(More.needsListExt):
        found += [needs, needs.getNext(), *needs.getNext().getMoreList()]
        found += [*needs.getMoreList(), *needs.getByKeyMap().values()]
    return found

with ThreadPoolExecutor(8) as pool:
    for _ in range(40):
        shared = Old.parser().parsePartialFrom(DATA, registry)
        first, *others = pool.map(children, [shared] * 8)
        for other in others:
            assert all(a is b for a, b in zip(first, other, strict=True))
print(len(first))
"""


def test_threads_that_first_read_a_message_together_get_the_very_same_children():
    assert run_python(FIRST_READS, *sys.path) == "186\n"
