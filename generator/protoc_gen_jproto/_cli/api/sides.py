"""Models the API of an output folder before and after a plan, where the two differ.

Both sides come from the descriptors that the modules embed. So nothing else need be
stored, and the folder may have been written by an older jproto or by the plugin.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from posixpath import basename

from google.protobuf.descriptor_pb2 import FileDescriptorProto

from protoc_gen_jproto._cli.api.changes import Change, api_changes
from protoc_gen_jproto._cli.api.embedded import Damaged, Embedded, embedded_in, linked
from protoc_gen_jproto._cli.api.java import JavaApi
from protoc_gen_jproto._cli.api.javacpp import javacpp_classes
from protoc_gen_jproto._cli.api.model import Class
from protoc_gen_jproto._cli.api.placing import java_names, javacpp_names
from protoc_gen_jproto._cli.folder import is_init
from protoc_gen_jproto._cli.needs import module_path
from protoc_gen_jproto._cli.plan import Plan
from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._schema.partial import declared_types

_Spares = Mapping[str, FileDescriptorProto]


@dataclass(frozen=True)
class _Group:
    """Schemas that are named together: a file, or in JavaCPP a flat package."""

    api: str
    schemas: tuple[Embedded, ...]
    imports: tuple[Embedded, ...]
    """Those that are in the folder."""
    services: frozenset[str]
    """The gRPC modules beside them."""


def changes_of(plan: Plan) -> list[Change]:
    files = _affected_files(plan)
    if not any(map(plan.folder.generated_text, plan.folder.listed | files.keys())):
        return []
    old_side = _Side(lambda file: _old_text(plan, file))
    new_side = _Side(lambda file: _new_text(plan, file))
    before, after = old_side.groups(files, new_side), new_side.groups(files, old_side)
    imported = (data for run in plan.runs for data in run.imported)
    protos = map(FileDescriptorProto.FromString, imported)
    spares = {name: proto for proto in protos for name in declared_types(proto)}
    old: list[Class] = []
    new: list[Class] = []
    for key in sorted((before.keys() | after.keys()) - old_side.damaged):
        if before.get(key) != after.get(key):
            with suppress(Damaged, GeneratorError):  # Nothing is known of it.
                was, now = (list(_api(s.get(key), spares)) for s in (before, after))
                old += was
                new += now
    return api_changes(old, new)


def _affected_files(plan: Plan) -> dict[str, str]:
    """The modules of the schemas whose output changes, each with its flavour."""
    changed = {file for file in (*plan.writes, *plan.removals) if not is_init(file)}
    entries = [*plan.folder.manifest.items(), *plan.manifest.items()]
    touched = {source for source, files in entries if not changed.isdisjoint(files)}
    is_flat = any(source.api == "javacpp" for source in touched)
    return {
        file: source.api
        for source, files in entries
        if source in touched or (is_flat and source.api == "javacpp")
        for file in files
        if file.endswith(".py")
    }


def _old_text(plan: Plan, file: str) -> str | None:
    # A file that has only gone missing is no change to the API.
    lost = plan.writes.get(file) if file in plan.folder.listed else None
    return plan.folder.generated_text(file) or lost


def _new_text(plan: Plan, file: str) -> str | None:
    if file in plan.removals:
        return None
    return plan.writes.get(file) or plan.folder.generated_text(file)


class _Side:
    def __init__(self, read: Callable[[str], str | None]) -> None:
        self._read = read
        self.embedded = cache(self._embedded)
        self.damaged: set[str] = set()
        """The groups of which an edit has left nothing to read."""

    def _embedded(self, module: str) -> Embedded | None:
        try:
            return embedded_in(module, self._read(module_path(module)) or "")
        except (Damaged, GeneratorError):
            self.damaged.update((module, module.rpartition(".")[0]))
            return None

    def groups(self, files: Mapping[str, str], other: _Side) -> dict[str, _Group]:
        """By module or flat package. An import may be in the folder on one side only."""
        members: dict[tuple[str, str], list[Embedded]] = {}
        services: dict[str, set[str]] = {}
        for file, api in sorted(files.items()):
            module = file.removesuffix(".py").replace("/", ".")
            package = module.rpartition(".")[0]
            if schema := self.embedded(module):
                key = module if api == "java" else package
                members.setdefault((key, api), []).append(schema)
            elif "Grpc" in basename(file) and self._read(file):
                services.setdefault(package, set()).add(module)
        groups = {}
        for (key, api), schemas in members.items():
            named = {module for schema in schemas for module in schema.imports}
            outside = sorted(named.difference(schema.module for schema in schemas))
            found = (self.embedded(m) or other.embedded(m) for m in outside)
            beside = frozenset(services.get(key.rpartition(".")[0], ()))
            groups[key] = _Group(api, (*schemas,), (*filter(None, found),), beside)
        return groups


def _api(group: _Group | None, spares: _Spares) -> Iterator[Class]:
    if group is None:
        return
    files = linked([*group.schemas, *group.imports], spares)
    own = list(files)[: len(group.schemas)]
    if group.api == "java":
        yield from JavaApi(own[0], java_names(files)).classes(group.services)
    else:
        yield from javacpp_classes(own, javacpp_names(files))
