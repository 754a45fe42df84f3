"""Channels, servers and calls that run on grpcio."""
