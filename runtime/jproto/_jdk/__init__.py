"""The classes of the JDK, Guava and JUnit that ported code needs and protobuf does not."""
