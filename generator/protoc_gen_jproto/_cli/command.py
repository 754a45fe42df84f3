"""Carries out a parsed command line."""

from __future__ import annotations

import argparse
import io
import os
import sys
from dataclasses import replace
from pathlib import Path

from protoc_gen_jproto._cli.config import find_config, read_config
from protoc_gen_jproto._cli.console import Console
from protoc_gen_jproto._cli.run import Mode, Status, run
from protoc_gen_jproto._cli.targets import Target, plugin_options
from protoc_gen_jproto._errors import GeneratorError

_INTERRUPTED = 130
_BROKEN_PIPE = 141


def execute(arguments: argparse.Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    console = Console()
    try:
        if arguments.command == "port":
            from protoc_gen_jproto._cli.port import run_port

            return run_port(arguments, console)
        return _generate(arguments, console)
    except KeyboardInterrupt:
        return Status.DONE if arguments.watch else _INTERRUPTED
    except BrokenPipeError:
        # Python flushes on exit, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _BROKEN_PIPE
    except (GeneratorError, OSError) as error:
        console.error(error)
        return Status.ERROR


def _generate(arguments: argparse.Namespace, console: Console) -> Status:
    config = None if arguments.paths else Path(arguments.config or find_config())

    def load() -> list[Target]:
        targets = read_config(config) if config else [_target(arguments)]
        if arguments.protoc is None:
            return targets
        protoc = os.path.expanduser(arguments.protoc)
        return [replace(target, protoc=protoc) for target in targets]

    targets = load()
    mode = Mode(
        arguments.check,
        arguments.fail_on_breaking,
        arguments.quiet,
        bool(config),
        arguments.jobs,
    )
    if arguments.watch:
        from protoc_gen_jproto._cli.watch import watch

        watch(load, config, mode, console)
    return run(targets, mode, console)


def _target(arguments: argparse.Namespace) -> Target:
    return Target(
        arguments.paths,
        Path(os.path.expanduser(arguments.out)),
        [os.path.expanduser(root) for root in arguments.include],
        plugin_options(vars(arguments), arguments.opt),
        include_imports=arguments.include_imports,
    )
