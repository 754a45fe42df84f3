"""The entry of the `jproto` command."""

from __future__ import annotations

import sys

from protoc_gen_jproto._cli.arguments import parse_arguments

_ERROR = 2


def main() -> int:
    # --version and --help also work where jproto was installed with --no-deps.
    arguments = parse_arguments()
    try:
        from protoc_gen_jproto._cli.command import execute
    except ModuleNotFoundError as error:
        print(
            f"jproto: error: {error}. Generating needs jproto's dependencies: install "
            "it without --no-deps.",
            file=sys.stderr,
        )
        return _ERROR
    return execute(arguments)
