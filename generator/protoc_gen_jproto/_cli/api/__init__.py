"""The API report: a model of the API before and after a run, and the difference."""
