"""`com.google.protobuf.Extension`."""

from jproto._core.extensions import GeneratedExtension

Extension = GeneratedExtension
