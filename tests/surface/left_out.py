"""The members that docs/differences.md says are left out."""

import re
from fnmatch import fnmatchcase

from support.cache import ROOT


def patterns():
    page = (ROOT / "docs" / "differences.md").read_text(encoding="utf-8")
    section = page.partition("\n## Left out\n")[2].partition("\n## ")[0]
    first_cells = re.findall(r"^\|(.*?)\|", section, re.MULTILINE)
    return re.findall("`(.*?)`", "".join(first_cells))


def covers(pattern, gap):
    return fnmatchcase(gap, pattern) or fnmatchcase(gap.partition("/")[0], pattern)


def unexplained(gaps, *, of_runtime=False):
    """Of generated classes, only what is left out of every class may be missing."""
    known = [p for p in patterns() if of_runtime or p.startswith("*.")]
    return [gap for gap in gaps if not any(covers(p, gap) for p in known)]
