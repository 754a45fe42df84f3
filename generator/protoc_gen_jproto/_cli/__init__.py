"""`jproto generate`: compile schemas, compare with the output folder, update it."""
