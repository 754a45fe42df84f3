"""What a behaviour test needs to run both on jproto and, with `--oracle`, on Java."""

import contextlib
import io
import sys

import pytest

# conftest.py starts the oracle before any test module is imported.
ON_JAVA = any(type(finder).__name__ == "JavaFinder" for finder in sys.meta_path)

ours_only = pytest.mark.ours_only
java_only = pytest.mark.java_only


def by_side(*, java, ours):
    """The expected value of a documented difference, so that both sides are pinned."""
    return java if ON_JAVA else ours


def to_bytes(value):
    """The content of a byte array or a ByteString, or the wire form of a message."""
    return bytes(value.toByteArray() if hasattr(value, "toByteArray") else value)


def _boxer(java_class):
    def box(number):
        if not ON_JAVA:
            return number
        import jpype

        return jpype.JClass(f"java.lang.{java_class}")(number)

    return box


# For the rare `Object` parameter whose box the oracle cannot infer.
Integer = _boxer("Integer")
Long = _boxer("Long")
Float = _boxer("Float")
Double = _boxer("Double")


@contextlib.contextmanager
def raises(expected, message=...):
    """Expect an exception, given as a class or its simple name, and its exact message."""
    with pytest.raises(Exception if isinstance(expected, str) else expected) as caught:
        yield caught
    if isinstance(expected, str):
        names = [c.__name__.replace("$", ".") for c in type(caught.value).__mro__]
        if expected not in [name.rpartition(".")[2] for name in names]:
            raise caught.value
    if message is not ...:
        assert caught.value.getMessage() == message


def raises_by_side(*, java=None, ours=None):
    """The exception of a documented difference; a side that is not named raises none."""
    expected = by_side(java=java, ours=ours)
    return contextlib.nullcontext() if expected is None else raises(expected)


class Trickle(io.RawIOBase):
    """A stream that reads or writes at most `step` bytes a call, as a socket may."""

    def __init__(self, data=b"", step=1):
        self._buffer = io.BytesIO(data)
        self._step = step

    def readable(self):
        return True

    def writable(self):
        return True

    def readinto(self, target):
        return self._buffer.readinto(memoryview(target)[: self._step])

    def write(self, data):
        return self._buffer.write(bytes(data[: self._step]))

    def getvalue(self):
        return self._buffer.getvalue()


def null(cls):
    """`(cls) null`, for a call whose overloads make a bare null ambiguous in Java."""
    if not ON_JAVA:
        return None
    import jpype

    return jpype.JObject(None, cls)


def shared_buffer(data):
    """A writable array that the callee is given itself, not a copy of it."""
    if not ON_JAVA:
        return bytearray(data)
    import jpype

    return jpype.JByte[:](data)


def failing_stream():
    """A stream whose every read raises an `IOException`."""
    if ON_JAVA:
        import jpype

        stream = jpype.JClass("java.io.PushbackInputStream")(None)
        return stream  # It takes the lack of a source for being closed.
    from jproto import IOException

    class Failing(io.RawIOBase):
        def readinto(self, target):
            raise IOException("Stream closed")

    return Failing()
