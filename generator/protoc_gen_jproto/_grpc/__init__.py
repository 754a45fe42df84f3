"""The option `grpc`: a `FooGrpc` module for each service, as grpc-java has."""
