"""A Java package: its classes load when they are first named."""

from jproto._v1 import java_package as _java_package

_java_package(__name__)
