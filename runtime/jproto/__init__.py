"""What Python adds to protobuf-java's API."""
