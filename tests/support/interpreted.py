"""Calls a function in a process whose core is interpreted."""

import contextlib
import os
import pickle
import runpy
import shutil
import subprocess
import sys
import traceback
from importlib.machinery import EXTENSION_SUFFIXES

from support.cache import ROOT, cached, fingerprint


def copy_runtime(folder):
    """The runtime's sources, without what was compiled from them."""
    compiled = shutil.ignore_patterns(*(f"*{end}" for end in EXTENSION_SUFFIXES))
    shutil.copytree(ROOT / "runtime", folder, ignore=compiled, dirs_exist_ok=True)


def is_compiled():
    """Whether this process has loaded a compiled part of jproto."""
    return any(
        name.startswith("jproto.") and module.__file__.endswith((*EXTENSION_SUFFIXES,))
        for name, module in list(sys.modules.items())
    )


class Peer:
    """Asking and hearing the answer are two steps, so that both sides work at once."""

    def __init__(self, process):
        self._process = process

    def ask(self, *arguments):
        pickle.dump(arguments, self._process.stdin)
        self._process.stdin.flush()

    def answer(self):
        result, failure = pickle.load(self._process.stdout)
        assert failure is None, f"In the interpreted process:\n{failure}"
        return result

    def call(self, *arguments):
        self.ask(*arguments)
        return self.answer()


@contextlib.contextmanager
def peer(function):
    """`function` is one at the top level of its file, which the process runs anew."""
    # A sanitizer would only slow it down.
    unwanted = "LD_PRELOAD", "PYTHONMALLOC"
    environment = {k: v for k, v in os.environ.items() if k not in unwanted}
    source = function.__code__.co_filename
    command = [sys.executable, "-m", __name__, source, function.__name__]
    runtime = cached(f"interpreted/{fingerprint([ROOT / 'runtime'])}", copy_runtime)
    environment["PYTHONPATH"] = os.pathsep.join([str(runtime), *sys.path])
    with subprocess.Popen(
        command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        yield Peer(process)


def calls_made_by(action):
    """A measure of work that, unlike time, is the same on every machine."""
    assert not is_compiled(), "The profiler does not see compiled code: use a peer."
    count = 0

    def count_one(frame, event, argument):
        nonlocal count
        count += 1

    sys.setprofile(count_one)
    try:
        action()
    finally:
        sys.setprofile(None)
    return count


def _serve(source, name):
    function = runpy.run_path(source)[name]
    assert not is_compiled()
    while sys.stdin.buffer.peek(1):
        try:
            answer = function(*pickle.load(sys.stdin.buffer)), None
        except Exception:
            answer = None, traceback.format_exc()
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve(*sys.argv[1:])
