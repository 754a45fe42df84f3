"""Fuzzes the JSON parsers.

What the strict one accepts must be JSON, read alike by the default one, and survive a
round trip. On other input the default one may raise only its own exception.
"""

import contextlib
import json

import harness

from com.google.protobuf import InvalidProtocolBufferException
from com.google.protobuf.util import JsonFormat

PARSER = JsonFormat.parser().usingTypeRegistry(harness.TYPES)
PRINTER = JsonFormat.printer().usingTypeRegistry(harness.TYPES)
WORDS = r"""{ } [ ] : , " null true \ud83d \ude00 \u0000 \\ 1e999 -0.0 1.5e1 "NaN" ==
    18446744073709551615 "@type":"x/trap.three.All", "@type":"x/google.protobuf.Any",
    "value": +23:59 9999-12-31T23:59:59Z 315576000000s /* */ // # ' => ; TRUE 0x1p3""".split()


def check(data):
    message_class, options, payload = harness.split(data)
    text = payload.decode(errors="replace")
    parser = PARSER.ignoringUnknownFields() if options & 1 else PARSER
    lenient, builder = message_class.newBuilder(), message_class.newBuilder()
    with contextlib.suppress(InvalidProtocolBufferException):
        parser.merge(text, lenient)
    try:
        parser.strict().merge(text, builder)
    except InvalidProtocolBufferException:
        return
    json.loads(text.removeprefix("\ufeff"), parse_int=str)
    printer = PRINTER.omittingInsignificantWhitespace() if options & 2 else PRINTER
    printer = printer.preservingProtoFieldNames() if options & 4 else printer
    printer = printer.printingEnumsAsInts() if options & 8 else printer
    printed = printer.print(builder)
    assert printer.print(lenient) == printed
    again = message_class.newBuilder()
    PARSER.merge(printed, again)
    assert printer.print(again) == printed


def seed(text, message):
    return PRINTER.omittingInsignificantWhitespace().print(message).encode()


if __name__ == "__main__":
    names = (f'"{name}":' for name in harness.field_names())
    harness.main("json", check, seed, [*WORDS, *names])
