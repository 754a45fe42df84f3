"""Makes `_pb2` classes at run time."""

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

from jproto import to_pb2


def pb2_class(cls, edit=lambda file: None):
    """Google's class for the same schema, after `edit` has changed its file."""
    pool, root = descriptor_pool.DescriptorPool(), cls.getDescriptor().getFile()
    for file in (*root.getDependencies(), root):
        proto = to_pb2(file.toProto(), descriptor_pb2.FileDescriptorProto)
        if file is root:
            edit(proto)
        pool.Add(proto)
    found = pool.FindMessageTypeByName(cls.getDescriptor().getFullName())
    return message_factory.GetMessageClass(found)
