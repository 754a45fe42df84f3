"""Makes Python's packages and modules act as Java's packages and classes."""
