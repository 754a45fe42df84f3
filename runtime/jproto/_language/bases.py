"""The bases of ported records and iterators."""

from __future__ import annotations

from typing import Any

from jproto._java.iterators import JavaIterator
from jproto._java.objects import equal, fold_hashes, hash_code, read_only
from jproto._language.classes import frozen


@frozen
class Record:
    """`java.lang.Record`. Its components are the fields of the object."""

    __module__ = "jproto.lang"

    def equals(self, other: object, /) -> bool:
        if type(other) is not type(self):
            return False
        theirs = vars(other)
        return all(equal(value, theirs[name]) for name, value in vars(self).items())

    def hashCode(self) -> int:
        return fold_hashes(map(hash_code, vars(self).values()), 0)

    def __eq__(self, other: object) -> bool:
        return self.equals(other)

    def __hash__(self) -> int:
        return self.hashCode()


class Iterator(JavaIterator[Any]):
    """`java.util.Iterator`, for a class that has its own `hasNext` and `next`."""

    __module__ = "jproto.lang"

    def __init__(self) -> None:
        pass

    def remove(self) -> None:
        read_only(self)
