"""Runs the examples of one Markdown page, in the current folder.

    python manual.py PAGE.md

- `python` blocks run in order and share their names. A `text` block directly after
  one is its exact output. `pycon` blocks are doctests in the same names.
- A block that starts with a comment holding a file name is saved under that name,
  and is not run.
- In a `console` block each `$ command` runs, and prints the lines below it, if there
  are any; `...` stands for any text. It must succeed, unless `$ echo $?` follows.
- Other blocks, and those after a line `<!-- not run -->`, are only shown.
"""

import contextlib
import doctest
import importlib
import io
import re
import subprocess
import sys
import textwrap
import types
from dataclasses import dataclass
from pathlib import Path

_BLOCK = re.compile(
    r"(?ms)^(?P<skip> *<!-- not run -->\s*\n)?(?P<margin> *)```(?P<language>\w*)[^\n]*\n"
    r"(?P<text>.*?)^(?P=margin)```$"
)
_FILE_NAME = re.compile(
    r"(?://|#|<!--) (\S+\.(?:proto|py|toml|xml|yaml|yml))(?: -->)?\n"
)
_COMMAND = re.compile(r"(?m)^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)")


@dataclass
class Block:
    language: str
    text: str
    line: int
    output: str | None = None


def blocks(markdown):
    found, end = [], 0
    for match in _BLOCK.finditer(markdown):
        language, text = match["language"], textwrap.dedent(match["text"])
        if language == "text" and found and not markdown[end : match.start()].strip():
            found[-1].output = text
        line = markdown.count("\n", 0, match.start("text"))
        found.append(Block("" if match["skip"] else language, text, line))
        end = match.end()
    return found


def run_page(page):
    module = sys.modules["page"] = types.ModuleType("page")
    for block in blocks(page.read_text(encoding="utf-8")):
        importlib.invalidate_caches()
        if block.language and (name := _FILE_NAME.match(block.text)):
            Path(name[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(name[1]).write_text(block.text, encoding="utf-8")
        elif block.language == "python":
            _run_python(page, block, vars(module))
        elif block.language == "pycon":
            _run_doctest(page, block, vars(module))
        elif block.language == "console":
            _run_commands(page, block)


def _fail(page, block, expected, actual):
    sys.exit(f"{page}:{block.line}: the page shows\n{expected}\nbut it is\n{actual}")


def _run_python(page, block, names):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(compile("\n" * block.line + block.text, str(page), "exec"), names)
    actual = printed.getvalue()
    if block.output is not None and actual.rstrip("\n") != block.output.rstrip("\n"):
        _fail(page, block, block.output, actual)


def _run_doctest(page, block, names):
    parser = doctest.DocTestParser()
    test = parser.get_doctest(block.text, {}, page.name, str(page), block.line)
    test.globs = names
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    if runner.run(test, out=sys.stderr.write, clear_globs=False).failed:
        sys.exit(1)


def _run_commands(page, block):
    steps = _COMMAND.findall(block.text)
    for (command, shown), following in zip(steps, [*steps[1:], ("", "")], strict=True):
        if command == "echo $?":
            continue
        result = subprocess.run(
            command,
            shell=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        status = int(following[1]) if following[0] == "echo $?" else 0
        if result.returncode != status:
            actual = f"status {result.returncode}:\n{result.stdout}"
            _fail(page, block, f"status {status} for {command}", actual)
        expected, actual = shown.rstrip() + "\n", result.stdout.rstrip() + "\n"
        matches = doctest.OutputChecker().check_output
        if shown.strip() and not matches(expected, actual, doctest.ELLIPSIS):
            _fail(page, block, expected, actual)


if __name__ == "__main__":
    run_page(Path(sys.argv[1]))
