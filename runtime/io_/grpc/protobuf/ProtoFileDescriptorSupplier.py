"""`io.grpc.protobuf.ProtoFileDescriptorSupplier`."""

from jproto._grpc_services.suppliers import (
    ProtoFileDescriptorSupplier as ProtoFileDescriptorSupplier,
)
