"""`com.google.protobuf.util.Structs` and its static members."""

from jproto._util.structs import Structs as Structs

of = Structs.of
