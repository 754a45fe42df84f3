"""Descriptors and the registries that hold them."""
