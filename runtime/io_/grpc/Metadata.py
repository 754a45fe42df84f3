"""`io.grpc.Metadata`."""

from jproto._grpc.api.metadata import Metadata as Metadata

ASCII_STRING_MARSHALLER = Metadata.ASCII_STRING_MARSHALLER
AsciiMarshaller = Metadata.AsciiMarshaller
BINARY_BYTE_MARSHALLER = Metadata.BINARY_BYTE_MARSHALLER
BINARY_HEADER_SUFFIX = Metadata.BINARY_HEADER_SUFFIX
BinaryMarshaller = Metadata.BinaryMarshaller
Key = Metadata.Key
