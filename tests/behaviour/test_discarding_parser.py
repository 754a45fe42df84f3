"""`DiscardUnknownFieldsParser`."""

import io

from shapes.two import Explicit, Lists, MapValues

from com.google.protobuf import DiscardUnknownFieldsParser, Struct
from support.sides import to_bytes

UNKNOWN = "f80701"


def discarding(message_class):
    return DiscardUnknownFieldsParser.wrap(message_class.parser())


def kept(message_class, wire):
    return to_bytes(discarding(message_class).parseFrom(bytes.fromhex(wire))).hex()


def test_unknown_fields_go_at_every_depth():
    assert kept(Explicit, f"0801 8a01050802{UNKNOWN} {UNKNOWN}") == "08018a01020802"
    assert kept(Lists, f"8a0103{UNKNOWN}") == "8a0100"
    assert kept(Struct, f"0a08 0a0161 1203{UNKNOWN}") == "0a050a01611200"


def test_a_wrong_wire_type_counts_as_unknown():
    assert kept(Explicit, "0d01000000") == ""


def test_unknown_numbers_of_a_closed_enum_stay():
    assert kept(Explicit, f"800109 {UNKNOWN}") == "800109"
    assert kept(MapValues, "820105 0a0161 1009") == "8201050a01611009"


def test_delimited_messages_lose_them_too():
    stream = io.BytesIO(bytes.fromhex(f"05 0801 {UNKNOWN}"))
    assert to_bytes(discarding(Explicit).parseDelimitedFrom(stream)).hex() == "0801"
    assert discarding(Explicit).parseDelimitedFrom(stream) is None
