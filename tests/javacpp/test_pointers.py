"""`BytePointer`, `IntPointer`, `Pointer` and `PointerScope`."""

import json
import platform
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from javacpp import pointer_scenario
from jproto import NullPointerException
from org.bytedeco.javacpp import BytePointer, IntPointer, Pointer, PointerScope
from support import toolchain

JAVACPP = "org.bytedeco:javacpp:1.5.8"

OBSERVED = [
    [[0, 6, 7], "héllo", -61, 1],
    [[0, 3, 4], "llo", False, True],
    ["Ll", "Llo"],
    ["ab", [0, 2, 7]],
    [-23, ""],
    [97, 0, 98],
    [0, 65, 65, 122],
    [[0, 2, 2], [0, 9, 2]],
    [5, -7, 4, [0, 2, 2]],
    [True, True, -1],
    [0, 1],
    [True, True, -1, 0],
    True,
    [False, True, 1],
    [False, True],
    [True, False, 1],
    True,
]


def test_the_scenario():
    ours = pointer_scenario.observe(BytePointer, IntPointer, Pointer, PointerScope)
    assert json.loads(json.dumps(list(ours))) == OBSERVED


@pytest.mark.toolchain
def test_the_scenario_on_real_javacpp():
    system = {"Linux": "linux", "Darwin": "macosx"}[platform.system()]
    native = f"{JAVACPP}:jar:{system}-{platform.machine().replace('aarch64', 'arm64')}"
    jars = [toolchain.maven(JAVACPP), toolchain.maven(native)]
    printed = toolchain.run(sys.executable, pointer_scenario.__file__, *jars)
    assert json.loads(printed) == OBSERVED


def test_arrays():
    pointer, target = BytePointer(1, -2, 255), bytearray(4)
    assert pointer.get(target, 1, 3) is pointer and target == b"\0\x01\xfe\xff"
    assert pointer.put(b"abcd", 2, 2).asByteBuffer() == b"cd\xff"
    assert pointer.position(1).asBuffer() == b"d\xff"
    assert BytePointer().asBuffer() is None
    numbers = [0, 0]
    IntPointer([3, 4]).put(IntPointer(1).fill(255)).get(numbers)
    assert numbers == [-1, 4]


@pytest.mark.parametrize(
    "use",
    [
        lambda p: p.get(2),
        lambda p: p.get(-1),
        lambda p: p.put(2, 0),
        lambda p: p.put(b"abc"),
        lambda p: p.putString("abc"),
        lambda p: p.get(bytearray(3)),
        lambda p: p.limit(3).getStringBytes(),
        lambda p: p.position(3).getString(),
    ],
)
def test_nothing_reaches_past_an_allocation_or_into_a_freed_one(use):
    with BytePointer(b"xy") as pointer:
        alias = BytePointer(pointer)
        with pytest.raises(IndexError, match="2 are allocated"):
            use(pointer)
        assert alias.getString() == "xy"
    with pytest.raises(NullPointerException, match="closed"):
        use(alias)


@pytest.mark.parametrize(
    "call",
    [
        lambda: BytePointer(-1),
        lambda: BytePointer(1).put(256),
        lambda: PointerScope(IntPointer).__enter__().attach(BytePointer()),
    ],
)
def test_bad_arguments(call):
    with pytest.raises(ValueError):
        call()
    for scope in PointerScope.getScopeIterator():
        assert scope.forClasses() == (IntPointer,)
        scope.close()


def test_a_scope_belongs_to_its_thread():
    with ThreadPoolExecutor(1) as pool:
        pool.submit(int).result()
        with PointerScope():
            elsewhere = pool.submit(BytePointer, "a").result()
    assert elsewhere.getString() == "a"
