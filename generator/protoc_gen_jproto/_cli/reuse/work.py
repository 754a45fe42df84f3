"""What passes between a run, its processes and its cache."""

from __future__ import annotations

from dataclasses import dataclass, field

from protoc_gen_jproto._cli.unbound import Import
from protoc_gen_jproto._python.packages import Module

WHOLE = ""
"""The name of JavaCPP's one unit: its flat names depend on every schema of the run."""

Batch = dict[str, str]
"""Schemas to compile, each with the basis of its output if that is still intact."""


@dataclass
class Unit:
    """The output that is generated, or reused, as one: usually that of a schema."""

    basis: str
    """A digest of all that its text is made from."""
    imports: list[Import]
    modules: list[Module] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass
class Result:
    diagnostics: str
    """protoc's warnings."""
    units: dict[str, Unit] = field(default_factory=dict)
    """Without those whose basis is the same as before."""
    claims: dict[str, list[str]] = field(default_factory=dict)
    """Those of each file that was compiled, imports too."""
    imported: dict[str, bytes] = field(default_factory=dict)
    """The descriptors of the files that the run does not generate."""
