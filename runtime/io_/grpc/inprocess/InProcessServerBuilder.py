"""`io.grpc.inprocess.InProcessServerBuilder`."""

from jproto._grpc.transport.inprocess import (
    InProcessServerBuilder as InProcessServerBuilder,
)

forName = InProcessServerBuilder.forName
generateName = InProcessServerBuilder.generateName
forAddress = InProcessServerBuilder.forAddress
forPort = InProcessServerBuilder.forPort
