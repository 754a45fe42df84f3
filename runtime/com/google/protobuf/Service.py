"""`com.google.protobuf.Service`."""

from jproto._rpc.interfaces import Service as Service
