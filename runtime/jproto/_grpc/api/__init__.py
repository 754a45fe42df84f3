"""The values and interfaces of `io.grpc`, which do not depend on a transport."""
