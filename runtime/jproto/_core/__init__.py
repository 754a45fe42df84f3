"""Messages and builders. docs/architecture.md explains how they store their values."""
