"""Writes statements."""
