"""The JavaCPP flavour: mutable messages that behave as those of C++ do."""
