"""The names that the runtime has taken. A test compares them with the runtime's."""

MESSAGE = frozenset("""
    AppendPartialToString AppendToString ByteSize ByteSizeLong CheckTypeAndMergeFrom
    Clear ConvertTo CopyFrom DebugString GetArena GetCachedSize GetDescriptor
    GetMaybeArenaPointer GetMetadata GetReflection GetTypeName InitAsDefaultInstance
    InitializationErrorString InternalSerializeWithCachedSizesToArray IsInitialized
    MergeFrom MergeFromBoundedZeroCopyStream MergeFromCodedStream MergeFromString
    MergePartialFromBoundedZeroCopyStream MergePartialFromCodedStream New ParseFromArray
    ParseFromBoundedZeroCopyStream ParseFromCodedStream ParseFromString
    ParseFromZeroCopyStream ParsePartialFromArray ParsePartialFromBoundedZeroCopyStream
    ParsePartialFromCodedStream ParsePartialFromString ParsePartialFromZeroCopyStream
    SerializeAsString SerializePartialAsString SerializePartialToArray
    SerializePartialToCodedStream SerializePartialToString
    SerializePartialToZeroCopyStream SerializeToArray SerializeToCodedStream
    SerializeToString SerializeToZeroCopyStream SerializeWithCachedSizes
    SerializeWithCachedSizesToArray ShortDebugString Swap UnsafeArenaSwap address
    capacity close deallocate default_instance descriptor equals getPointer hashCode
    internal_default_instance isNull kMerge kMergePartial kMergePartialWithAliasing
    kMergeWithAliasing kParse kParsePartial kParsePartialWithAliasing kParseWithAliasing
    limit mutable_unknown_fields position put referenceCount releaseReference
    retainReference setNull toString unknown_fields
    _c _cast _cell _identity _layout _own _place _suits _view _viewed
    """.split())

SHARED_WITH_GETTERS = frozenset("address capacity equals limit position put".split())
"""The methods whose arguments tell them from a field's getter of the same name."""

PACKAGE_CLASSES = (
    "Arena",
    "CodedInputStream",
    "CodedOutputStream",
    "MessageLite",
    "ZeroCopyInputStream",
    "ZeroCopyOutputStream",
)
"""JavaCPP puts these beside the messages."""
