"""Writes classes and their members."""
