"""Lets a run generate only what has changed, and that on all cores."""
