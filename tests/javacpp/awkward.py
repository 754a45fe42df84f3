"""The schemas that these tests use, and their bindings."""

from pathlib import Path

from support import frozen, generate
from support.cache import ROOT, cached, fingerprint

OWN = Path(__file__).with_name("schemas")
FILES = [
    "3d-no.package.proto",
    "collisions.proto",
    "edition_2023.proto",
    "edition_2024.proto",
    "features.proto",
    "kinds3.proto",
    "legacy2.proto",
    "naming_traps.proto",
]


def generate_into(out, options=""):
    options = f"api=javacpp,{options}"
    return generate.generate(
        OWN, out, files=FILES, options=options, includes=[generate.SCHEMAS]
    )


def bindings(level=None):
    if level:
        options, includes = "api=javacpp,prefix=cpp", (generate.SCHEMAS,)
        target = frozen.Target("javacpp", OWN, options, includes, tuple(FILES))
        return frozen.bindings(level, target)
    inputs = [OWN, generate.SCHEMAS, ROOT / "generator", ROOT / "templates"]
    name = f"bindings/javacpp-{fingerprint(inputs, FILES)}"
    return cached(name, lambda out: generate_into(out, "prefix=cpp"))
