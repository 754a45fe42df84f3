"""Puts the JavaCPP flavour of the test schemas on the path, under the package `cpp`."""

import sys

from javacpp import awkward


def pytest_configure(config):
    if not config.getoption("oracle"):
        sys.path.append(str(awkward.bindings(config.getoption("level"))))
