"""What docs/javacpp.md says is left out."""

import re

from support.cache import ROOT


def _section():
    page = (ROOT / "docs" / "javacpp.md").read_text(encoding="utf-8")
    return page.partition("\n## Left out\n")[2].partition("\n## ")[0]


def _code_in(text):
    return re.findall("`(.*?)`", text)


def rows():
    """Each row's patterns for classes, and its members."""
    cells = re.findall(r"(?m)^\| (`.*?) \| (.*?) \|", _section())
    return [(_code_in(classes), _code_in(members)) for classes, members in cells]


def only_in_javadoc():
    return _code_in(re.search(r"(?s)JavaCPP's Javadoc.*?\n\n", _section())[0])
