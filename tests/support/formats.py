"""What the tests of the text and JSON formats share, on either side."""

import io

from trap.ring.left import All
from trap.two import Two

from com.google.protobuf import ExtensionRegistry, TextFormat, TypeRegistry
from com.google.protobuf.util import JsonFormat
from support.sides import ON_JAVA

EXTENSIONS = ExtensionRegistry.newInstance()
Two.registerAllExtensions(EXTENSIONS)
TYPES = (
    TypeRegistry.newBuilder()
    .add([All.getDescriptor(), Two.Old.getDescriptor()])
    .build()
)


def from_text(text, message_class=All):
    builder = message_class.newBuilder()
    parser = TextFormat.Parser.newBuilder().setTypeRegistry(TYPES).build()
    parser.merge(text, EXTENSIONS, builder)
    return builder.buildPartial()


def from_json(text, message_class=All, parser=None):
    builder = message_class.newBuilder()
    (parser or JsonFormat.parser().usingTypeRegistry(TYPES)).merge(text, builder)
    return builder.buildPartial()


def forms(message):
    """The message as built, as parsed and as a builder: each is stored in its own way."""
    parsed = message.getParserForType().parsePartialFrom(
        message.toByteArray(), EXTENSIONS
    )
    return [message, parsed, message.toBuilder(), parsed.toBuilder()]


def printed(print_one, message):
    """What `print_one` returns, which must be the same for every form of the message."""
    (text,) = {print_one(form) for form in forms(message)}
    return text


def outcome(work):
    """The result, or the exception's message, for a case that differs by side."""
    try:
        return work()
    except Exception as error:
        return error.getMessage()


def causes(error):
    """The class names of an exception's cause, of that one's cause, and so on."""
    names = []
    while (error := error.getCause()) is not None:
        names.append(type(error).__name__.rpartition(".")[2])
    return names


def reader(text):
    if not ON_JAVA:
        return io.StringIO(text)
    import jpype

    return jpype.JClass("java.io.StringReader")(text)


def appended(write):
    """What `write(output)` adds to a text stream."""
    if ON_JAVA:
        import jpype

        output = jpype.JClass("java.io.StringWriter")()
    else:
        output = io.StringIO()
    write(output)
    return str(output) if ON_JAVA else output.getvalue()
