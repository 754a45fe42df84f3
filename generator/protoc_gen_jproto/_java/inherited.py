"""The names that generated classes inherit from the runtime, which a test compares."""

READER = frozenset("""
    findInitializationErrors getAllFields getClass getDefaultInstanceForType
    getDescriptorForType getField getInitializationErrorString getOneofFieldDescriptor
    getRepeatedField getRepeatedFieldCount getUnknownFields hasField hasOneof
    isInitialized toString
    """.split())

MESSAGE = READER | frozenset("""
    Builder equals getDefaultInstance getDescriptor getParserForType getSerializedSize
    hashCode newBuilder newBuilderForType parseDelimitedFrom parseFrom parser toBuilder
    toByteArray toByteString writeDelimitedTo writeTo
    """.split())

BUILDER = READER | frozenset("""
    addRepeatedField build buildPartial clear clearField clearOneof clone equals
    getDescriptor getFieldBuilder getRepeatedFieldBuilder hashCode mergeDelimitedFrom
    mergeFrom mergeUnknownFields newBuilderForField setField setRepeatedField
    setUnknownFields
    """.split())

EXTENDABLE_READER = frozenset("""
    getExtension getExtensionCount getMessageTypedExtensionOrNull hasExtension
    """.split())
EXTENDABLE_MESSAGE = EXTENDABLE_READER | {"extensionsIterator", "getAllFieldsRaw"}
EXTENDABLE_BUILDER = EXTENDABLE_READER | {
    "addExtension",
    "clearExtension",
    "setExtension",
}

STATIC = frozenset({"getDefaultInstance", "getDescriptor"})
"""Those static methods whose name a getter can also have."""

WITHOUT_PARAMETERS = STATIC | {"clear", "getAllFieldsRaw"}
"""Those that an accessor with no parameters would replace, and Java does not rename."""

ENUM = frozenset("""
    compareTo equals forNumber getClass getDeclaringClass getDescriptor
    getDescriptorForType getNumber getValueDescriptor hashCode internalGetValueMap name
    ordinal toString valueOf values
    """.split())

LARGE_ENUM = ENUM | {"getName", "index", "value"}

SERVICE = frozenset("""
    BlockingInterface Interface Stub callMethod equals getChannel getClass getDescriptor
    getDescriptorForType getRequestPrototype getResponsePrototype hashCode
    newBlockingStub newReflectiveBlockingService newReflectiveService newStub toString
    """.split())

OUTER = frozenset({"getDescriptor", "registerAllExtensions"})

MODULE_PRIVATE = frozenset({"_file", "_rt"})

# Also those of level 1, so that a nested class keeps its name from level to level.
MESSAGE_PRIVATE = MODULE_PRIVATE | frozenset("""
    _case _count _dict _enum_map _enums _find _find_enum _found _has _item
    _item_or_builder _misuse _o _or_builder _or_builders _position _repeated _sequence
    _settled _singular _size_of _type _utf8 _v _value _view _complete _edited _full_name _hash
    _is_protocol _present _size _values _extension _entry_at _unknown_set
    _end _has_open _is_builder _layout _slots _source _start _tidy _ties _writable
    _above _has_live _snapshot
    """.split())

ENUM_PRIVATE = MODULE_PRIVATE | frozenset("""
    _by_number _constant _constants _full_name _name _number _ordinal
    """.split())
