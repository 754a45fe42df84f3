"""Every row of docs/differences.md names tests that exist."""

import re

from support.cache import ROOT


def test_every_row_names_its_tests():
    page = (ROOT / "docs" / "differences.md").read_text(encoding="utf-8")
    # tests/surface checks the members that are left out.
    lines = page.partition("\n## Left out\n")[0].splitlines()
    rows = [line for line in lines if re.match(r"\| (?!Case \|)", line)]
    sources = [path.read_text("utf-8") for path in ROOT.glob("tests/**/test_*.py")]
    tests = set(re.findall(r"^def (test_\w+)", "\n".join(sources), re.MULTILINE))
    assert rows
    for row in rows:
        named = set(row.partition("<!--")[2].partition("-->")[0].split())
        assert named and named <= tests, row
