"""Hands out a file's comments, each once, and turns Javadoc into docstrings."""

from __future__ import annotations

import html
import re
import textwrap
from bisect import bisect_left
from dataclasses import dataclass

from protoc_gen_jproto._port.model import Node
from protoc_gen_jproto._port.write.code import Lines
from protoc_gen_jproto._python.literals import docstring

_TOKENS = re.compile(
    r'"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])*\'|//[^\n]*|/\*.*?\*/',
    re.DOTALL,
)
_IMPORT = re.compile(r"^import\s+(?:static\s+)?([\w.*]+)\s*;", re.MULTILINE)
_MARGIN = re.compile(r"^[ \t]*\*(?!\w) ?", re.MULTILINE)
_INLINE_TAG = re.compile(
    r"\{@(code|literal|link|linkplain)\s+#?((?:[^{}]|\{[^{}]*\})*)\}"
)
# Python, black or a checker would obey these.
_DIRECTIVE = re.compile(r"\s*(type|fmt|yapf|mypy|pyright|ruff|isort|flake8):|\s*noqa")
_CODING = re.compile(r"coding(?=[:=])")
_BLANK_BEFORE = re.compile(r"\n[ \t]*\n[ \t]*\Z")


@dataclass(frozen=True)
class _Comment:
    start: int
    end: int
    text: str

    @property
    def is_javadoc(self) -> bool:
        return self.text.startswith("/**") and self.text != "/**/"

    @property
    def content(self) -> str:
        if self.text.startswith("//"):
            return self.text[2:].removeprefix(" ")
        first, _, rest = self.text[2:-2].lstrip("*").partition("\n")
        rest = textwrap.dedent(_MARGIN.sub("", rest))
        return f"{first.strip()}\n{rest}".strip("\n").rstrip()


def comment_lines(text: str) -> Lines:
    lines = []
    for line in _CODING.sub("coding ", text.expandtabs(4)).split("\n"):
        shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)
        lines.append(f"{'# -' if _DIRECTIVE.match(shown) else '#'} {shown}".rstrip())
    return lines


class Source:
    def __init__(self, text: str) -> None:
        self._text = text
        self._imported = set(_IMPORT.findall(text))
        self._left = [
            _Comment(match.start(), match.end(), self.between(*match.span()))
            for match in _TOKENS.finditer(text)
            if match[0].startswith("/")
        ]

    def between(self, start: int, end: int) -> str:
        units = self._text[start:end].encode("utf-16-le", "surrogatepass")
        return units.decode("utf-16-le", "surrogatepass")

    def quoted(self, node: Node) -> Lines:
        """The Java text as a comment."""
        self._take(node.start, node.end)  # They are in the quotation.
        margin = node.start - self._text.rfind("\n", 0, node.start) - 1
        text = " " * margin + self.between(node.start, node.end)
        return comment_lines(textwrap.dedent(text))

    def imports(self, qualified: str) -> bool:
        """Whether the file imports the class by its name, or with all its siblings."""
        return not self._imported.isdisjoint(
            (qualified, f"{qualified.rpartition('.')[0]}.*")
        )

    def line(self, position: int) -> int:
        return self._text.count("\n", 0, max(position, 0)) + 1

    def has_line_break(self, start: int, end: int) -> bool:
        return self._text.find("\n", start, end) >= 0

    def gap(self, position: int) -> Lines:
        """A blank line, if one stands before `position`."""
        before = self._text[max(0, position - 200) : position]
        return [""] if _BLANK_BEFORE.search(before) else []

    def _take(self, start: int, end: int) -> list[_Comment]:
        first, last = (self._index(position) for position in (start, end))
        taken = self._left[first:last]
        del self._left[first:last]
        return taken

    def _index(self, position: int) -> int:
        return bisect_left(self._left, position, key=lambda comment: comment.start)

    def comments(self, start: int, end: int) -> Lines:
        lines: Lines = []
        for comment in self._take(start, end):
            text = _plain(comment.content) if comment.is_javadoc else comment.content
            lines += self.gap(comment.start) + comment_lines(text)
        return lines

    def trailing(self, end: int) -> str:
        """The comment that follows on the same line, ready to be appended."""
        for comment in self._left[self._index(end) :][:1]:
            is_next = not self._text[end : comment.start].strip(" \t,;")
            if is_next and "\n" not in comment.text and not comment.is_javadoc:
                return f"  {self.comments(comment.start, comment.end)[-1]}"
        return ""

    def javadoc(self, after: int, declaration: Node) -> Lines:
        """The docstring of a declaration whose predecessor ends at `after`."""
        candidates = self._left[self._index(after) : self._index(declaration.start)]
        for comment in reversed(candidates):
            # One before the imports is about the file, such as its licence.
            if (
                comment.is_javadoc
                and ";\n" not in self._text[comment.end : declaration.start]
            ):
                self._take(comment.start, comment.end)
                return docstring(_plain(comment.content)).splitlines()
        return []


def _plain(javadoc: str) -> str:
    """Without the markup that only Javadoc's pages would hide."""
    javadoc = re.sub(r" ?(\{@\w+)\n *(?=[^{}\n]*\})", r"\n\1 ", javadoc)
    pieces = _INLINE_TAG.split(javadoc)
    for index in range(0, len(pieces), 3):
        text = re.sub(r"</?(p|pre|ul|ol)>|</li>", "", pieces[index])
        text = re.sub(r"</?code>", "`", text).replace("<li>", "- ")
        pieces[index] = re.sub(r"&#?\w+;", lambda match: html.unescape(match[0]), text)
    for index in range(1, len(pieces), 3):
        is_bare = pieces[index] == "literal" or "\n" in pieces[index + 1]
        pieces[index : index + 2] = "", (
            pieces[index + 1] if is_bare else f"`{pieces[index + 1]}`"
        )
    return "".join(pieces)
