"""A message type's slots, and the one model of a field."""

from __future__ import annotations

from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from jproto._java.lists import FloatList, FrozenList
from jproto._layout import checks
from jproto._native import c
from jproto._wire import codes
from jproto._wire.field_types import FieldType
from jproto._wire.string_list import StringList
from jproto._wire.unknown_pieces import UnknownPieces

_UNKNOWN = FieldType(codes.UNKNOWN, "UNKNOWN", "BYTE_STRING", codes.DELIMITED)
_LIST_CLASSES: dict[str, Any] = {
    "STRING": StringList,
    "FLOAT": FloatList,
    "UNKNOWN": UnknownPieces,
}
_EMPTY_LISTS: dict[Any, Any] = {
    cls: cls() for cls in (FrozenList, *_LIST_CLASSES.values())
}
_PLAIN_VARINTS = "INT32", "INT64", "UINT64", "ENUM"
# Fields with higher numbers are found in a dict.
_TABLE_LIMIT = 1024
_FEW_EXTENSIONS = 16


class Field:
    """One field of one message class. Stored values are Java's, but for enums' numbers.

    Whoever describes the type sets the rest of the attributes before `Layout.arrange`.
    """

    def __init__(
        self,
        owner: Layout,
        short_name: str,
        number: int,
        field_type: FieldType,
        repeated: bool = False,
        packed: bool = False,
    ) -> None:
        self.owner = owner
        self.short_name = short_name
        self.name = self.label = f"{owner.name}.{short_name}"
        self.descriptor: Any = None
        self.number = number
        self.type = field_type
        self.kind = field_type.name
        self.code = field_type.code
        self.wire_type = field_type.wire_type
        self.repeated = repeated
        self.packed = packed
        self.packable = repeated and field_type.packable
        self.tag = number << 3 | (codes.DELIMITED if packed else field_type.wire_type)
        self.tag_size = c.varint_size(self.tag)
        self.is_message = field_type.java_type == "MESSAGE"
        self.value_kind = self.kind
        """For a map, the kind of its values."""
        self.is_number = field_type.java_type in ("INT", "LONG", "ENUM")
        self.is_float = field_type.java_type in ("FLOAT", "DOUBLE")
        self.is_map = self.extension = self.required = False
        self.deferred = False
        """Whether, as an item of a MessageSet, it stays bytes until it is read."""
        self.counted = False
        """Whether Java always writes it: a required field, or half of an entry."""
        self.plain_varint = False
        """Whether it has a slot to itself, whose number is the varint that Java writes."""
        self.implicit = False
        """Whether its zero counts as unset."""
        self.checks_utf8 = False
        self.keeps_raw_text = False
        """Whether a string that is not UTF-8 is written back as it came."""
        self.as_bytes = False
        """Whether a string or a bytes field holds plain `bytes`, as C++'s do."""
        self.key_order: Any = None
        """A sort key for a map's keys, if they do not sort as Java's."""
        self.closed_numbers: frozenset[int] | None = None
        """The numbers that a closed enum accepts from the wire."""

        self.index = 0
        """Its slot. Extensions share one, which holds a dict by descriptor."""
        self.case_index = -1
        """The slot that says which field of its oneof is set."""
        self.oneof_bit = 0
        self.list_class = _LIST_CLASSES.get(self.kind, FrozenList)
        self.unset: Any = _EMPTY_LISTS[self.list_class] if repeated else None
        """The default; that of a message field is None until `link`."""
        self.linked: Layout | None = None

        self.check, self.plain_type = checks.for_type(field_type)
        """`check` gives the stored form of an argument; a `plain_type` mostly is it."""
        self.bits = field_type.bits
        self.enum_class: Any = None
        self.numbers: dict[Any, int] | None = None
        """The number of each constant of a generated enum."""
        self.constants: Any = None
        """What a getter shows for each stored value, unless that is the value itself."""
        self.cases: Any = None
        """The constants of its oneof's generated enum, by number."""
        self.case: Any = None
        """Its own among them."""
        self.converted: Field | None = None
        """The field as its `...Value` or `...Bytes` accessors see it."""
        self.map_value: Field | None = None
        """The values of a map, once linked."""
        self.facade: Any = None
        """The class of the pointers to a map, in the JavaCPP flavour."""

    def link(self) -> Layout:
        """Find the type of a message field or of a map's entries, on first use."""
        child: Layout = self.owner.child_of(self)
        if self.is_map and self.map_value is None:
            self.map_value = child.map_value
        elif not self.repeated:
            self.unset = child.default
        self.linked = child
        return child

    @property
    def child(self) -> Layout:
        return self.link() if self.linked is None else self.linked

    @property
    def entry(self) -> tuple[Field, Field]:
        """The key and the value of a map."""
        return self.child.map_key, self.map_value  # type: ignore[return-value]

    @property
    def default(self) -> Any:
        """The stored form of the value of an unset field."""
        return self.child.default if self.unset is None else self.unset

    def copy(self) -> Field:
        """A field with the same slot, to be given other conversions or another child."""
        twin = Field(
            self.owner,
            self.short_name,
            self.number,
            self.type,
            self.repeated,
            self.packed,
        )
        for name in _COPIED:
            setattr(twin, name, getattr(self, name))
        return twin


