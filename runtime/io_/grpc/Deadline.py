"""`io.grpc.Deadline`."""

from jproto._grpc.api.deadline import Deadline as Deadline

after = Deadline.after
