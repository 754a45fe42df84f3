"""Settles a flat name that several things need, whatever the order of their files."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

from protoc_gen_jproto._python.identifiers import escaped
from protoc_gen_jproto._schema.embedding import needed_files
from protoc_gen_jproto._schema.model import Element, File


@dataclass(eq=False)
class Claim:
    name: str
    """What it wants; after `settle`, what it got."""
    qualified: str
    label: str
    """What the schema calls it."""
    files: list[File]
    """The one that declares it, or all that use a map class."""
    depth: int = 0
    number: int | None = None
    """That of an enum value."""
    alias: str = ""
    """The plain name, if this one defines it for rivals that all have one number."""
    is_qualified: bool = False


def claim_of(element: Element, name: str, label: str = "") -> Claim:
    package = element.file.package.replace(".", "_")
    return Claim(
        name,
        f"{package}_{name}" if package else name,
        label or element.full_name,
        [element.file],
        depth=element.full_name.count("."),
    )


def with_needed(files: Iterable[File]) -> list[File]:
    """`files`, and all whose types they use at any remove."""
    found = dict.fromkeys(files)
    pending = list(found)
    while pending:
        new = [file for file in needed_files(pending.pop()) if file not in found]
        found.update(dict.fromkeys(new))
        pending += new
    return list(found)


class Clashes:
    def __init__(self, written: Collection[File], warn: Callable[[str], None]) -> None:
        """It warns of the clashes in which one of the `written` files has a part."""
        self._written, self._warn = set(written), warn

    def settle(self, claims: Iterable[Claim]) -> None:
        """Make the names of one scope distinct."""
        by_name: dict[str, list[Claim]] = {}
        for claim in claims:
            by_name.setdefault(claim.name, []).append(claim)
        taken = set(by_name)
        for name in sorted(name for name in by_name if len(by_name[name]) > 1):
            rivals = sorted(by_name[name], key=lambda claim: claim.label)
            keeper = _keeper(rivals)
            for claim in rivals:
                if claim is not keeper:
                    claim.name = escaped(claim.qualified, taken)
                    claim.is_qualified = True
                    taken.add(claim.name)
            numbers = {claim.number for claim in rivals}
            if keeper is None and len(numbers) == 1 and None not in numbers:
                rivals[0].alias = name
            if any(self._written.intersection(claim.files) for claim in rivals):
                self._warn(_warning(name, rivals))


def _keeper(rivals: Sequence[Claim]) -> Claim | None:
    keepers = [
        claim
        for claim in rivals
        if all(other is claim or _yields(other, claim) for other in rivals)
    ]
    return keepers[0] if len(keepers) == 1 else None


def _yields(claim: Claim, other: Claim) -> bool:
    if claim.files == other.files:
        return claim.depth > other.depth
    # A file that this one uses may have been generated earlier, with its plain names.
    return all(
        not set(other.files).isdisjoint(with_needed(needed_files(file)))
        for file in claim.files
    )


def _warning(name: str, rivals: Sequence[Claim]) -> str:
    outcomes = "; ".join(
        f"{claim.label} (in {min(file.name for file in claim.files)}) is {claim.name}"
        for claim in rivals
    )
    shared = f" They are all {rivals[0].number}, and so is {name}."
    return f"The flat name {name} clashes: {outcomes}.{shared * bool(rivals[0].alias)}"
