"""`com.google.protobuf.util.Values` and its static members."""

from jproto._util.structs import Values as Values

of = Values.of
ofNull = Values.ofNull
