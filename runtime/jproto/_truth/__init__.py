"""Truth and ProtoTruth: fluent assertions, for tests that were ported from Java."""
