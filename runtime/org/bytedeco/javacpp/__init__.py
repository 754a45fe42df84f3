"""A Java package: its classes load when they are first named."""

import typing as _typing

from jproto._v1 import java_package as _java_package

if _typing.TYPE_CHECKING:
    # Not in `__init__.pyi`: bindings inside this package bring a file of that name.
    from org.bytedeco.javacpp._classes import *  # noqa: F403

_java_package(__name__)
