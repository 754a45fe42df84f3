"""A random schema that Java accepts gets all of Java's members.

For a long run, set JPROTO_SEEDS to a range such as `0:500`.
"""

import pytest

from support import generate, in_process
from support.random_schemas import random_schemas, seeds
from surface import java_side, left_out, python_side


@pytest.mark.toolchain
def test_random_schemas_match_java(tmp_path):
    schemas = {tmp_path / str(seed): random_schemas(seed) for seed in seeds(24)}
    for root, sources in schemas.items():
        generate.write_schemas(root, sources)
    accepted = java_side.accepted(schemas)
    print(f"Java accepts {len(accepted)} of {len(schemas)}")
    assert len(accepted) > len(schemas) / 3
    gaps = {}
    for root in accepted:
        bindings = in_process.write_bindings(root / "python", schemas[root])
        missing = python_side.missing_in(java_side.describe_folder(root), bindings)
        if unexplained := left_out.unexplained(missing):
            gaps[root.name] = unexplained
    assert gaps == {}
