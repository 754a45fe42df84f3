"""`io.grpc.Attributes`."""

from jproto._grpc.api.attributes import Attributes as Attributes

Builder = Attributes.Builder
EMPTY = Attributes.EMPTY
Key = Attributes.Key
newBuilder = Attributes.newBuilder
