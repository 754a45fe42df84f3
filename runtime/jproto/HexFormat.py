"""`HexFormat` and its static members."""

from jproto._jdk.encodings import HexFormat as HexFormat

of = HexFormat.of
