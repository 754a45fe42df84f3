"""The few primitives that are written in C, each with a twin in Python."""
