"""`com.google.protobuf.Extension`."""

from jproto._message.extensions import GeneratedExtension

Extension = GeneratedExtension
