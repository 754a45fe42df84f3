"""Exchanges bytes with the `_pb2` messages of Google's package."""
