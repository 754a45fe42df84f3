"""Shares schemas among processes, each of which runs protoc and generates."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

from protoc_gen_jproto._cli.console import Console
from protoc_gen_jproto._cli.inputs import Inputs
from protoc_gen_jproto._cli.reuse.batch import run_batch
from protoc_gen_jproto._cli.reuse.work import Batch, Result
from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._options import Options

# In the weights of `graph`. Less than the first is quicker than starting a process.
# The second bounds a process's memory; each batch compiles its imports again.
LEAST_SHARE = 2_000
_LARGEST_BATCH = 12_000
_MOST_ON_WINDOWS = 61

_job: tuple[Inputs, Options]
"""In a worker, what all its batches share."""


def run_batches(
    inputs: Inputs,
    options: Options,
    work: Batch,
    weights: Mapping[str, int],
    jobs: int | None,
    console: Console,
) -> list[Result]:
    total = sum(weights[name] for name in work)
    processes = min(jobs or _cores(), total // LEAST_SHARE, len(work), _MOST_ON_WINDOWS)
    console.status = "Running protoc"
    if processes > 1 and options.api != "javacpp":
        rounds = -(-total // (processes * _LARGEST_BATCH))
        batches = _split(work, weights, processes * rounds)
        with _pool(processes, inputs, options) as pool:
            if pool:
                return _shared(pool, batches, weights, console)
    done: set[str] = set()

    def show(name: str) -> None:
        done.add(name)
        console.status = f"Generating {min(len(done), len(work))} of {len(work)}"

    return [run_batch(inputs, options, work, show)]


def _shared(
    pool: Executor, batches: list[Batch], weights: Mapping[str, int], console: Console
) -> list[Result]:
    largest_first = sorted(batches, key=lambda batch: -sum(weights[n] for n in batch))
    futures = {min(batch): pool.submit(_run, batch) for batch in largest_first}
    # The pool watches a new worker for its death only from the next task on.
    pool.submit(int)
    results, finished, total = [], 0, sum(map(len, batches))
    for batch in batches:  # In order, so that the error is always the same.
        console.status = f"Generating {finished} of {total}"
        results.append(futures[min(batch)].result())
        finished += len(batch)
    return results


@contextmanager
def _pool(size: int, inputs: Inputs, options: Options) -> Iterator[Executor | None]:
    """None where the system has no semaphores, as in some sandboxes."""
    # A fork would inherit the output's lock, and the locks of this process's threads.
    context = multiprocessing.get_context("spawn")
    with ExitStack() as cleanup:
        # Or a new interpreter would look for its own modules in the current folder.
        if not os.environ.get("PYTHONSAFEPATH"):
            os.environ["PYTHONSAFEPATH"] = "1"
            cleanup.callback(os.environ.pop, "PYTHONSAFEPATH")
        pool = None
        with suppress(NotImplementedError, OSError):
            pool = ProcessPoolExecutor(size, context, _start, (inputs, options))
            cleanup.callback(pool.shutdown, cancel_futures=True)
        try:
            yield pool
        except BrokenExecutor:
            raise GeneratorError(
                "A process that was generating has died, so nothing was written. If "
                "memory ran out, use fewer with --jobs."
            ) from None


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _split(work: Batch, weights: Mapping[str, int], parts: int) -> list[Batch]:
    """In order of name, since the schemas of a folder share their imports."""
    total = sum(weights[name] for name in work)
    batches: dict[int, Batch] = {}
    before = 0
    for name in sorted(work):
        middle = before + weights[name] // 2
        batches.setdefault(middle * parts // total, {})[name] = work[name]
        before += weights[name]
    return list(batches.values())


def _start(inputs: Inputs, options: Options) -> None:
    global _job
    _job = inputs, options
    gc.disable()
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C without a traceback.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Or a worker of a killed run would wait for its next batch for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(batch: Batch) -> Result:
    gc.collect()  # The last batch's model, which is all cycles.
    return run_batch(*_job, batch, lambda name: None)
