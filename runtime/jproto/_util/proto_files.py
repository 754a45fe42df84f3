"""`ProtoFileUtil`."""

from com.google.protobuf.DescriptorProtos import Edition
from jproto._util.static import Static, expect


class ProtoFileUtil(Static):
    """Helps to write `.proto` files."""

    @staticmethod
    def getEditionString(edition: Edition, /) -> str:
        """The edition as a file spells it, such as `2023`."""
        return expect(edition, Edition).name().removeprefix("EDITION_")
