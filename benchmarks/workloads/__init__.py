"""The same work, written as the users of each library would write it."""
