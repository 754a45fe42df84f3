"""Every accessor of a singular field, for every type."""

from shapes import three, two

from com.google.protobuf import ByteString
from jproto import IllegalArgumentException, NullPointerException
from support.kinds import each_kind, readers, same
from support.sides import null, raises

IMPLICIT = (three, "Implicit")
CHOICES = [(three, "Choice"), (two, "Choice")]
TRACKED = [(three, "Explicit"), (two, "Explicit"), *CHOICES]
SINGULAR = [IMPLICIT, *TRACKED]
PROTO3 = [entry for entry in SINGULAR if entry[0] is three]


@each_kind(*SINGULAR)
def test_unset_field_reads_as_its_default(cls, kind):
    for reader in [cls.getDefaultInstance(), *readers(cls.newBuilder())]:
        assert same(kind.call(reader, "get{}"), kind.default)
    assert getattr(cls, f"F_{kind.name.upper()}_FIELD_NUMBER") == kind.number


@each_kind(*SINGULAR)
def test_set_get_and_clear(cls, kind):
    builder = cls.newBuilder()
    for value in (kind.second, kind.first):
        assert kind.call(builder, "set{}", value) is builder
        for reader in readers(builder):
            assert same(kind.call(reader, "get{}"), value)
    assert builder.build().toByteArray() == kind.record()
    assert builder.build().getSerializedSize() == len(kind.record())
    assert kind.call(builder, "clear{}") is builder
    assert same(kind.call(builder, "get{}"), kind.default)
    assert builder.build() == cls.getDefaultInstance()


@each_kind(*SINGULAR)
def test_editing_a_copy_leaves_the_parsed_message(cls, kind):
    parsed = cls.parseFrom(kind.record())
    edited = kind.call(parsed.toBuilder(), "set{}", kind.second).build()
    assert kind.call(edited, "get{}") == kind.second
    assert kind.call(parsed.toBuilder(), "clear{}").build().toByteArray() == b""
    assert kind.call(parsed, "get{}") == kind.first


@each_kind(*SINGULAR)
def test_equality_and_hash(cls, kind):
    built = kind.call(cls.newBuilder(), "set{}", kind.first).build()
    parsed = cls.parseFrom(kind.record())
    assert built == parsed and parsed.equals(built)
    assert built.hashCode() == parsed.hashCode() and hash(built) == hash(parsed)
    assert built != kind.call(cls.newBuilder(), "set{}", kind.second).build()
    assert parsed != cls.getDefaultInstance()


@each_kind(IMPLICIT, without=["message"])
def test_without_presence_a_default_is_neither_written_nor_merged(cls, kind):
    zero = kind.call(cls.newBuilder(), "set{}", kind.default).build()
    assert zero.toByteArray() == b""
    assert zero == cls.getDefaultInstance()
    assert cls.parseFrom(kind.record()).toBuilder().mergeFrom(
        zero
    ).build() == cls.parseFrom(kind.record())
    assert not hasattr(cls, f"hasF{kind.name.capitalize()}")


@each_kind(*TRACKED)
def test_with_presence_a_default_counts(cls, kind):
    builder = cls.newBuilder()
    assert not any(kind.call(reader, "has{}") for reader in readers(builder))
    kind.call(builder, "set{}", kind.default)
    assert all(kind.call(reader, "has{}") is True for reader in readers(builder))
    assert builder.build() != cls.getDefaultInstance()
    assert kind.call(cls.newBuilder().mergeFrom(builder.build()), "has{}")
    assert kind.call(kind.call(builder, "clear{}"), "has{}") is False


@each_kind(*CHOICES)
def test_a_oneof_holds_one_field(cls, kind):
    case = getattr(cls.ChoiceCase, f"F_{kind.name.upper()}")
    assert cls.ChoiceCase.forNumber(kind.number) is case
    assert case.getNumber() == kind.number

    builder = kind.call(cls.newBuilder().setOther(7), "set{}", kind.first)
    for reader in readers(builder.clearOther()):
        assert reader.getChoiceCase() is case
        assert (reader.hasOther(), reader.getOther()) == (False, 0)

    for reader in readers(kind.call(builder.setOther(7), "clear{}")):
        assert reader.getChoiceCase() is cls.ChoiceCase.OTHER
        assert not kind.call(reader, "has{}")
        assert kind.call(reader, "get{}") == kind.default

    builder.mergeFrom(cls.parseFrom(kind.record()))
    assert builder.build().toByteArray() == kind.record()
    assert builder.clearChoice() is builder
    assert builder.getChoiceCase() is cls.ChoiceCase.CHOICE_NOT_SET


@each_kind(*SINGULAR, only=["string", "bytes", "enum", "message"])
def test_null_is_refused(cls, kind):
    builder = kind.call(cls.newBuilder(), "set{}", kind.first)
    setter = "set{}Bytes" if kind.name == "string" else "set{}"
    for pattern in ("set{}", setter):
        with raises(NullPointerException):
            kind.call(
                builder,
                pattern,
                null(type(kind.first)) if kind.name == "message" else None,
            )
    assert builder.build().toByteArray() == kind.record()


@each_kind(*SINGULAR, only=["string"])
def test_string_as_bytes(cls, kind):
    builder = cls.newBuilder()
    assert builder.getFStringBytes() == ByteString.EMPTY
    assert builder.setFStringBytes(ByteString.copyFromUtf8("é")) is builder
    for reader in readers(builder):
        assert reader.getFString() == "é"
        assert reader.getFStringBytes().toByteArray() == b"\xc3\xa9"


@each_kind(*PROTO3, only=["enum"])
def test_open_enum_as_number(cls, kind):
    builder = cls.newBuilder()
    assert builder.getFEnumValue() == 0
    assert builder.setFEnumValue(1) is builder
    assert builder.getFEnum() is three.Color.RED
    for reader in readers(builder.setFEnumValue(9)):
        assert reader.getFEnum() is three.Color.UNRECOGNIZED
        assert same(reader.getFEnumValue(), 9)
    with raises(IllegalArgumentException):
        builder.setFEnum(three.Color.UNRECOGNIZED)


@each_kind((two, "Explicit"), (two, "Choice"), only=["enum"])
def test_closed_enum_has_no_number_accessors(cls, kind):
    assert not hasattr(cls, "getFEnumValue")
    assert not hasattr(cls.Builder, "setFEnumValue")


@each_kind(*SINGULAR, only=["message"])
def test_message_from_a_builder_and_merged(cls, kind):
    builder = cls.newBuilder()
    assert builder.setFMessage(kind.first.toBuilder()) is builder
    assert builder.mergeFMessage(kind.second) is builder
    for reader in readers(builder):
        for part in (reader.getFMessage(), reader.getFMessageOrBuilder()):
            assert (part.getA(), part.getB()) == (1, 2)


@each_kind(*SINGULAR, only=["message"])
def test_message_through_its_nested_builder(cls, kind):
    builder = cls.parseFrom(kind.record()).toBuilder()
    child = builder.getFMessageBuilder().setB(2)
    assert builder.getFMessageBuilder() is child
    assert builder.getFMessageOrBuilder() is child
    for reader in readers(builder):
        assert reader.getFMessage().toByteArray() == bytes.fromhex("08011002")
