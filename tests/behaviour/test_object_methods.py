"""What the runtime's classes inherit from `Object` and `Throwable`."""

import io

from com.google.protobuf import (
    Empty,
    ExtensionRegistry,
    InvalidProtocolBufferException,
    UnknownFieldSet,
)
from jproto import IOException
from support.sides import ours_only, raises


def test_objects_without_a_value_equal_only_themselves():
    registry = ExtensionRegistry.newInstance()
    assert registry.equals(registry)
    assert not registry.equals(ExtensionRegistry.newInstance())
    assert registry.hashCode() == registry.hashCode()
    assert "ExtensionRegistry" in registry.toString()


def test_get_class_tells_classes_apart():
    descriptor = Empty.getDescriptor()
    assert descriptor.getClass() == descriptor.getClass()
    assert descriptor.getClass() != descriptor.getFile().getClass()
    assert descriptor.getClass() != UnknownFieldSet.getDefaultInstance().getClass()


def test_an_exception_collects_suppressed_ones():
    error = InvalidProtocolBufferException("first")
    error.addSuppressed(IOException("second"))
    assert [other.getMessage() for other in error.getSuppressed()] == ["second"]
    with raises("IllegalArgumentException", "Self-suppression not permitted"):
        error.addSuppressed(error)
    with raises("NullPointerException", "Cannot suppress a null exception."):
        error.addSuppressed(None)


@ours_only
def test_a_stack_trace_goes_to_a_text_stream():
    error, output = IOException("first"), io.StringIO()
    error.addSuppressed(IOException("second"))
    error.printStackTrace(output)
    assert output.getvalue().endswith("first\nSuppressed: IOException: second\n")
