"""What the message fuzzers share: the test schemas and seed inputs."""

from pathlib import Path

import atheris
import runner

with atheris.instrument_imports(include=["jproto"]):
    from trap.ring.left import All
    from trap.ring.right import Featured
    from trap.two import Two

    from com.google.protobuf import ExtensionRegistry, TextFormat, TypeRegistry
    from com.google.protobuf.util import JsonFormat  # noqa: F401

CLASSES = {
    cls.getDescriptor().getFullName(): cls
    for cls in (All, Two.Old, Two.Needs, Two.Bag, Featured)
}
TYPES = (
    TypeRegistry.newBuilder().add(c.getDescriptor() for c in CLASSES.values()).build()
)
EXTENSIONS = ExtensionRegistry.newInstance()
Two.registerAllExtensions(EXTENSIONS)
SEEDS = Path(__file__).with_name("seeds")


def split(data):
    """An input's message class, option bits and payload."""
    first, options = data[:2].ljust(2, b"\0")
    return list(CLASSES.values())[first % len(CLASSES)], options, data[2:]


def _seeds(encode):
    """Each line of seeds/TYPE.txtpb is one message."""
    parser = TextFormat.Parser.newBuilder().setTypeRegistry(TYPES).build()
    for index, (name, message_class) in enumerate(CLASSES.items()):
        for line in (SEEDS / f"{name}.txtpb").read_text("utf-8").splitlines():
            builder = message_class.newBuilder()
            parser.merge(line, EXTENSIONS, builder)
            yield bytes([index, 0]) + encode(line, builder.build())


def main(name, check, encode, words=()):
    """Fuzz `check`. `encode(text, message)` gives a seed; `words` help the mutations."""
    runner.fuzz(name, check, _seeds(encode), words)


def field_names():
    for message_class in CLASSES.values():
        for field in message_class.getDescriptor().getFields():
            yield field.getName()
