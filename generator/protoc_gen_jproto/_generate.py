"""Turns linked schemas into the text of every output file."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._java.flavour import java_modules
from protoc_gen_jproto._options import Options
from protoc_gen_jproto._python.packages import Module, add_alias, package_files
from protoc_gen_jproto._schema.model import File


def generate(
    files: Sequence[File],
    options: Options,
    on_module: Callable[[Module], None] = lambda module: None,
    warn: Callable[[str], None] = lambda text: None,
) -> dict[str, str]:
    """The output for `files`, by path relative to the output folder."""
    modules = []
    for module in _modules(files, options, warn):
        on_module(module)
        modules.append(module)
    outputs = package_files(modules)
    for alias in options.runtime_aliases:
        add_alias(outputs, alias)
    if options.black:
        outputs = {path: _by_black(path, text) for path, text in outputs.items()}
    return dict(sorted(outputs.items()))


def _modules(
    files: Sequence[File], options: Options, warn: Callable[[str], None]
) -> Iterator[Module]:
    if options.api == "javacpp":
        from protoc_gen_jproto._javacpp.flavour import javacpp_modules

        yield from javacpp_modules(files, options, warn)
        return
    yield from java_modules(files, options)
    if options.grpc:
        from protoc_gen_jproto._grpc.modules import grpc_modules

        yield from grpc_modules(files, options)


def _by_black(path: str, text: str) -> str:
    try:
        import black
    except ImportError:
        raise GeneratorError(
            "The option format=black needs black: run `pip install black`."
        ) from None
    return black.format_str(text, mode=black.Mode(is_pyi=path.endswith(".pyi")))
