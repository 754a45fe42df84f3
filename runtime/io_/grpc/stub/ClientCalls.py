"""`io.grpc.stub.ClientCalls`."""

from jproto._grpc.stub.client_calls import ClientCalls as ClientCalls

asyncBidiStreamingCall = ClientCalls.asyncBidiStreamingCall
asyncClientStreamingCall = ClientCalls.asyncClientStreamingCall
asyncServerStreamingCall = ClientCalls.asyncServerStreamingCall
asyncUnaryCall = ClientCalls.asyncUnaryCall
blockingBidiStreamingCall = ClientCalls.blockingBidiStreamingCall
blockingClientStreamingCall = ClientCalls.blockingClientStreamingCall
blockingServerStreamingCall = ClientCalls.blockingServerStreamingCall
blockingUnaryCall = ClientCalls.blockingUnaryCall
blockingV2ServerStreamingCall = ClientCalls.blockingV2ServerStreamingCall
blockingV2UnaryCall = ClientCalls.blockingV2UnaryCall
futureUnaryCall = ClientCalls.futureUnaryCall
