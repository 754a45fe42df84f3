"""Marks that type checkers report as Java's compiler reports `@Deprecated`.

They do nothing at run time: Java does not warn there, and a wrapper would slow each call.
"""

from typing import TYPE_CHECKING, Generic, TypeVar

__all__ = ["Deprecated", "deprecated"]

T = TypeVar("T")

if TYPE_CHECKING:
    # Type checkers bring this module's stub with them.
    from typing_extensions import deprecated  # noqa: UP035
else:

    def _unchanged(marked):
        return marked

    def deprecated(advice):
        return _unchanged


class Deprecated(Generic[T]):
    """The annotation of a deprecated constant of type `T`, which takes no decorator."""

    if TYPE_CHECKING:

        @deprecated("This constant is deprecated.")
        def __get__(self, instance: object, owner: type) -> T: ...
