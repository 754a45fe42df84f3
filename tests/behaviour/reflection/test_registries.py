from trap.ring.left import All, Leaf
from trap.ring.right import Featured
from trap.two import Two
from trap.two.Two import BagItem, Needs, Old, Scope

from com.google.protobuf import (
    Any,
    ExtensionRegistry,
    ExtensionRegistryLite,
    InvalidProtocolBufferException,
    TypeRegistry,
)
from com.google.protobuf.Descriptors import FileDescriptor
from support.sides import raises

OLD = Old.getDescriptor()
LOW, SCOPED = Two.lowExt.getDescriptor(), Scope.scoped.getDescriptor()


def full_registry():
    registry = ExtensionRegistry.newInstance()
    Two.registerAllExtensions(registry)
    return registry


def test_finding_extensions():
    registry = full_registry()
    info = registry.findImmutableExtensionByName("trap.two.Scope.scoped")
    assert info is registry.findImmutableExtensionByNumber(OLD, 102)
    assert info is registry.findExtensionByName("trap.two.Scope.scoped")
    assert info is registry.findExtensionByNumber(OLD, 102)
    assert info.descriptor is SCOPED
    assert info.defaultInstance is Scope.getDefaultInstance()
    assert registry.findExtensionByNumber(OLD, 10).defaultInstance is None
    assert registry.findExtensionByName("low_ext") is None
    assert registry.findExtensionByNumber(Needs.getDescriptor(), 10) is None
    every = registry.getAllImmutableExtensionsByExtendedType("trap.two.Old")
    assert {i.descriptor.getNumber() for i in every} == {10, 100, 101, 102, 103}


def test_a_message_set_item_also_goes_by_its_type():
    info = full_registry().findExtensionByName("trap.two.BagItem")
    assert info.descriptor is BagItem.messageSetExtension.getDescriptor()


def test_adding_descriptors():
    registry = ExtensionRegistry.newInstance()
    registry.add(LOW)
    registry.add(SCOPED, Scope.getDefaultInstance())
    assert Old.parseFrom(b"\x50\x03", registry).getExtension(Two.lowExt) == 3
    assert registry.findExtensionByNumber(OLD, 102).descriptor is SCOPED
    for arguments in ([SCOPED], [LOW, Scope.getDefaultInstance()], [OLD.getField(0)]):
        with raises("IllegalArgumentException"):
            registry.add(*arguments)


def test_the_mutable_finders_see_only_plain_descriptors():
    registry = full_registry()
    assert registry.findMutableExtensionByName("trap.two.low_ext") is None
    registry.add(LOW)
    info = registry.findMutableExtensionByName("trap.two.low_ext")
    assert info.descriptor is registry.findMutableExtensionByNumber(OLD, 10).descriptor
    assert registry.getAllMutableExtensionsByExtendedType("trap.two.Old").size() == 1


def test_read_only_registries():
    registry = ExtensionRegistry.newInstance()
    view = registry.getUnmodifiable()
    registry.add(LOW)
    assert view.findExtensionByNumber(OLD, 10).descriptor is LOW
    for read_only in (view, ExtensionRegistry.getEmptyRegistry()):
        with raises("UnsupportedOperationException"):
            read_only.add(LOW)


def test_a_lite_registry_is_a_full_one():
    registry = ExtensionRegistryLite.newInstance()
    assert isinstance(registry, ExtensionRegistry)
    Two.registerAllExtensions(registry)
    assert Old.parseFrom(b"\x50\x03", registry).hasExtension(Two.lowExt)
    empty = ExtensionRegistryLite.getEmptyRegistry()
    assert not Old.parseFrom(b"\x50\x03", empty).hasExtension(Two.lowExt)


def test_a_type_brings_its_file_and_its_imports():
    types = TypeRegistry.newBuilder().add(Featured.getDescriptor()).build()
    assert types.find("trap.ed23.Featured.SubPart") is Featured.SubPart.getDescriptor()
    assert types.find("trap.three.Leaf") is Leaf.getDescriptor()
    assert types.find("google.protobuf.Any") is Any.getDescriptor()
    assert types.find("trap.three.Mood") is None and types.find("Leaf") is None
    assert TypeRegistry.getEmptyTypeRegistry().find("trap.three.Leaf") is None


def test_the_first_type_of_a_name_wins():
    proto = Two.getDescriptor().toProto().toBuilder().setName("twin.proto").build()
    twin = FileDescriptor.buildFrom(proto, []).findMessageTypeByName("Old")
    assert (
        TypeRegistry.newBuilder().add([twin, OLD]).build().find("trap.two.Old") is twin
    )


def test_type_urls():
    types = TypeRegistry.newBuilder().add(All.getDescriptor()).build()
    for url in ("a/b/trap.three.All", "/trap.three.All", "a/trap.three.All/"):
        assert types.getDescriptorForTypeUrl(url) is All.getDescriptor()
    assert types.getDescriptorForTypeUrl("a/b") is None
    with raises(InvalidProtocolBufferException, "Invalid type url found: plain"):
        types.getDescriptorForTypeUrl("plain")


def test_a_type_registry_builds_once():
    builder = TypeRegistry.newBuilder()
    builder.build()
    with raises(
        "IllegalStateException", "A TypeRegistry.Builder can only be used once."
    ):
        builder.add(OLD)
