"""The long run: `PYTHONPATH=tests python -m differential --sequences 100000`."""

import argparse
import contextlib
import sys

from support import generate


def main():
    parser = argparse.ArgumentParser(prog="differential", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--first", type=int, default=0, help="the first sequence")
    parser.add_argument("--sequences", type=int, default=100_000)
    parser.add_argument("--most", type=int, default=10, help="differences to show")
    options = parser.parse_args()

    sys.path.append(str(generate.bindings(generate.SCHEMAS)))
    from differential.comparison import Comparison

    failures = 0
    with contextlib.closing(Comparison()) as comparison:
        for number in range(options.first, options.first + options.sequences):
            if report := comparison.check(options.seed, number):
                print(report, end="\n\n", flush=True)
                failures += 1
                if failures == options.most:
                    break
    print(
        f"Seed {options.seed}: {comparison.sequences:,} sequences, "
        f"{comparison.steps:,} steps compared, {failures} unexplained"
    )
    for name, count in comparison.explained.most_common():
        print(f"{count:8,}  {name}")
    return bool(failures)


sys.exit(main())
