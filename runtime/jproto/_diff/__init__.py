"""How two messages differ, field by field. pytest's plugin and ProtoTruth both ask here."""
