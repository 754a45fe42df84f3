"""Calls what protobuf-java 4 dropped. As a script, it prints the results of 3.25."""

import json
import os

FILE = """
name: "a.proto" %s
message_type {
  name: "M"
  field { name: "plain" number: 1 type: TYPE_STRING label: LABEL_OPTIONAL }
  field { name: "many" number: 2 type: TYPE_INT32 label: LABEL_REPEATED }
  field { name: "one" number: 3 type: TYPE_INT32 label: LABEL_OPTIONAL oneof_index: 0 }
  oneof_decl { name: "real" }
  %s
}
"""
OPTIONAL = """
field { name: "x" number: 4 type: TYPE_INT32 oneof_index: 1 proto3_optional: true }
oneof_decl { name: "_x" }
"""
FILES = {
    "proto2": FILE % ("", ""),
    "proto3": FILE % ('syntax: "proto3"', OPTIONAL),
    "editions": FILE % ('syntax: "editions" edition: EDITION_2023', ""),
}


def results(api, new_writer, text_of):
    files = {}
    for name, text in FILES.items():
        proto = api.TextFormat.parse(text, api.DescriptorProtos.FileDescriptorProto)
        files[name] = api.Descriptors.FileDescriptor.buildFrom(proto, [])

    def written(method, *arguments):
        method(*arguments, output := new_writer())
        return text_of(output)

    text = api.TextFormat
    field = files["proto2"].getMessageTypes()[0].findFieldByName("plain")
    unknown = api.UnknownFieldSet.parseFrom(b"\x08\x01\x12\x02\xc3\xa9")
    parser = api.DescriptorProtos.FileDescriptorProto.PARSER
    return {
        **{name: _declared(api, file) for name, file in files.items()},
        "syntaxes": [v.name() for v in api.Descriptors.FileDescriptor.Syntax.values()],
        "parsed": parser.parseFrom(b"\x0a\x01a").getName(),
        "field": [
            written(text.printField, field, "é"),
            written(text.printUnicodeFieldValue, field, "é"),
            text.printFieldToString(field, "é"),
            text.shortDebugString(field, "é"),
        ],
        "unknown": [
            # JPype takes `print` for a keyword.
            written(getattr(text, "print_", None) or text.print, unknown),
            written(text.printUnicode, unknown),
            text.printToString(unknown),
            text.printToUnicodeString(unknown),
            text.shortDebugString(unknown),
        ],
    }


def _declared(api, file):
    legacy, message = api.LegacyDescriptorsUtil, file.getMessageTypes()[0]
    try:
        legacy_syntax = legacy.LegacyFileDescriptor.getSyntax(file).name()
    except Exception as error:
        legacy_syntax = [type(error).__name__.rpartition(".")[2], error.getMessage()]
    return [
        [file.getSyntax().name(), legacy_syntax],
        [file.getEdition().name(), file.getEditionName()],
        [
            [f.hasOptionalKeyword(), legacy.LegacyFieldDescriptor.hasOptionalKeyword(f)]
            for f in message.getFields()
        ],
        [
            [oneof.isSynthetic(), legacy.LegacyOneofDescriptor.isSynthetic(oneof)]
            for oneof in message.getOneofs()
        ],
    ]


if __name__ == "__main__":
    import jpype

    jpype.startJVM(classpath=os.environ["JARS"].split(os.pathsep), convertStrings=True)
    writer = jpype.JClass("java.lang.StringBuilder")
    print(json.dumps(results(jpype.JPackage("com.google.protobuf"), writer, str)))
