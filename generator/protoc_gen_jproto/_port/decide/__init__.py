"""The second stage: what holds for the whole program, such as names and nulls."""
