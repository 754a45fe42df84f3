"""What Java's language does and Python's does not. `jproto.lang` publishes it."""
