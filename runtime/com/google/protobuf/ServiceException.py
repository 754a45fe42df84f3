"""`com.google.protobuf.ServiceException`."""

from jproto._rpc.interfaces import ServiceException as ServiceException
