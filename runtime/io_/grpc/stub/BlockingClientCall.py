"""`io.grpc.stub.BlockingClientCall`."""

from jproto._grpc.stub.blocking import BlockingClientCall as BlockingClientCall
