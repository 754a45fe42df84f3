"""The one error that the generator reports to its user."""


class GeneratorError(Exception):
    """A schema or an option that cannot be turned into working code."""
