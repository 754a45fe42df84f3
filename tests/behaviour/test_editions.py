"""The features of editions 2023 and 2024, and two Java packages that import each other."""

from trap.ring import left
from trap.ring.left import Edition2024, Edition2024Proto, Hidden, Leaf, Mood, Roomy
from trap.ring.left.Edition2024Proto import Tucked, TuckedKind
from trap.ring.right import Ajar, Featured, Shut

from com.google.protobuf import ExtensionRegistry
from support.kinds import readers


def test_presence():
    builder = Featured.newBuilder().setTracked(0).setUntracked(0)
    assert builder.build().toByteArray() == b"\x08\x00"
    assert all(reader.hasTracked() for reader in readers(builder))
    assert not hasattr(Featured, "hasUntracked")


def test_enums():
    default = Featured.getDefaultInstance()
    assert (default.getShut(), default.getMood()) == (Shut.SHUT_TWO, Mood.LOW)
    assert default.getMoodValue() == -2
    assert not hasattr(Shut, "UNRECOGNIZED")
    assert not hasattr(Featured, "getJavaShutValue")
    parsed = Featured.parseFrom(bytes.fromhex("1809 2009"))
    assert (parsed.hasShut(), parsed.getAjar()) == (False, Ajar.UNRECOGNIZED)


def test_delimited_and_expanded_encodings():
    builder = Featured.newBuilder().addSpread(1).addSpread(2)
    builder.getSubPartBuilder().setV(3)
    builder.getOtherPartBuilder()
    assert builder.build().toByteArray() == bytes.fromhex("43080344 4b4c 5001 5002")
    assert all(reader.getSubPart().getV() == 3 for reader in readers(builder))
    assert (
        str(builder) == "SubPart {\n  v: 3\n}\nother_part {\n}\nspread: 1\nspread: 2\n"
    )


def test_2024_types_are_top_level_unless_they_ask_to_nest():
    assert Edition2024Proto.Tucked is Tucked
    assert not hasattr(left, "Tucked")
    assert not hasattr(left, "TuckedKind")
    assert Hidden.newBuilder().setV(1).build().toByteArray() == b"\x08\x01"
    kind = Edition2024.getDefaultInstance().getTuckedKind()
    assert kind is TuckedKind.TUCKED_KIND_UNSPECIFIED


def test_large_enum():
    assert Roomy.valueOf("ROOMY_ONE") is Roomy.forNumber(1) is Roomy.ROOMY_ONE
    assert Roomy.values()[:2] == [Roomy.ROOMY_UNSPECIFIED, Roomy.ROOMY_ONE]
    for reader in readers(Edition2024.newBuilder().setRoomy(Roomy.ROOMY_ONE)):
        assert reader.getRoomy().name() == "ROOMY_ONE"


def test_a_message_that_goes_round_both_packages():
    inner = Edition2024.newBuilder().putDoors("d", Ajar.AJAR_ONE).build()
    featured = Featured.newBuilder().setLeaf(Leaf.newBuilder().setA(1))
    featured.setExtension(Edition2024Proto.ring, inner)
    builder = Edition2024.newBuilder()
    builder.getTuckedBuilder().getBackBuilder().setFeatured(featured)
    registry = ExtensionRegistry.newInstance()
    Edition2024Proto.registerAllExtensions(registry)
    parsed = Edition2024.parseFrom(builder.build().toByteArray(), registry)
    assert parsed.getTucked().getBack().getFeatured() == featured.build()
