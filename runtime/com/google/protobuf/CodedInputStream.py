"""`com.google.protobuf.CodedInputStream`."""

from jproto._wire.coded_input import CodedInputStream as CodedInputStream

decodeZigZag32 = CodedInputStream.decodeZigZag32
decodeZigZag64 = CodedInputStream.decodeZigZag64
newInstance = CodedInputStream.newInstance
readRawVarint32 = CodedInputStream.readRawVarint32
