"""The flavour with the API of protobuf-java."""
