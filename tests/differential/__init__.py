"""Random sequences of calls, run on jproto and on protobuf-java and compared."""
