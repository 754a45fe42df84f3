"""Seeded random schemas whose names are chosen to collide. protoc accepts most."""

import os
import random
from dataclasses import dataclass, field

_AWKWARD = """
    None True False in is def lambda pass yield async print match type str
    bool bytes dict list object self cls classmethod staticmethod isinstance
    Any Self Final ClassVar TypeAlias overload Iterable Mapping List Exception ABC
    annotations values index key first second items text number arguments
    name mro ordinal valueOf forNumber getNumber getDescriptor newBuilder parser build
    toString clear Message ByteString Interface Stub rpc request done jproto com google
    io json l I O _x _x_ __x __x__ __init__ __dict__ __class__ __slots__ __doc__
    __all__ _file _rt _v _o _w _type _value _check _name _number _constants _by_number
    None_ in_ A a B AOrBuilder ACase A_VALUE A_FIELD_NUMBER getA hasA setA
    registerAllExtensions ExtendableMessage
    """.split()
# javac refuses most schemas that have these, so only some schemas draw from them.
_FATAL = """
    int float super default value _ __ Builder UNRECOGNIZED descriptor default_instance
    all_fields_raw
    """.split()
_PLAIN = "Alpha Beta Gamma Delta Item Part".split()
_STEMS = "a item row".split()
_AFFIXES = """
    {} {} {} {}_count {}_list {}_value {}_bytes {}_map {}_builder {}_or_builder {}_case
    {}_builder_list {}_value_list {}_or_default all_{} mutable_{} _{} {}_ {}2go {}_2go
    """.split()
_INHERITED = """
    class field repeated_field repeated_field_count oneof
    from extension extension_count unknown_fields all_fields serialized_size initialized
    delimited_from oneof_field_descriptor field_builder cached_size
    """.split()
_SEGMENTS = "acme io in json lambda None google com org type _x __x grpc".split()
_FILE_NAMES = "plain my-file.v1 foo_bar2baz none any self a item".split()
_KEYS = "int32 int64 uint32 uint64 sint32 fixed64 bool string".split()
_SCALARS = [*_KEYS, "double", "float", "bytes", "string", "bytes"]
_COMMENTS = ['"""', "ends \\", r"C:\users\N", '"', "  a\n     b\n c", "{{ x }} é\t\f."]
_SYNTAXES = {
    "proto2": 'syntax = "proto2";',
    "proto3": 'syntax = "proto3";',
    "2023": 'edition = "2023";',
    "2024": 'edition = "2024";',
}


def seeds(count):
    """The first `count`, or the range that JPROTO_SEEDS gives, such as `100:2000`."""
    return range(*map(int, os.environ.get("JPROTO_SEEDS", str(count)).split(":")))


def random_schemas(seed):
    """The text of one to three files that import each other, by name."""
    chance = random.Random(seed)
    known, texts = _Known(), {}
    hostility, is_reckless = chance.choice([0.2, 0.4, 0.7]), chance.random() < 0.2
    file_names = _FILE_NAMES + ["3d", "_"] * is_reckless
    for name in chance.sample(file_names, chance.randint(1, 3)):
        writer = _FileWriter(chance, hostility, is_reckless, known)
        texts[f"{name}.proto"] = writer.file(imports=list(texts))
    return texts


@dataclass
class _Known:
    """What the files so far have declared. Types go by their full names."""

    names: set = field(default_factory=set)
    messages: list = field(default_factory=list)
    extendable: list = field(default_factory=list)
    open_enums: list = field(default_factory=list)
    closed_enums: list = field(default_factory=list)
    last_number: int = 0


