"""The one place where descriptors reach up, to the bindings of `descriptor.proto`.

Java's descriptors give and take those generated messages, which are in turn made from
descriptors. Only such methods come here: describing a file needs `declarations` alone.
"""

from typing import TYPE_CHECKING, Any

from jproto._class_modules import LazyModule

__all__ = ["DescriptorProtos", "protos"]

# For annotations, which `typing.get_type_hints` must be able to evaluate.
if TYPE_CHECKING:
    import com.google.protobuf.DescriptorProtos as DescriptorProtos
else:
    DescriptorProtos = LazyModule("com.google.protobuf.DescriptorProtos")


def protos() -> Any:
    from com.google.protobuf import DescriptorProtos

    return DescriptorProtos
