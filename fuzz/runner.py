"""Starts libFuzzer. Importing it puts the tests' helpers and bindings on the path."""

import logging
import sys
from pathlib import Path

import atheris

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT / "tests"))

from support import generate  # noqa: E402

sys.path.append(str(generate.bindings(generate.SCHEMAS)))


def fuzz(name, check, seeds, words=(), longest=2000):
    folder = ROOT / "build" / "fuzz" / name
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    for index, seed in enumerate(seeds):
        (corpus / f"seed{index}").write_bytes(seed)
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in words)
    (folder / "words").write_text("".join(f'"{word}"\n' for word in escaped))
    arguments = [f"-artifact_prefix={folder}/", "-timeout=20", f"-max_len={longest}"]
    if words:
        arguments.append(f"-dict={folder / 'words'}")
    arguments += sys.argv[1:]
    if all(argument.startswith("-") for argument in arguments):
        arguments.append(str(corpus))
    # The text parser logs the unknown fields that it skips.
    logging.disable()
    atheris.Setup([sys.argv[0], *arguments], check)
    atheris.Fuzz()
