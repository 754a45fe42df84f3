"""The bindings of the tests' schemas as an earlier runtime level wrote them."""

import shutil
from pathlib import Path
from typing import NamedTuple

from support import generate
from support.cache import ROOT, cached, fingerprint

COMPATIBILITY = ROOT / "tests" / "compatibility"


class Target(NamedTuple):
    """One run of protoc. A level keeps its output in a folder called `name`."""

    name: str
    root: Path
    options: str = ""
    includes: tuple = ()
    files: tuple = ()

    def schemas(self):
        return self.files or generate.schema_names(self.root)

    def generate(self, out, files):
        settings = {"options": self.options, "includes": self.includes}
        return generate.generate(self.root, out, files=files, **settings)


def folder(level, name):
    return COMPATIBILITY / f"level{level}" / "suite" / name


def digests(level):
    """The SHA-256 of each schema that the level froze, by its path in the project."""
    lines = folder(level, "schemas.sha256").read_text().splitlines()
    return {ROOT / path: digest for digest, path in map(str.split, lines)}


def bindings(level, target):
    """A folder with the frozen bindings, and fresh ones of the schemas added since."""
    frozen, known = folder(level, target.name), digests(level)
    roots = [target.root, *target.includes]
    added = [n for n in target.schemas() if not any(r / n in known for r in roots)]

    def fill(out):
        if added:
            target.generate(out, added)
        shutil.copytree(frozen, out, dirs_exist_ok=True)

    inputs = [frozen, *roots, ROOT / "generator", ROOT / "templates"]
    key = fingerprint(inputs, target.options, added)
    return cached(f"bindings/level{level}-{key}", fill)
