"""Shares schemas among processes, each of which runs protoc and generates."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Mapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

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
    if processes < 2 or options.api == "javacpp":
        done: set[str] = set()

        def show(name: str) -> None:
            done.add(name)
            console.status = f"Generating {min(len(done), len(work))} of {len(work)}"

        return [run_batch(inputs, options, work, show)]
    rounds = -(-total // (processes * _LARGEST_BATCH))
    batches = _split(work, weights, processes * rounds)
    # A fork would inherit the output's lock, and the locks of this process's threads.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(processes, context, _start, (inputs, options))
    try:
        largest_first = sorted(batches, key=lambda b: -sum(weights[n] for n in b))
        futures = {min(b): pool.submit(_run, b) for b in largest_first}
        results, finished = [], 0
        for batch in batches:  # In order, so that the error is always the same.
            console.status = f"Generating {finished} of {len(work)}"
            results.append(futures[min(batch)].result())
            finished += len(batch)
        return results
    except BrokenExecutor:
        raise GeneratorError(
            "A process that was generating has died, so nothing was written. If memory "
            "ran out, use fewer with --jobs."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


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
