"""Turns linked schemas into the text of every output file."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._options import Options
from protoc_gen_jproto._python.packages import Module, add_alias, package_files
from protoc_gen_jproto._python.runtime_packages import adapt_to_runtime
from protoc_gen_jproto._schema.model import File
from protoc_gen_jproto._schema.shipped import is_shipped


def generate(
    files: Sequence[File],
    options: Options,
    warn: Callable[[str], None] = lambda text: None,
) -> dict[str, str]:
    """The output for `files`, by path relative to the output folder."""
    return output_files(list(file_modules(files, options, warn)), options)


def file_modules(
    files: Sequence[File],
    options: Options,
    warn: Callable[[str], None] = lambda text: None,
) -> Iterator[Module]:
    for module in _modules(files, options, warn):
        if options.black:
            module = replace(module, text=_by_black(module.text, is_stub=False))
        yield module


def output_files(modules: Sequence[Module], options: Options) -> dict[str, str]:
    """`modules`, and the files that their packages and the options add, by path."""
    outputs = package_files(modules)
    adapt_to_runtime(outputs, [m for m in modules if not is_shipped(m.source)])
    for alias in options.runtime_aliases:
        add_alias(outputs, alias)
    if options.black:
        formatted = {module.text for module in modules}
        for path, text in outputs.items():
            if text not in formatted and path.endswith((".py", ".pyi")):
                outputs[path] = _by_black(text, is_stub=path.endswith(".pyi"))
    return dict(sorted(outputs.items()))


def _modules(
    files: Sequence[File], options: Options, warn: Callable[[str], None]
) -> Iterator[Module]:
    """A flavour loads only if it is used, and a run that reuses all loads none."""
    if options.api == "javacpp":
        from protoc_gen_jproto._javacpp.flavour import javacpp_modules

        yield from javacpp_modules(files, options, warn)
        return
    from protoc_gen_jproto._java.flavour import java_modules

    yield from java_modules(files, options)
    if options.grpc:
        from protoc_gen_jproto._grpc.modules import grpc_modules

        yield from grpc_modules(files, options)


def _by_black(text: str, is_stub: bool) -> str:
    try:
        import black
    except ImportError:
        raise GeneratorError(
            "The option format=black needs black: run `pip install black`."
        ) from None
    return black.format_str(text, mode=black.Mode(is_pyi=is_stub))
