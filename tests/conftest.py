"""Prepares the side that the tests run on: jproto's bindings, or Java with `--oracle`."""

import sys

import pytest

from support import frozen, generate
from support.cache import ROOT

pytest.register_assert_rewrite("support.sides")

_BEHAVIOUR = ROOT / "tests" / "behaviour"
_GENERATION_ERROR = pytest.StashKey[str]()


def pytest_addoption(parser):
    parser.addoption(
        "--oracle",
        action="store_true",
        help="run tests/behaviour on protobuf-java; needs a JDK, Maven and JPype",
    )
    parser.addoption(
        "--level",
        type=int,
        help="use the bindings frozen at this runtime level instead of fresh ones",
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "ours_only: has no counterpart in Java")
    config.addinivalue_line("markers", "java_only: records what only Java does")
    config.addinivalue_line("markers", "fresh_bindings: frozen ones decide otherwise")
    if config.getoption("oracle"):
        _prepare_java()
    else:
        _prepare_bindings(config)


def _prepare_java():
    from support import oracle, toolchain

    examples = [folder for folder in ROOT.glob("proto/*") if folder.is_dir()]
    try:
        classes = [toolchain.java_classes(r) for r in (generate.SCHEMAS, *examples)]
        oracle.start(classes)
    except toolchain.ToolchainError as error:
        raise pytest.UsageError(f"--oracle: {error}") from error
    oracle.replace_imports(classes)


def _prepare_bindings(config):
    level = config.getoption("level")
    if level is not None:
        if not frozen.folder(level, "java").is_dir():
            raise pytest.UsageError(f"--level: no bindings are frozen at level {level}")
        # Packages span folders, so examples added since are still found below.
        sys.path.append(str(frozen.folder(level, "examples")))
    sys.path.append(str(generate.GENERATED))
    try:
        if level:
            target = frozen.Target("java", generate.SCHEMAS)
            sys.path.append(str(frozen.bindings(level, target)))
        else:
            sys.path.append(str(generate.bindings(generate.SCHEMAS)))
    except generate.GenerationError as error:
        # The run fails, but the tests that can say why still get their turn.
        config.stash[_GENERATION_ERROR] = str(error)


@pytest.hookimpl(trylast=True)
def pytest_sessionstart(session):
    if session.config.getoption("oracle"):
        import faulthandler

        # The JVM raises and handles segmentation faults in normal operation.
        faulthandler.disable()


def pytest_ignore_collect(collection_path, config):
    if config.getoption("oracle") and collection_path.is_file():
        return _BEHAVIOUR not in collection_path.parents or None
    return None


def pytest_collection_modifyitems(config, items):
    unwanted = ["ours_only" if config.getoption("oracle") else "java_only"]
    if "toolchain" not in config.getoption("markexpr"):
        unwanted.append("toolchain")
    if config.getoption("level"):
        unwanted.append("fresh_bindings")
    kept, dropped = [], []
    for item in items:
        (dropped if any(map(item.get_closest_marker, unwanted)) else kept).append(item)
    config.hook.pytest_deselected(items=dropped)
    items[:] = kept


def pytest_sessionfinish(session):
    if _GENERATION_ERROR in session.config.stash:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter, config):
    if _GENERATION_ERROR in config.stash:
        terminalreporter.section("tests/schemas could not be generated", red=True)
        terminalreporter.write_line(config.stash[_GENERATION_ERROR])
