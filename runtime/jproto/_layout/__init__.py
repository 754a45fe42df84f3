"""What the core knows of a message type and its fields. It needs no descriptor."""
