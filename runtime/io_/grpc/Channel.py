"""`io.grpc.Channel`."""

from jproto._grpc.api.calls import Channel as Channel
