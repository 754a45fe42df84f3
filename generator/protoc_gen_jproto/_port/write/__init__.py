"""The third stage: Python text for each construct."""
