"""The helpers and services that grpc-java builds on its own API."""
