"""Answers the conformance runner's requests, through the public API alone.

With the argument `strict`, the text and JSON parsers are the strict ones.
"""

import struct
import sys

from com.google.protobuf.conformance.Conformance import (
    ConformanceRequest,
    ConformanceResponse,
    FailureSet,
    TestCategory,
    WireFormat,
)
from com.google.protobuf_test_messages.edition2023 import (
    TestAllTypesEdition2023,
    TestMessagesEdition2023,
)
from com.google.protobuf_test_messages.edition_unstable import (
    TestAllTypesEditionUnstable,
    TestMessagesEditionUnstableProto,
)
from com.google.protobuf_test_messages.editions.proto2 import TestMessagesProto2Editions
from com.google.protobuf_test_messages.editions.proto3 import TestMessagesProto3Editions
from com.google.protobuf_test_messages.proto2 import TestMessagesProto2
from com.google.protobuf_test_messages.proto3 import TestMessagesProto3

from com.google.protobuf import (
    ExtensionRegistry,
    InvalidProtocolBufferException,
    TextFormat,
    TypeRegistry,
    UninitializedMessageException,
    UnknownFieldSet,
)
from com.google.protobuf.util import JsonFormat
from jproto import IllegalArgumentException

CLASSES = {
    cls.getDescriptor().getFullName(): cls
    for cls in (
        TestMessagesProto2.TestAllTypesProto2,
        TestMessagesProto3.TestAllTypesProto3,
        TestMessagesProto2Editions.TestAllTypesProto2,
        TestMessagesProto3Editions.TestAllTypesProto3,
        TestAllTypesEdition2023,
        TestAllTypesEditionUnstable,
    )
}
TYPES = (
    TypeRegistry.newBuilder().add([c.getDescriptor() for c in CLASSES.values()]).build()
)
EXTENSIONS = ExtensionRegistry.newInstance()
for outer in (
    TestMessagesProto2,
    TestMessagesProto2Editions,
    TestMessagesEdition2023,
    TestMessagesEditionUnstableProto,
):
    outer.registerAllExtensions(EXTENSIONS)

PARSE_ERRORS = (
    InvalidProtocolBufferException,
    TextFormat.ParseException,
    UninitializedMessageException,
)
PRINT_ERRORS = (InvalidProtocolBufferException, IllegalArgumentException)
SIZE = struct.Struct("<I")
TEXT_PARSER = TextFormat.Parser.newBuilder().setTypeRegistry(TYPES).build()
JSON_PARSER = JsonFormat.parser().usingTypeRegistry(TYPES)
if sys.argv[1:] == ["strict"]:
    TEXT_PARSER, JSON_PARSER = TEXT_PARSER.strict(), JSON_PARSER.strict()


def parse(request):
    message_class = CLASSES[request.getMessageType()]
    if request.hasProtobufPayload():
        return message_class.parseFrom(request.getProtobufPayload(), EXTENSIONS)
    builder = message_class.newBuilder()
    if request.hasTextPayload():
        TEXT_PARSER.merge(request.getTextPayload(), EXTENSIONS, builder)
    else:
        parser = JSON_PARSER
        if request.getTestCategory() is TestCategory.JSON_IGNORE_UNKNOWN_PARSING_TEST:
            parser = parser.ignoringUnknownFields()
        parser.merge(request.getJsonPayload(), builder)
    return builder.build()


def write(message, request, response):
    wanted = request.getRequestedOutputFormat()
    if wanted is WireFormat.PROTOBUF:
        return response.setProtobufPayload(message.toByteString())
    if wanted is WireFormat.JSON:
        printer = JsonFormat.printer().usingTypeRegistry(TYPES)
        return response.setJsonPayload(printer.print(message))
    if not request.getPrintUnknownFields():
        # Java's printer has no option that hides them.
        nothing = UnknownFieldSet.getDefaultInstance()
        message = message.toBuilder().setUnknownFields(nothing)
    printer = TextFormat.printer().usingTypeRegistry(TYPES)
    return response.setTextPayload(printer.printToString(message))


def answer(request):
    """Any other exception ends the testee, which the runner counts as a failure."""
    response = ConformanceResponse.newBuilder()
    if request.getMessageType() == "conformance.FailureSet":
        return response.setProtobufPayload(
            FailureSet.getDefaultInstance().toByteString()
        )
    try:
        message = parse(request)
    except PARSE_ERRORS as error:
        return response.setParseError(error.getMessage())
    try:
        return write(message, request, response)
    except PRINT_ERRORS as error:
        return response.setSerializeError(error.getMessage())


def main():
    requests, responses = sys.stdin.buffer, sys.stdout.buffer
    while header := requests.read(SIZE.size):
        request = ConformanceRequest.parseFrom(requests.read(*SIZE.unpack(header)))
        data = bytes(answer(request).build().toByteArray())
        responses.write(SIZE.pack(len(data)) + data)
        responses.flush()


if __name__ == "__main__":
    main()