_COPIED = """
    name label descriptor value_kind is_map extension required implicit checks_utf8 keeps_raw_text
    closed_numbers index case_index oneof_bit unset enum_class numbers constants
    """.split()


class Layout:
    """The slots of a message class: its fields, oneofs, extensions and unknown fields."""

    default: Any
    map_key: Field
    map_value: Field

    def __init__(self, name: str, message_class: Any, builder_class: Any) -> None:
        self.name = name
        self.message_class = message_class
        self.builder_class = builder_class
        self.descriptor: Any = None
        self.is_entry = self.message_set = self.extendable = False
        self.like_cpp = False
        """Whether odd input is read as C++ reads it, and not as Java does."""
        self.facade: Any = None
        """The class of the pointers to its cells, in the JavaCPP flavour."""
        self.generated = False
        """Whether its fields hold generated classes, and not dynamic messages."""
        self.may_be_incomplete = False
        """Whether a required field can be missing in it, at any depth."""
        self.extensions: dict[Any, Field] = {}
        """The extensions that it has met and that last as long as it, by descriptor."""
        self.has_guests = False
        """Whether it has met others too, which only `field_for` finds."""
        self.extended: tuple[Field, ...] | None = None
        """Those among `ordered`, as long as they are few."""

    def arrange(
        self, fields: Iterable[Field], oneofs: Iterable[Iterable[Field]] = ()
    ) -> None:
        """Give each field its slot."""
        self.declared = tuple(fields)
        self.unknown = Field(self, "", codes.MAX_SIZE, _UNKNOWN, repeated=True)
        self.by_number = {field.number: field for field in self.declared}
        self.by_name = {field.short_name: field for field in self.declared}
        numbers = sorted(self.by_number)
        self.ordered = (*map(self.by_number.__getitem__, numbers), self.unknown)
        """As they are written."""
        self.branches = tuple([f for f in self.ordered if f.repeated or f.is_message])
        size = min(max(numbers, default=0) + 1, _TABLE_LIMIT)
        self.table = tuple(map(self.by_number.get, range(size)))
        for field in self.declared:
            field.counted = field.required or self.is_entry
        self.required_count = sum([field.counted for field in self.declared])
        if self.is_entry:
            self.map_key, self.map_value = self.by_number[1], self.by_number[2]

        self.slot_count = len(self.ordered)
        for index, field in enumerate(self.ordered):
            field.index = index
        for index, members in enumerate(oneofs):
            for field in members:
                field.case_index, field.oneof_bit = self.slot_count, 1 << index % 63
            self.slot_count += 1
        self.extension_index = self.slot_count if self.extendable else -1
        self.slot_count += self.extendable
        for field in self.declared:
            is_alone = not field.repeated and field.case_index < 0
            field.plain_varint = is_alone and field.kind in _PLAIN_VARINTS
        has_children = any([field.is_message for field in self.declared])
        self.is_leaf = not (has_children or self.extendable)
        """Whether it can hold no message and no map."""

    def add_extension(self, field: Field) -> Field:
        """Returns the first that was added for its descriptor."""
        field.index = self.extension_index
        self.extended = None
        field = self.extensions.setdefault(field.descriptor, field)
        count = -1
        while count != len(self.extensions):  # Another thread may be adding one too.
            count, fields = len(self.extensions), None
            if count <= _FEW_EXTENSIONS and not self.has_guests:
                known = [*self.ordered, *self.extensions.values()]
                fields = tuple(sorted(known, key=attrgetter("number")))
            is_all = count == len(self.extensions) and not self.has_guests
            self.extended = fields if is_all else None
        return field

    def add_guest(self, field: Field) -> Field:
        """An extension that must be kept elsewhere, so that it can be collected."""
        field.index = self.extension_index
        self.has_guests, self.extended = True, None
        return field

    def child_of(self, field: Field) -> Layout:
        """The type that a message field of this type holds."""
        raise NotImplementedError

    def field_for(self, descriptor: Any) -> Field:
        """The field or the extension that `descriptor` describes."""
        raise NotImplementedError
