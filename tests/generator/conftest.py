import pytest

from support import generate, in_process


@pytest.fixture
def run(tmp_path):
    """Generate some schemas, and run code against them in a new interpreter."""

    def run(sources, code, options="", wanted=None):
        out = in_process.write_bindings(tmp_path / "out", sources, options, wanted)
        return generate.run_python(code, out)

    return run
