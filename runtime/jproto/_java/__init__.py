"""The parts of the JDK that protobuf-java's API hands out."""
