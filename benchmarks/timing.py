"""Times pieces of work against each other, and prints Markdown tables."""

import gc
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple


class Prepared(NamedTuple):
    """Work on a value that is made afresh, untimed, so that no round finds a cache full."""

    make: Callable
    work: Callable


def best_times(works, rounds=15, budget=2.0):
    """The least CPU time of each function in the dict `works`.

    They take turns, so that a busy spell hits them all. One that has used `budget`
    seconds stops after three rounds. The collector runs, as it does for users, but does
    not walk the other libraries' objects.
    """
    times = {name: [] for name in works}
    gc.collect()
    gc.freeze()
    for _ in range(rounds):
        for name, work in works.items():
            if len(times[name]) < 3 or sum(times[name]) < budget:
                if isinstance(work, Prepared):
                    work = partial(work.work, work.make())
                gc.collect()
                start = time.thread_time()
                work()
                times[name].append(time.thread_time() - start)
    gc.unfreeze()
    return {name: min(measured) for name, measured in times.items()}


def wanted(only, *label):
    """Whether a row's label has every word of `--only`."""
    text = " ".join(label).lower()
    return all(word in text for word in only.lower().split())


def figure(ratio):
    if ratio is None:
        return "-"
    return f"{ratio:,.0f}" if ratio >= 10 else f"{ratio:.{3 if ratio < 0.1 else 2}f}"


def print_header(*columns):
    print()
    print_row(*columns)
    print("|---" * len(columns) + "|")


def print_row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
