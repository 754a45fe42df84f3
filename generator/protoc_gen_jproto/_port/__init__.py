"""`jproto port`: Java source to Python, in stages: read, decide, print."""
