"""`com.google.protobuf.util.ProtoFileUtil` and its static members."""

from jproto._util.proto_files import ProtoFileUtil as ProtoFileUtil

getEditionString = ProtoFileUtil.getEditionString
