"""`io.grpc.stub.ServerCalls`."""

from jproto._grpc.stub.server_calls import ServerCalls as ServerCalls

asyncBidiStreamingCall = ServerCalls.asyncBidiStreamingCall
asyncClientStreamingCall = ServerCalls.asyncClientStreamingCall
asyncServerStreamingCall = ServerCalls.asyncServerStreamingCall
asyncUnaryCall = ServerCalls.asyncUnaryCall
asyncUnimplementedStreamingCall = ServerCalls.asyncUnimplementedStreamingCall
asyncUnimplementedUnaryCall = ServerCalls.asyncUnimplementedUnaryCall
