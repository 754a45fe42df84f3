"""Java's one switch for the whole process."""

import contextlib

from com.google.protobuf import ExtensionRegistryLite


@contextlib.contextmanager
def parsed_eagerly(eager=True):
    before = ExtensionRegistryLite.isEagerlyParseMessageSets()
    ExtensionRegistryLite.setEagerlyParseMessageSets(eager)
    try:
        yield
    finally:
        ExtensionRegistryLite.setEagerlyParseMessageSets(before)
