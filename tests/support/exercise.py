"""Calls every generated accessor of some schemas, and checks it by reflection."""

import importlib
import pickle
from functools import reduce

from com.google.protobuf import ByteString, ExtensionRegistry
from protoc_gen_jproto._java.java_names import generic_services
from protoc_gen_jproto._java.names import Names, Role
from protoc_gen_jproto._java.services import method_names
from protoc_gen_jproto._options import parse_options
from protoc_gen_jproto._schema.model import Field

_SAMPLES = {
    "bool": True,
    "bytes": ByteString.copyFromUtf8("b"),
    "double": 1.5,
    "float": 1.5,
    "string": "text",
}
# The operations of the accessors that give a field its first value, or read that value.
_FILLING = """
    set_value set_bytes set_number merge get_builder add add_all add_bytes add_number
    add_all_numbers insert add_builder put put_all put_number put_all_numbers
    put_builder
    """.split()
_READING = ("get", "get_item", "get_or_default", "get_or_throw")


def exercise(files, options=""):
    """`files` are linked schemas whose bindings can be imported."""
    Exercise(Names(parse_options(options))).files(files)


class Exercise:
    def __init__(self, names):
        self._names = names

    def _class(self, element, role=Role.TYPE):
        symbol = self._names.symbol(element, role)
        return reduce(getattr, symbol.path, importlib.import_module(symbol.module))

    def files(self, files):
        for file in files:
            for enum in file.all_enums():
                self._enum(enum)
            for message in file.all_messages():
                self._message(message)
            for scope in (file, *file.all_messages()):
                for extension in scope.extensions:
                    self._extension(extension)
            for service in generic_services(file):
                self._service(service)

    def _enum(self, enum):
        cls = self._class(enum)
        assert cls.getDescriptor().getFullName() == enum.full_name
        for value in enum.values:
            constant = cls.forNumber(value.number)
            assert constant.getNumber() == value.number
            assert cls.valueOf(constant.name()) is constant
            assert cls.values()[constant.ordinal()] is constant
            assert pickle.loads(pickle.dumps(constant)) is constant

    def _sample(self, field):
        if field.message:
            return self._class(field.message).getDefaultInstance()
        if field.enum:
            return self._class(field.enum).forNumber(field.enum.values[-1].number)
        return _SAMPLES.get(field.kind, 7)

    def _arguments(self, field, accessor):
        key, value = field.entry if field.is_map else (field, field)
        item = self._sample(value)
        if "number" in accessor.operation or "stored" in accessor.operation:
            item = item.getNumber()
        elif "bytes" in accessor.operation:
            item = ByteString.copyFromUtf8(item)
        key = self._sample(key)
        values = {key: item} if field.is_map else [item]
        given = {"index": 0, "key": key, "value": item, "values": values, "default": 0}
        return [given[name] for name, _ in accessor.parameters]

    def _message(self, message):
        cls = self._class(message)
        assert cls.getDescriptor().getFullName() == message.full_name
        or_builder = self._class(message, Role.OR_BUILDER)
        assert isinstance(cls.newBuilder(), or_builder) and issubclass(cls, or_builder)
        by_member = {}
        for name, member, accessor in self._names.of(message.file).accessors[message]:
            by_member.setdefault(member, []).append((name, accessor))
        for member, accessors in by_member.items():
            if isinstance(member, Field):
                self._field(cls, member, accessors, by_member.get(member.oneof))

    def _field(self, cls, field, accessors, of_oneof):
        def call(target, name, accessor):
            return getattr(target, name)(*self._arguments(field, accessor))

        built = set()
        for name, accessor in accessors:
            needs_item = "index" in dict(accessor.parameters)
            if accessor.operation in _FILLING and not needs_item:
                builder = cls.newBuilder()
                call(builder, name, accessor)
                built.add(builder.buildPartial())
        (message,) = built
        self._check_travels(message, ExtensionRegistry.getEmptyRegistry())
        present = [described.getNumber() for described in message.getAllFields()]
        assert present == [field.number] or field.enum and not field.has_presence
        sample = self._sample(field.entry[1] if field.is_map else field)
        for name, accessor in accessors:
            result = call(message.toBuilder(), name, accessor)
            if accessor.operation in ("clear", "remove", "remove_key"):
                assert result.buildPartial() == cls.getDefaultInstance(), name
            elif accessor.operation in _READING:
                assert result == call(message, name, accessor) == sample, name
            elif not accessor.on_builder:
                assert result == call(message, name, accessor), name
        if of_oneof:
            (case, _), (clear, _) = of_oneof
            assert getattr(message, case)().getNumber() == field.number
            assert not getattr(message.toBuilder(), clear)().getAllFields()

    def _check_travels(self, message, registry):
        parser = message.getParserForType()
        parsed = parser.parsePartialFrom(message.toByteArray(), registry)
        assert parsed == message == pickle.loads(pickle.dumps(message))
        assert parsed.toString() == message.toString()

    def _extension(self, field):
        extension, sample = self._class(field, Role.EXTENSION), self._sample(field)
        value = [sample] if field.repeated else sample
        builder = self._class(field.extendee).newBuilder()
        message = builder.setExtension(extension, value).buildPartial()
        assert message.getExtension(extension) == value
        assert self._class(field, Role.NUMBER) == extension.getNumber()
        registry = ExtensionRegistry.newInstance()
        module = importlib.import_module(self._names.of(field.file).module)
        module.registerAllExtensions(registry)
        self._check_travels(message, registry)

    def _service(self, service):
        class Channel:
            def callBlockingMethod(self, method, controller, request, prototype):
                called.append(method.getName())
                return prototype

            def callMethod(self, *arguments):
                arguments[-1].run(self.callBlockingMethod(*arguments[:-1]))

        cls = self._class(service)
        stub = cls.newReflectiveService(cls.newStub(Channel()))
        for method, name in method_names(service).items():
            called, request = [], self._class(method.request).getDefaultInstance()
            getattr(stub, name)(None, request, called.append)
            response = getattr(cls.newBlockingStub(Channel()), name)(None, request)
            assert called == [method.name, response, method.name]
