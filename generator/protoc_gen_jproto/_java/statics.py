"""The members of a class that Java's `import` and `import static` can name."""

from __future__ import annotations

from protoc_gen_jproto._java.enums import enum_class
from protoc_gen_jproto._java.names import Names
from protoc_gen_jproto._schema.model import Enum, Message, Service

_OF_MESSAGE = """
    Builder getDefaultInstance getDescriptor newBuilder parseDelimitedFrom parseFrom parser
    """.split()
_OF_ENUM = "forNumber getDescriptor internalGetValueMap valueOf values".split()
_OF_SERVICE = """
    BlockingInterface Interface Stub getDescriptor newBlockingStub
    newReflectiveBlockingService newReflectiveService newStub
    """.split()
_OF_WELL_KNOWN = {
    "google/protobuf/any.proto": ["pack"],
    "google/protobuf/wrappers.proto": ["of"],
}


def statics_of(owner: Message | Enum | Service, names: Names) -> list[str]:
    if isinstance(owner, Enum):
        return [*enum_class(owner, owner.name).members, *_OF_ENUM]
    if isinstance(owner, Service):
        return _OF_SERVICE
    members = sorted(names.of(owner.file).scopes[owner])
    return [*members, *_OF_MESSAGE, *_OF_WELL_KNOWN.get(owner.file.name, ())]
