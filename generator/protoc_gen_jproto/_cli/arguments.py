"""The command line's grammar and help."""

from __future__ import annotations

import argparse
from importlib.machinery import ExtensionFileLoader, PathFinder
from importlib.util import find_spec

_ABOUT = "Generates Python bindings with protobuf-java's API from .proto files."
_GENERATE = """\
Generate bindings, remove those whose schema is gone, and report how the API changed.
With no PATH, run the targets under [tool.jproto] in the nearest pyproject.toml."""
_EXAMPLES = """\
examples:
  jproto generate proto --out gen
  jproto generate api/shop.proto -I api -I vendor --out gen --prefix myapp --grpc
  jproto generate . -I 'target/dependency/*.jar' --include-imports --out gen
  jproto generate shop-api.jar schemas.binpb --out gen
  jproto generate --check

exit status:
  0 done or up to date, 1 stale (--check), 2 error, 3 breaking (--fail-on-breaking)"""
_PORT = """\
Turn Java source into Python that runs, one module for each file. What cannot be ported
faithfully gets a `# TODO(port)` comment. It needs a JDK and `pip install 'jproto[port]'`."""
_PORT_EXAMPLES = """\
examples:
  jproto port my-maven-project --out py
  jproto port src/main/java --classpath 'target/classes:lib/*' --out py

exit status:
  0 nothing is left to a person, 1 something is, 2 error"""
_PLACING = (
    ("--prefix", "PKG", "put every package inside PKG"),
    ("--rename", "OLD:NEW", "move a package and those below it; repeatable"),
    ("--runtime-alias", "PKG", "make PKG a name for com.google.protobuf; repeatable"),
)


def parse_arguments() -> argparse.Namespace:
    top = _parser("jproto", _ABOUT)
    top.add_argument(
        "command",
        choices=["generate", "port"],
        help="generate bindings, or port Java source to Python; each has its own --help",
    )
    rest = top.add_argument("rest", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    rest.required = False
    given = top.parse_args()
    parser = _port_parser() if given.command == "port" else _generate_parser()
    # Unlike a subparser, this takes paths on both sides of an option.
    arguments = parser.parse_intermixed_args(given.rest)
    if given.command == "port":
        if "" in (arguments.out, *arguments.paths):
            parser.error("a path is empty")
        return argparse.Namespace(**vars(arguments), command="port", watch=False)
    if arguments.jobs is not None and arguments.jobs < 1:
        parser.error("--jobs must be 1 or more")
    if arguments.paths:
        if not arguments.out:
            parser.error("name the output folder with --out DIR")
        if arguments.config:
            parser.error("give either PATH or --config, not both")
        if "" in arguments.paths:
            parser.error("a PATH is empty")
    else:
        for name, value in vars(arguments).items():
            if value not in (None, False, []) and name not in _WITH_CONFIG:
                parser.error(
                    f"--{name.replace('_', '-')} needs a PATH to generate; the targets "
                    "in pyproject.toml take their settings from there"
                )
    return argparse.Namespace(**vars(arguments), command="generate")


_WITH_CONFIG = "check config fail_on_breaking jobs protoc quiet watch".split()


def _core_mode() -> str:
    """Looked up without loading the runtime, which the generator has no use for."""
    package = find_spec("jproto")
    folders = [
        f"{folder}/_core"
        for folder in package and package.submodule_search_locations or ()
    ]
    module = PathFinder.find_spec("record", folders)
    is_compiled = module is not None and isinstance(module.loader, ExtensionFileLoader)
    return "compiled" if is_compiled else "interpreted"


class _Version(argparse.Action):
    """argparse's own needs the text at once, and looking it up would slow every run."""

    def __call__(self, *arguments: object, **keywords: object) -> None:
        from importlib.metadata import version

        print(f"jproto {version('jproto')} ({_core_mode()})")
        raise SystemExit(0)


def _parser(
    name: str, description: str, epilog: str = _EXAMPLES
) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=name,
        description=description,
        epilog=epilog,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version")
    return parser


def _generate_parser() -> argparse.ArgumentParser:
    parser = _parser("jproto generate", _GENERATE)
    parser.usage = "%(prog)s [PATH ... --out DIR] [-I DIR] [options]"
    add = parser.add_argument
    add(
        "paths",
        nargs="*",
        metavar="PATH",
        help="a .proto file, a folder of them (also an include root), a Maven or Gradle "
        "project, a jar, a zip, a descriptor set, or a schema's name in an include root",
    )
    add("-o", "--out", metavar="DIR", help="the output folder")
    add(
        "-I",
        "--include",
        action="append",
        default=[],
        metavar="DIR",
        help="a folder, jar, zip or descriptor set in which to find imports, or a "
        "quoted pattern of them; repeatable",
    )
    add(
        "--include-imports",
        action="store_true",
        help="also generate every schema that the others import",
    )
    add("--config", metavar="FILE", help="read [tool.jproto] from this file")
    add("-j", "--jobs", type=int, metavar="N", help="use N processes at most")
    add("--protoc", metavar="PATH", help="run this protoc, not that of grpcio-tools")
    add(
        "--fail-on-breaking",
        action="store_true",
        help="if a class or method would go or change, write nothing and exit 3",
    )
    add("-q", "--quiet", action="store_true", help="report only warnings and failures")

    add = parser.add_mutually_exclusive_group().add_argument
    add("--check", action="store_true", help="write nothing; exit 1 if DIR is stale")
    add("--watch", action="store_true", help="run again whenever a schema is saved")

    add = parser.add_argument_group("plugin options").add_argument
    for flag, value, text in (
        ("--api", "java|javacpp", "the Java API to mirror (default: java)"),
        *_PLACING,
        ("--package", "PKG", "the flat package of --api javacpp"),
        ("--format", "black", "run black on the output"),
    ):
        add(flag, action="append", metavar=value, help=text)
    add("--grpc", action="store_true", help="also generate grpc-java's FooGrpc classes")
    add(
        "--opt",
        action="append",
        default=[],
        metavar="A=B,C",
        help="options as protoc's --jproto_opt takes them",
    )
    return parser


def _port_parser() -> argparse.ArgumentParser:
    parser = _parser("jproto port", _PORT, _PORT_EXAMPLES)
    parser.usage = "%(prog)s PATH ... --out DIR [--classpath CP] [options]"
    add = parser.add_argument
    add(
        "paths",
        nargs="+",
        metavar="PATH",
        help="a .java file, a folder of them, or the root of a Maven project, whose "
        "bindings are generated too",
    )
    add("-o", "--out", required=True, metavar="DIR", help="the output folder")
    add(
        "-cp",
        "--classpath",
        action="append",
        default=[],
        metavar="CP",
        help="the jars and folders that the code is compiled with, as javac takes them",
    )
    add("--force", action="store_true", help="overwrite modules that exist")
    add = parser.add_argument_group(
        "options that the bindings were generated with"
    ).add_argument
    for flag, value, text in _PLACING:
        add(flag, action="append", metavar=value, help=text)
    return parser
