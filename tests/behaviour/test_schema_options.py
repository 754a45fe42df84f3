"""Options and imports that change Java's output, or that seem to."""

import pytest
from gauges import Gauge, GaugeProto, UnitsProto
from own.OwnDescriptor import Listing, Unused
from retired.Retired import Box, Size
from tuned import lite, small

from com.google.protobuf import DynamicMessage, TextFormat
from com.google.protobuf.util import JsonFormat
from support.sides import raises, to_bytes


def test_a_field_may_take_the_place_of_get_descriptor():
    builder = Listing.newBuilder().setDescriptor("a")
    builder.getNextBuilder().setDescriptor("b")
    listing = Listing.parseFrom(builder.build().toByteArray())
    assert (builder.getDescriptor(), listing.getDescriptor()) == ("a", "a")
    assert listing.getNext().getDescriptor() == "b"
    assert Listing.getDefaultInstance().getDescriptor() == ""
    assert listing.getDescriptorForType().getFullName() == "own.Listing"
    assert Unused.getDefaultInstance().getDescriptorForType().getName() == "Unused"


def test_the_library_needs_no_get_descriptor():
    listing = TextFormat.parse('descriptor: "a"', Listing)
    assert listing.toString() == 'descriptor: "a"\n'
    assert JsonFormat.printer().print(listing) == '{\n  "descriptor": "a"\n}'
    assert DynamicMessage.newBuilder(listing).build() == listing


def test_an_option_of_an_option_import():
    options = Gauge.getDescriptor().findFieldByName("depth").getOptions()
    assert options.getExtension(UnitsProto.unit) == "metre"
    assert options.toString() == '[gauges.unit]: "metre"\n'
    assert not options.hasExtension(UnitsProto.draft), "its retention is SOURCE"


def test_an_option_import_is_no_dependency():
    file = GaugeProto.getDescriptor()
    assert list(file.getDependencies()) == []
    assert list(file.toProto().getOptionDependencyList()) == ["units.proto"]


def test_what_is_deprecated_still_works(recwarn):
    box = Box.newBuilder().setSize(Size.HUGE).putSizes("a", Size.HUGE).build()
    assert box.getSizeValue() == box.getSizesValue()["a"] == Size.HUGE_VALUE == 1
    assert not recwarn


@pytest.mark.parametrize("package", [small, lite], ids=["CODE_SIZE", "LITE_RUNTIME"])
class TestOptimizeFor:
    def test_the_full_api_is_there(self, package):
        message = package.Tuned.newBuilder().setId(1).setBig(2).setText("a").build()
        assert to_bytes(message).hex() == "08011a01612002"
        assert message.toString() == 'id: 1\ntext: "a"\nbig: 2\n'
        copy = package.Tuned.parseFrom(message.toByteArray())
        assert copy.equals(message) and copy.hashCode() == message.hashCode()

    def test_an_unknown_enum_number_is_kept(self, package):
        message = package.Tuned.parseFrom(bytes.fromhex("28070801"))
        assert not message.hasTone()
        assert to_bytes(message).hex() == "08012807"

    @pytest.mark.parametrize("data", ["", "08011200", "08011201ff", "08013a01ff"])
    def test_parsing_checks_everything_even_lazy_fields(self, package, data):
        with raises("InvalidProtocolBufferException"):
            package.Tuned.parseFrom(bytes.fromhex(data))
