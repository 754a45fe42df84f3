"""`com.google.protobuf.GeneratedMessage`."""

from jproto._message import extensions, generated
from jproto._message.generated import GeneratedMessage as GeneratedMessage

Builder = generated.GeneratedBuilder
ExtendableBuilder = extensions.ExtendableBuilder
ExtendableMessage = extensions.ExtendableMessage
ExtendableMessageOrBuilder = extensions.ExtendableOrBuilder
GeneratedExtension = extensions.GeneratedExtension

# Set here, because these classes derive from the one that Java nests them in.
for _name in (
    "ExtendableBuilder",
    "ExtendableMessage",
    "ExtendableMessageOrBuilder",
    "GeneratedExtension",
):
    setattr(GeneratedMessage, _name, globals()[_name])
ExtendableMessage.FieldEntry = extensions.FieldEntry  # type: ignore[attr-defined]
getDefaultInstance = GeneratedMessage.getDefaultInstance
getDescriptor = GeneratedMessage.getDescriptor
newBuilder = GeneratedMessage.newBuilder
parseDelimitedFrom = GeneratedMessage.parseDelimitedFrom
parseFrom = GeneratedMessage.parseFrom
parser = GeneratedMessage.parser
