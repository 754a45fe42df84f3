"""`com.google.protobuf.GeneratedMessage`."""

from jproto._core import extensions, generated
from jproto._core.generated import GeneratedMessage as GeneratedMessage

Builder = generated.GeneratedBuilder
ExtendableBuilder = extensions.ExtendableBuilder
ExtendableMessage = extensions.ExtendableMessage
ExtendableMessageOrBuilder = extensions.ExtendableOrBuilder
GeneratedExtension = extensions.GeneratedExtension
