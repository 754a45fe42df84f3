"""`io.grpc.protobuf.ProtoServiceDescriptorSupplier`."""

from jproto._grpc_services.suppliers import (
    ProtoServiceDescriptorSupplier as ProtoServiceDescriptorSupplier,
)
