"""`io.grpc.protobuf.ProtoMethodDescriptorSupplier`."""

from jproto._grpc_services.suppliers import (
    ProtoMethodDescriptorSupplier as ProtoMethodDescriptorSupplier,
)
