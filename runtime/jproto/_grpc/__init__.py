"""grpc-java's API on grpcio: `stub` is built on `api`, which `transport` implements."""
