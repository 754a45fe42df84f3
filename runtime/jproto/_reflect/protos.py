"""The one place where descriptors reach up, to the bindings of `descriptor.proto`.

Java's descriptors give and take those generated messages, which are in turn made from
descriptors. Only such methods come here: describing a file needs `declarations` alone.
"""

from typing import Any


def protos() -> Any:
    from com.google.protobuf import DescriptorProtos

    return DescriptorProtos
