"""The JavaCPP flavour: the API of protoc's C++ output, as JavaCPP wraps it."""
