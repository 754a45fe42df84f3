"""`Throwable` and its subclasses."""

from __future__ import annotations

from protoc_gen_jproto._port.library.shorthand import GUAVA, nullable, ours
from protoc_gen_jproto._port.rows import Call, Class

_BY_PACKAGE = {
    "java.lang": """
        ArithmeticException ArrayIndexOutOfBoundsException ClassCastException Error
        IllegalArgumentException IllegalStateException IndexOutOfBoundsException
        InterruptedException NegativeArraySizeException NullPointerException
        NumberFormatException OutOfMemoryError RuntimeException StackOverflowError
        StringIndexOutOfBoundsException UnsupportedOperationException
        """,
    "java.io": "EOFException FileNotFoundException IOException UnsupportedEncodingException",
    "java.nio": "BufferOverflowException BufferUnderflowException",
    "java.nio.file": "FileAlreadyExistsException NoSuchFileException",
    "java.util": "IllegalFormatException NoSuchElementException",
    "java.util.concurrent": """
        CancellationException ExecutionException RejectedExecutionException
        TimeoutException
        """,
    "java.util.regex": "PatternSyntaxException",
    "javax.net.ssl": "SSLPeerUnverifiedException",
    f"{GUAVA}.base": "VerifyException",
}
_CONSTRUCTORS = "new() new(String) new(Throwable) new(String,Throwable)"


def _assertion_error(call: Call) -> str:
    is_cause = "java.lang.Throwable" in call.arguments[0].supertypes
    return f"@jproto:JavaAssertionError({'$0' if is_cause else '${0:str}'})"


CLASSES: dict[str, Class] = {
    **{
        f"{package}.{name}": ours(name, _CONSTRUCTORS)
        for package, names in _BY_PACKAGE.items()
        for name in names.split()
    },
    "java.lang.Throwable": ours(
        "Throwable",
        f"{_CONSTRUCTORS} initCause addSuppressed getSuppressed printStackTrace toString",
        nullable("getMessage getLocalizedMessage getCause"),
    ),
    "java.lang.Exception": ours("JavaException", _CONSTRUCTORS),
    "java.lang.AssertionError": ours(
        "JavaAssertionError", "new/0 new/2", {"new/1": _assertion_error}
    ),
    "java.io.UncheckedIOException": ours("UncheckedIOException", "new"),
    "java.text.ParseException": ours("ParseException", "new getErrorOffset"),
    f"{GUAVA}.base.Throwables": ours(
        "Throwables",
        "getRootCause getStackTraceAsString throwIfInstanceOf throwIfUnchecked",
    ),
}
