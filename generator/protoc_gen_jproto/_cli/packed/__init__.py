"""Schemas that come in one file: descriptor sets, jars and zips."""
