"""Tells PyInstaller of the modules that bindings load without an import statement."""

import pkgutil
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_NAMED_IN_STRINGS = re.compile(
    r'imports=\[[^\]]*\]|_alias_package\([^)]*\)|^_file = \(?\s*"[^"]*"', re.MULTILINE
)


def hook(api: Any) -> None:
    graph = api.module_graph
    # Compiled modules hide their imports. gRPC's do not, and would bring grpcio.
    wanted = {name for name in _runtime(api.__path__) if "grpc" not in name}
    tried: set[str] = set()
    read: set[str] = set()
    while wanted:
        for name in sorted(wanted):
            try:
                graph.import_hook(name)
            except ImportError:
                continue  # An import that no type comes from need not be generated.
            api.add_imports(name)
        tried |= wanted
        _link_modules_without_files(graph)
        nodes = [node for node in graph.nodes() if node.identifier not in read]
        read.update(node.identifier for node in nodes)
        wanted = {name for node in nodes for name in _loaded_by(node)}
        wanted.update(name for node in nodes for name in _supplied(node, api.__path__))
        wanted -= tried


def _link_modules_without_files(graph: Any) -> None:
    """That of a nested class, or of an alias, needs the nearest module above it."""
    for node in [node for node in graph.nodes() if node.filename is None]:
        name = node.identifier.strip("'")  # It may be cut from an error's text.
        while name := name.rpartition(".")[0]:
            above = graph.find_node(name, create_nspkg=False)
            if above is not None and above.filename is not None:
                if "jproto" in _source(above):
                    graph.add_edge(node, above)
                break


def _source(node: Any) -> str:
    path = Path(str(node.filename))
    return path.read_text("latin-1") if path.suffix == ".py" and path.is_file() else ""


def _runtime(folders: list[str], package: str = "jproto") -> Iterator[str]:
    for found in pkgutil.iter_modules(folders):
        yield f"{package}.{found.name}"
        inner = [str(Path(folder, found.name)) for folder in folders]
        yield from _runtime(inner, f"{package}.{found.name}") if found.ispkg else ()


def _loaded_by(node: Any) -> Iterator[str]:
    text = _source(node)
    if "from jproto._v1" not in text:
        return
    path = Path(node.filename)
    for listed in _NAMED_IN_STRINGS.findall(text):
        yield from re.findall(r'"([^"]+)"', listed.encode("latin-1").decode())
    # As in Java, any class of a package may be named: by `*`, or by a pickle.
    if path.name == "__init__.py" and "_package(" in text:
        yield from _modules_in(node.identifier, path.parent)
    if "_gather_globals(" in text:
        package = node.identifier.rpartition(".")[0]
        yield from _modules_in(f"{package}._parts", path.parent / "_parts")


def _supplied(node: Any, runtime: list[str]) -> Iterator[str]:
    """The bindings that the runtime falls back on for the package `node`."""
    package = f"_jproto_bindings.{node.identifier}"
    if node.filename is not None:
        yield from _modules_in(
            package, Path(runtime[0]).parent.joinpath(*package.split("."))
        )


def _modules_in(package: str, folder: Path) -> Iterator[str]:
    for found in pkgutil.iter_modules([str(folder)]):
        if not found.ispkg:
            yield f"{package}.{found.name}"
