"""Java's message, builder and parser classes, on the core."""