class _FileWriter:
    def __init__(self, chance, hostility, is_reckless, known):
        self._chance, self._hostility, self._known = chance, hostility, known
        self._is_reckless = is_reckless
        self._syntax = chance.choice(list(_SYNTAXES))

    def _maybe(self, probability):
        return self._chance.random() < probability

    def _several(self, least, most, write, *arguments):
        count = self._chance.randint(least, most)
        return "".join(self._comment() + write(*arguments) for _ in range(count))

    def _comment(self):
        lines = self._chance.choice(_COMMENTS).split("\n") if self._maybe(0.2) else ()
        return "".join(f"// {line}\n" for line in lines)

    def _name(self, scope, *, of_field=False):
        """One that is new in `scope`, even to protoc's checks of JSON names."""
        choice = self._chance.choice
        while True:
            if not self._maybe(self._hostility):
                name = choice(_PLAIN) * choice([1, 1, 1, 4, 12]) + str(
                    choice(range(30))
                )
                name = name.lower() if of_field else name
            elif self._is_reckless and self._maybe(0.1):
                name = choice(_FATAL)
            elif of_field and self._maybe(0.8):
                derived = choice(_AFFIXES).format(choice(_STEMS))
                name = derived if self._maybe(0.7) else choice(_INHERITED)
            else:
                name = choice(_AWKWARD)
            keys = {f"{scope}.{name}"}
            if of_field and self._syntax != "proto2":
                keys.add((scope, name.replace("_", "").lower()))
            is_nested_in_itself = name in scope.split(".") and not self._is_reckless
            if keys.isdisjoint(self._known.names) and not is_nested_in_itself:
                self._known.names |= keys
                return name

    def _number(self):
        self._known.last_number += 1
        return self._known.last_number

    def _package(self):
        return ".".join(self._chance.choices(_SEGMENTS, k=self._chance.randint(1, 3)))

    def file(self, imports):
        lines = [_SYNTAXES[self._syntax]]
        package = self._chance.choice(["", "p", "p", "p.q", "in"])
        lines += [f"package {package};"] if package else []
        for name in imports:
            lines.append(f'import {"public " * self._maybe(0.3)}"{name}";')
        if self._maybe(0.7 if package else 0.9):
            lines.append(f'option java_package = "{self._package()}";')
        scope = f".{package}" if package else ""
        if self._maybe(0.2):
            lines.append(f'option java_outer_classname = "{self._name(scope)}";')
        if self._syntax == "2024":
            lines.append("option features.enforce_naming_style = STYLE_LEGACY;")
            lines.append("option features.default_symbol_visibility = EXPORT_ALL;")
        elif self._maybe(0.5):
            lines.append("option java_multiple_files = true;")
        lines.append(self._several(0, 1, self._enum, scope))
        lines.append(self._several(1, 3, self._message, scope, 0))
        lines.append(self._several(0, 2, self._extension, scope))
        if self._maybe(0.2):
            lines.append("option java_generic_services = true;")
            lines.append(self._service(scope))
        return "\n".join(lines)

    def _enum(self, scope):
        name = self._name(scope)
        numbers = [
            0,
            *self._chance.choices([0, 1, 2, -1], k=self._chance.randint(0, 4)),
        ]
        body = "option allow_alias = true;\n" * (len(set(numbers)) < len(numbers))
        for number in numbers:
            body += f"{self._comment()}{self._name(scope)} = {number};\n"
        is_closed = self._syntax == "proto2"
        enums = self._known.closed_enums if is_closed else self._known.open_enums
        enums.append(f"{scope}.{name}")
        return f"enum {name} {{\n{body}}}\n"

    def _message(self, outer, depth):
        name = self._name(outer)
        scope = f"{outer}.{name}"
        self._known.messages.append(scope)
        body = self._several(0, 1, self._enum, scope)
        if depth < 2:
            body += self._several(0, 2 - depth, self._message, scope, depth + 1)
        body += self._several(0, 5, self._field, scope)
        body += self._several(0, 1, self._oneof, scope)
        if self._syntax != "proto3" and self._maybe(0.3):
            self._known.extendable.append(scope)
            body += "extensions 1000 to max;\n"
        if self._maybe(0.2):
            body += self._extension(scope)
        return f"message {name} {{\n{body}}}\n"

    def _type(self):
        known = self._known
        enums = known.open_enums + known.closed_enums * (self._syntax != "proto3")
        kinds = self._chance.choice([_SCALARS, _SCALARS, known.messages, enums])
        return self._chance.choice(kinds or _SCALARS)

    def _label(self):
        if self._maybe(0.4):
            return "repeated "
        is_optional = self._syntax == "proto3" and self._maybe(0.3)
        return "optional " * (is_optional or self._syntax == "proto2")

    def _field(self, scope):
        if self._maybe(0.2):
            kind = f"map<{self._chance.choice(_KEYS)}, {self._type()}>"
            return f"{kind} {self._name(scope, of_field=True)} = {self._number()};\n"
        if self._maybe(0.03):
            # Java tells these from its static methods only by the index.
            name = self._chance.choice(["descriptor", "default_instance"])
            if f"{scope}.{name}" not in self._known.names:
                self._known.names.add(f"{scope}.{name}")
                return f"repeated {self._type()} {name} = {self._number()};\n"
        return self._label() + self._member(scope)

    def _member(self, scope, offset=0):
        kind, number = self._type(), self._number() + offset
        if self._syntax == "proto2" and self._maybe(0.05):
            return f"group Line_item{number} = {number} {{ optional int32 a = 1; }}\n"
        is_message = kind in self._known.messages
        is_delimited = is_message and self._syntax.isdigit() and self._maybe(0.2)
        options = " [features.message_encoding = DELIMITED]" * is_delimited
        return f"{kind} {self._name(scope, of_field=True)} = {number}{options};\n"

    def _oneof(self, scope):
        name = self._name(scope, of_field=True)
        return f"oneof {name} {{\n{self._several(1, 3, self._member, scope)}}}\n"

    def _extension(self, scope):
        if self._syntax == "proto3" or not self._known.extendable:
            return ""
        extendee = self._chance.choice(self._known.extendable)
        return f"extend {extendee} {{ {self._label()}{self._member(scope, 1000)}}}\n"

    def _service(self, scope):
        name = self._name(scope)
        methods = self._several(0, 3, self._method, f"{scope}.{name}")
        return f"service {name} {{\n{methods}}}\n"

    def _method(self, scope):
        request, response = self._chance.choices(self._known.messages, k=2)
        return f"rpc {self._name(scope)}({request}) returns ({response});\n"
