"""`com.google.protobuf.ExtensionLite`."""

from jproto._message.extensions import GeneratedExtension

ExtensionLite = GeneratedExtension
