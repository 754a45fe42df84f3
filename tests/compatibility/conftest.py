"""The stored pickles name JavaCPP classes of the test schemas."""

import sys

from javacpp import awkward


def pytest_configure(config):
    if not config.getoption("oracle"):
        sys.path.append(str(awkward.bindings(config.getoption("level"))))
