"""The exceptions that only the classes of this package raise."""

from __future__ import annotations

from jproto._lang import (
    IllegalArgumentException,
    IOException,
    JavaException,
    RuntimeException,
)


class InterruptedException(JavaException, package="java.lang"):
    """A thread was interrupted while it waited."""


class RejectedExecutionException(
    RuntimeException, RuntimeError, package="java.util.concurrent"
):
    """An executor that has been shut down was given a task."""


class VerifyException(RuntimeException, package="com.google.common.base"):
    """A call of `Verify` failed."""


class UncheckedIOException(RuntimeException, package="java.io"):
    """Wraps an `IOException`."""


class FileNotFoundException(IOException, package="java.io"):
    """A stream could not open its file."""


class FileAlreadyExistsException(IOException, FileExistsError, package="java.nio.file"):
    """`Files` would have replaced a file."""


class EOFException(IOException, package="java.io"):
    """The input ended too soon."""


class IllegalFormatException(IllegalArgumentException, package="java.util"):
    """A format is malformed, or does not suit its arguments."""


class PatternSyntaxException(IllegalArgumentException, package="java.util.regex"):
    """A regular expression is malformed."""


class BufferUnderflowException(RuntimeException, package="java.nio"):
    """A `ByteBuffer` has too few bytes left."""


class BufferOverflowException(RuntimeException, package="java.nio"):
    """A `ByteBuffer` has too little room left."""
