"""Threads may be the first to import the runtime, a package and its classes."""

import sys

import pytest

from support import generate

# `Pause(name)` holds the thread that has begun to import `name`, before the module runs.
PAUSE = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor, wait

class Pause:
    def __init__(self, name):
        self.name, self.reached, self.over = name, threading.Event(), threading.Event()

    def trace(self, frame, event, argument):
        if frame.f_code.co_name == "<module>" and frame.f_globals.get("__name__") == self.name:
            self.reached.set()
            self.over.wait()

def race(paused_in, first, *others):
    pause = Pause(paused_in)

    def run(statement, trace=None):
        sys.settrace(trace)
        exec(statement + "; assert isinstance(X, type), X", {})

    with ThreadPoolExecutor(1 + len(others)) as pool:
        runs = [pool.submit(run, first, pause.trace)]
        assert pause.reached.wait(60)
        runs += [pool.submit(run, other) for other in others]
        wait(runs[1:], timeout=0.3)  # Until they fail, or have come to wait.
        pause.over.set()
        for finished in runs:
            finished.result()
    print("done")
"""
PACKAGE = "org.tensorflow.framework"
NODE = f"from {PACKAGE} import NodeDef as X"
NESTED = f"from {PACKAGE}.NodeDef.ExperimentalDebugInfo import Builder as X"
DOTTED = f"import {PACKAGE}.OpDef; X = {PACKAGE}.OpDef"


@pytest.mark.parametrize(
    "arguments",
    [
        ("jproto", "from jproto import IOException as X", NODE, DOTTED),
        (PACKAGE, NODE, DOTTED, f"from {PACKAGE} import *; X = GraphDef"),
        (f"{PACKAGE}.NodeDef", NODE, NESTED, NODE),
    ],
    ids=["the runtime", "a package", "a class"],
)
def test_others_wait_for_the_thread_that_is_importing(arguments):
    assert generate.run_python(f"{PAUSE}\nrace{arguments}", *sys.path) == "done\n"


def test_importing_jproto_loads_nothing_that_would_wait_for_it():
    """Compiled modules and subpackages do, and another thread may be holding them."""
    code = """if True:
        import sys, jproto
        loaded = [m for name, m in sys.modules.items() if name.startswith("jproto.")]
        print({(m.__name__.count("."), m.__file__.endswith(m.__name__[7:] + ".py")) for m in loaded})
        """
    assert generate.run_python(code) == "{(1, True)}\n"
