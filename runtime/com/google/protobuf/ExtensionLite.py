"""`com.google.protobuf.ExtensionLite`."""

from jproto._core.extensions import GeneratedExtension

ExtensionLite = GeneratedExtension
