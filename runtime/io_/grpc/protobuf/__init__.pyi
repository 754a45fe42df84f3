# isort: skip_file
from .ProtoFileDescriptorSupplier import (
    ProtoFileDescriptorSupplier as ProtoFileDescriptorSupplier,
)
from .ProtoMethodDescriptorSupplier import (
    ProtoMethodDescriptorSupplier as ProtoMethodDescriptorSupplier,
)
from .ProtoServiceDescriptorSupplier import (
    ProtoServiceDescriptorSupplier as ProtoServiceDescriptorSupplier,
)
from .ProtoUtils import ProtoUtils as ProtoUtils
from .StatusProto import StatusProto as StatusProto
