"""Writes ported modules, and leaves the folder as it was if it cannot write them all."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._port.porting import Ported

_MOST_NAMED = 10
_PYTEST_SETTINGS = """\
[pytest]
# Ported tests keep the names of their Java files.
python_files = *Test.py *Tests.py Test*.py *TestCase.py *IT.py test_*.py *_test.py
pythonpath = .
collect_imported_tests = false
addopts = --import-mode=importlib
"""


def check_free(ported: Sequence[Ported], out: Path, force: bool) -> None:
    """A file that already has the new text is no loss."""
    files = [(out / each.path, each.text.encode()) for each in ported]
    taken = [
        str(path)
        for path, text in files
        if os.path.lexists(path)
        and not (path.is_file() and (force or path.read_bytes() == text))
    ]
    if taken:
        more = [f"and {len(taken) - _MOST_NAMED} more"] if taken[_MOST_NAMED:] else []
        listed = "".join(f"\n  {name}" for name in (*taken[:_MOST_NAMED], *more))
        advice = "They are not files" if force else "--force overwrites them"
        raise GeneratorError(
            f"These exist already, so nothing was written. {advice}:{listed}"
        )


def write(ported: Sequence[Ported], out: Path, force: bool) -> None:
    check_free(ported, out, force)
    texts = {out / each.path: each.text for each in ported}
    if any(each.has_tests for each in ported) and not (out / "pytest.ini").exists():
        texts[out / "pytest.ini"] = _PYTEST_SETTINGS
    try:
        drafts = _drafts(texts)
    except OSError as error:
        raise GeneratorError(
            f"Cannot write to {out}: {error.strerror}. It is as it was."
        ) from None
    for path, draft in drafts.items():
        draft.replace(path)


def _drafts(texts: Mapping[Path, str]) -> dict[Path, Path]:
    """Each text in full, beside the file that it will replace."""
    drafts = {}
    with ExitStack() as undo:
        for path, text in texts.items():
            for folder in reversed(path.parents):
                if not folder.is_dir():
                    folder.mkdir()
                    undo.callback(folder.rmdir)
            draft = drafts[path] = path.with_name(f".{path.name}.draft")
            undo.callback(draft.unlink, missing_ok=True)
            draft.write_bytes(text.encode())
        undo.pop_all()
    return drafts
