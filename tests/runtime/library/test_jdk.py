"""What the JDK's classes do beyond Java. tests/port/programs/library compares the rest."""

import copy
import logging
import pickle
import re

import pytest

import jproto
from jproto import (
    AtomicReference,
    Collections,
    ImmutableBiMap,
    ImmutableList,
    ImmutableMap,
    ImmutableSortedMap,
    ImmutableSortedSet,
    Level,
    Logger,
    Pattern,
    String,
    TreeMap,
    TreeSet,
    UnsupportedOperationException,
    java_view,
)
from support.cache import ROOT
from support.generate import run_python


def test_importing_jproto_loads_none_of_them():
    code = "import sys, jproto; print([m for m in sys.modules if '._jdk' in m])"
    assert run_python(code) == "[]\n"


def test_the_manual_names_only_classes_that_exist():
    page = (ROOT / "docs/jdk.md").read_text(encoding="utf-8")
    table = page.partition("| For | Classes")[2].partition("\n\n")[0]
    names = set(re.findall(r"`([A-Z]\w+)`", table))
    assert len(names) > 60
    assert names <= set(jproto.__all__)


@pytest.mark.parametrize(
    "value",
    [
        TreeMap({"b": 1, "a": 2}),
        TreeSet([2, 1]),
        ImmutableList.of(1, 2),
        ImmutableMap.of("k", 1),
        ImmutableBiMap.of("k", 1, "a", 2).inverse(),
        ImmutableSortedMap.of("b", 1, "a", 2).descendingMap(),
        ImmutableSortedSet.of(2, 3, 1).headSet(3).descendingSet(),
        TreeSet([2, 1]).descendingSet(),
    ],
)
def test_collections_pickle(value):
    restored = pickle.loads(pickle.dumps(value))
    assert (type(restored), list(restored)) == (type(value), list(value))


def test_a_sorted_immutable_map_is_a_read_only_mapping():
    entries = ImmutableSortedMap({"b": 1, "a": 2})
    assert dict(entries) == {"a": 2, "b": 1}
    assert list(reversed(entries)) == ["b", "a"]
    assert hash(entries) == hash(ImmutableMap.of("b", 1, "a", 2))
    with pytest.raises(UnsupportedOperationException):
        entries["c"] = 3


def test_a_tree_map_that_was_pickled_under_its_old_name():
    stored = b"cjproto._java.mutable\nTreeMap\n((dI2\nI0\nsI1\nI0\nstR."
    assert list(pickle.loads(stored)) == [1, 2]


def test_an_atomic_reference_can_be_copied():
    assert copy.deepcopy(AtomicReference([1])).get() == [1]


def test_a_view_removes_an_int_as_an_item():
    items = [5, 0]
    assert java_view(items).remove(0)
    assert items == [5]


def test_a_view_of_a_tuple_is_read_only():
    with pytest.raises(UnsupportedOperationException):
        Collections.reverse((1, 2))


@pytest.mark.parametrize("regex", [r"\p{L}", "[a[b]]", "[a-z&&[^b]]", "a(?s).", r"\G"])
def test_a_pattern_that_python_would_misread_is_refused(regex):
    with pytest.raises(UnsupportedOperationException, match="jproto has no"):
        Pattern.compile(regex)


def test_a_date_format_is_refused():
    with pytest.raises(UnsupportedOperationException, match="'%t'"):
        String.format("%tY", 0)


def test_a_logger_writes_to_pythons_logging(caplog):
    logger, error = Logger.getLogger("com.acme.Shop"), ValueError("x")
    with caplog.at_level(logging.DEBUG):
        logger.log(Level.FINE, "{0} isn''t '{1}' at 100%: {1}", [True, 1234])
        logger.log(Level.SEVERE, "{0}", error)
        logger.finest("unseen")
    assert caplog.record_tuples == [
        ("com.acme.Shop", logging.DEBUG, "true isn't {1} at 100%: 1,234"),
        ("com.acme.Shop", logging.ERROR, "{0}"),
    ]
    assert caplog.records[1].exc_info[1] is error


def test_without_handlers_info_goes_to_standard_error():
    code = """
import sys
from jproto import Logger
sys.stderr = sys.stdout
Logger.getLogger("a").info("shown")
Logger.getLogger("a").fine("hidden")
"""
    assert run_python(code) == "INFO: shown\n"


def test_a_pool_finishes_its_tasks_and_then_lets_python_exit():
    code = """
from jproto import Executors, TimeUnit
pool = Executors.newScheduledThreadPool(2)
pool.schedule(lambda: print("ran"), 20, TimeUnit.MILLISECONDS)
"""
    assert run_python(code) == "ran\n"
