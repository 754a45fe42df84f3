"""Decides what must change in one output folder. Nothing here writes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from protoc_gen_jproto._cli.bindings import Bindings
from protoc_gen_jproto._cli.folder import Folder, is_init
from protoc_gen_jproto._cli.manifest import Manifest, files_of, manifest_text
from protoc_gen_jproto._cli.ownership import fresh_sources, remaining_sources
from protoc_gen_jproto._cli.stubs import is_stub, merged_stub
from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._python.packages import TYPED_MARK

_PACKAGE_HOOK = "java_package("


@dataclass
class Plan:
    folder: Folder
    runs: Sequence[Bindings]
    manifest: Manifest
    wanted: dict[str, str] = field(default_factory=dict)
    """The text of every file of this run."""
    writes: dict[str, str] = field(default_factory=dict)
    removals: set[str] = field(default_factory=set)
    warnings: list[str] = field(default_factory=list)

    @cached_property
    def changes_manifest(self) -> bool:
        text = manifest_text(self.manifest) if self.manifest else ""
        return text != self.folder.manifest_text

    @property
    def is_stale(self) -> bool:
        return bool(self.writes or self.removals or self.changes_manifest)


def plan_folder(folder: Folder, runs: Sequence[Bindings], is_whole: bool) -> Plan:
    """`is_whole` says that `runs` are all that the folder should hold."""
    fresh = fresh_sources(folder, runs)
    others = {} if is_whole else remaining_sources(folder, runs, fresh)
    _check_not_empty(runs, dropped=len(folder.manifest) - len(others))
    plan = Plan(folder, runs, others | fresh)
    for file in sorted(folder.listed - files_of(plan.manifest)):
        if folder.generated_text(file) is not None:
            plan.removals.add(file)
        elif folder.exists(file) and not is_init(file):
            plan.warnings.append(
                f"{folder.path / file} is no longer needed, but it stays, as it does "
                "not start with jproto's header."
            )
    plan.wanted = _wanted(plan, runs)
    # Where a file system ignores case, removing Abc.py would take ABC.py with it.
    removed = {file.casefold() for file in plan.removals}
    for file, text in plan.wanted.items():
        present = folder.generated_text(file)
        if present is None and folder.exists(file):
            _spare(plan, file, text)
        elif present != text or file.casefold() in removed:
            plan.writes[file] = text
    _check_unclaimed(plan, others)
    return plan


def _check_not_empty(runs: Sequence[Bindings], dropped: int) -> None:
    """No schema at all is a mistake, unless the last one was just deleted."""
    for run in runs:
        if not run.inputs.schemas and not (dropped and len(runs) == 1):
            paths = ", ".join(str(run.target.base / p) for p in run.target.paths)
            raise GeneratorError(f"There are no schemas to generate in {paths}.")


def _wanted(plan: Plan, runs: Sequence[Bindings]) -> dict[str, str]:
    wanted: dict[str, str] = {}
    stubs: dict[str, list[str]] = {}
    for run in runs:
        for file, text in run.texts.items():
            if is_stub(file):
                stubs.setdefault(file, []).append(text)
            elif wanted.setdefault(file, text) != text:
                first = next(other for other in runs if file in other.texts)
                raise GeneratorError(
                    f"The targets {', '.join(first.target.paths)} and "
                    f"{', '.join(run.target.paths)} both need {plan.folder.path / file}"
                    ". Give one of them a prefix, or another output folder."
                )
    for file in files_of(plan.manifest) - wanted.keys() - stubs.keys():
        if is_stub(file) and plan.folder.generated_text(file):
            stubs[file] = []
    for file, texts in stubs.items():
        wanted[file] = merged_stub(file, texts, plan.folder, plan.removals)
    return dict(sorted(wanted.items()))


def _spare(plan: Plan, file: str, text: str) -> None:
    """Do without `file`, which is the user's, or fail if the bindings need it."""
    path = plan.folder.path / file
    is_for_checkers = is_stub(file) or file.endswith(TYPED_MARK)
    if not (is_for_checkers or (is_init(file) and _PACKAGE_HOOK in text)):
        raise GeneratorError(
            f"{path} is in the way: jproto did not write it, or it is no longer UTF-8. "
            "Move it, or choose another output folder or prefix."
        )
    if _PACKAGE_HOOK in text and _PACKAGE_HOOK not in (plan.folder.text(file) or ""):
        package = file.rpartition("/")[0].replace("/", ".")
        plan.warnings.append(
            f"{path} is yours, so it stays as it is. For `from {package} import X` to "
            "give the class X and not its module, delete the file or start it with:\n"
            "    from jproto._v1 import java_package\n"
            "    java_package(__name__)"
        )


def _check_unclaimed(plan: Plan, others: Manifest) -> None:
    for source, files in others.items():
        for file in sorted(files & plan.writes.keys()):
            if not (is_init(file) or is_stub(file)) and plan.folder.text(file):
                raise GeneratorError(
                    f"{plan.folder.path / file} also comes from {source.schema} in "
                    f"{source.place.name}, which is not part of this run. Generate "
                    "them together, or give one of them a prefix."
                )
