"""Fuzzes the text parser. What it accepts must survive printing and parsing again."""

import harness

from com.google.protobuf import TextFormat, UninitializedMessageException

POLICY = TextFormat.Parser.SingularOverwritePolicy
WORDS = r"""{ } < > [ ] : , ; # " ' \x \u00e9 \U0001F600 \377 0x -inf nan 1e39 1f true
    2147483648 18446744073709551615 [x/trap.three.All] [x/trap.two.Needs]""".split()


def parser(options):
    builder = TextFormat.Parser.newBuilder().setTypeRegistry(harness.TYPES)
    builder.setAllowUnknownFields(bool(options & 1))
    builder.setAllowUnknownExtensions(bool(options & 2))
    if options & 4:
        builder.setSingularOverwritePolicy(POLICY.FORBID_SINGULAR_OVERWRITES)
    return builder.setRecursionLimit(2 if options & 8 else 100).build()


def check(data):
    message_class, options, payload = harness.split(data)
    text = payload.decode(errors="replace")
    builder = message_class.newBuilder()
    try:
        parser(options).merge(text, harness.EXTENSIONS, builder)
    except TextFormat.ParseException as error:
        assert (
            1 <= error.getLine() <= len(text.splitlines()) + 1
            and error.getColumn() >= 1
        )
        return
    except UninitializedMessageException:
        # Java's exception for an Any whose content lacks a required field.
        assert "/" in text
        return
    message = builder.buildPartial()
    printer = TextFormat.printer().escapingNonAscii(not options & 16)
    printer = printer.emittingSingleLine(bool(options & 32))
    again = message_class.newBuilder()
    parser(0).merge(printer.printToString(message), harness.EXTENSIONS, again)
    assert again.buildPartial() == message
    printer.usingTypeRegistry(harness.TYPES).printToString(message)


if __name__ == "__main__":
    words = [*WORDS, *harness.field_names()]
    harness.main("text", check, lambda text, message: text.encode(), words)
