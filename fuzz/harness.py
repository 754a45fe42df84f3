"""What the message fuzzers share: the test schemas, seed inputs and the start-up."""

import logging
import sys
from pathlib import Path

import atheris

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT / "tests"))

from support import generate  # noqa: E402

sys.path.append(str(generate.bindings(generate.SCHEMAS)))

with atheris.instrument_imports(include=["jproto"]):
    import jproto._core.decoder  # noqa: F401
    from trap.ring.left import All
    from trap.ring.right import Featured
    from trap.two import Two

    import jproto._core.writer  # noqa: F401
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
    folder = ROOT / "build" / "fuzz" / name
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    for index, seed in enumerate(_seeds(encode)):
        (corpus / f"seed{index}").write_bytes(seed)
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in words)
    (folder / "words").write_text("".join(f'"{word}"\n' for word in escaped))
    arguments = [f"-artifact_prefix={folder}/", "-timeout=20", "-max_len=2000"]
    if words:
        arguments.append(f"-dict={folder / 'words'}")
    arguments += sys.argv[1:]
    if all(argument.startswith("-") for argument in arguments):
        arguments.append(str(corpus))
    # The text parser logs the unknown fields that it skips.
    logging.disable()
    atheris.Setup([sys.argv[0], *arguments], check)
    atheris.Fuzz()


def field_names():
    for message_class in CLASSES.values():
        for field in message_class.getDescriptor().getFields():
            yield field.getName()
