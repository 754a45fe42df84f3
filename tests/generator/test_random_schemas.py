"""Any valid schema gives code that works, or a clear error.

For a long run, set JPROTO_SEEDS to a range such as `0:2000`.
"""

import contextlib

import pytest

from protoc_gen_jproto._errors import GeneratorError
from support import generate, in_process
from support.cache import ROOT
from support.random_schemas import random_schemas, seeds

EXERCISE = """
import importlib, pathlib
for path in sorted(pathlib.Path({out!r}).rglob("*.py")):
    parts = path.relative_to({out!r}).with_suffix("").parts
    importlib.import_module(".".join(parts).removesuffix(".__init__"))
from support import exercise, in_process, random_schemas
exercise.exercise(in_process.linked(random_schemas.random_schemas({seed})))
"""


def usable(seed):
    with contextlib.suppress(in_process.InvalidSchema, GeneratorError):
        return in_process.outputs(random_schemas(seed))
    return None


def test_most_random_schemas_are_usable():
    assert sum(usable(seed) is not None for seed in range(20)) >= 15


@pytest.mark.parametrize("seed", seeds(12))
def test_every_accessor_works(tmp_path, seed):
    if files := usable(seed):
        out = generate.write_schemas(tmp_path, files)
        code = EXERCISE.format(out=str(out), seed=seed)
        generate.run_python(code, out, ROOT / "tests")
