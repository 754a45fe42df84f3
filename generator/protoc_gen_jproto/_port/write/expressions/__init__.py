"""Writes expressions."""
