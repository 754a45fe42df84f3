"""A run reuses what it can of the last, and the result is that of a fresh run."""

import os
import pickle
import random
import shutil
import signal
import time
from dataclasses import dataclass, field, replace
from pathlib import Path
from subprocess import CompletedProcess
from unittest.mock import Mock

import grpc_tools.protoc
import pytest

from protoc_gen_jproto._cli import protoc
from protoc_gen_jproto._cli.console import Console
from protoc_gen_jproto._cli.reuse import batch, cache, workers
from protoc_gen_jproto._cli.run import Mode, Status, run
from protoc_gen_jproto._cli.targets import Target
from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._options import Options, parse_options
from support import in_process
from support.project import MANIFEST, schema
from support.random_schemas import seeds


@pytest.fixture(autouse=True)
def protoc_in_process(monkeypatch, capfd):
    """Starting it would take most of these tests' time."""

    def call(command, **options):
        status = grpc_tools.protoc.main(["protoc", command[-1]])
        return CompletedProcess(command, status, b"", capfd.readouterr().err.encode())

    monkeypatch.setattr(protoc, "subprocess", Mock(run=call))


def generate(project, options="", out="gen", check=False, jobs=None):
    """In this process, which is several times quicker than the command."""
    vendor = ["vendor"] if (project / "vendor").exists() else []
    target = Target(
        ["proto"], project / out, vendor, parse_options(options), project.root
    )
    return run(
        [target],
        Mode(check, fail_on_breaking=False, quiet=True, is_whole=True, jobs=jobs),
        Console(),
    )


def modules(project, out="gen"):
    tree = project.tree(out).items()
    return {n: text.decode() for n, text in tree if text is not None and n != MANIFEST}


@dataclass
class Work:
    compiled: list = field(default_factory=list)
    generated: list = field(default_factory=list)

    def take(self):
        """The stems of the schemas that protoc was given, and that were generated."""
        done = [" ".join(Path(n).stem for n in names) for names in vars(self).values()]
        self.compiled, self.generated = [], []
        return tuple(done)


@pytest.fixture
def work(monkeypatch):
    seen = Work()
    compile_schemas, file_modules = batch.compile_schemas, batch.file_modules

    def compiling(inputs):
        seen.compiled += inputs.schemas
        return compile_schemas(inputs)

    def generating(files, *arguments):
        seen.generated += (file.name for file in files)
        return file_modules(files, *arguments)

    monkeypatch.setattr(batch, "compile_schemas", compiling)
    monkeypatch.setattr(batch, "file_modules", generating)
    return seen


@pytest.fixture
def layers(project, work):
    """c imports b, which imports a, which imports the vendor's v. d stands alone."""
    project.write("vendor/v.proto", schema("message MV {}", "lib"))
    project.write(
        "proto/a.proto", schema('import "v.proto"; message MA { lib.MV v = 1; }')
    )
    project.write("proto/b.proto", schema('import "a.proto"; message MB { MA a = 1; }'))
    project.write("proto/c.proto", schema('import "b.proto"; message MC { MB b = 1; }'))
    project.write("proto/d.proto", schema("message MD {}"))
    assert generate(project) == Status.DONE
    assert work.take() == ("a b c d", "a b c d")
    return project


def edit(project, name, old, new):
    text = (project / name).read_text()
    assert old in text
    project.write(name, text.replace(old, new))


def test_only_what_a_change_reaches_is_done_again(layers, work):
    for name, old, new, expected in [
        ("proto/a.proto", "MA", "MA", ("", "")),
        ("proto/a.proto", "message", "\n// Why.\nmessage", ("a", "a")),
        ("proto/a.proto", "= 1;", "= 1; bool more = 2;", ("a b c", "a")),
        ("proto/a.proto", "files = true", "files = false", ("a b c", "a b")),
        ("vendor/v.proto", "files = true", "files = false", ("a b c", "a")),
        ("gen/acme/MD.py", "Do not edit.", "Do not edit. Oops", ("d", "d")),
    ]:
        edit(layers, name, old, new)
        assert generate(layers) == Status.DONE
        assert work.take() == expected, new


def test_an_edit_that_keeps_size_and_time_is_noticed(layers):
    for name in "proto/d.proto", "gen/acme/MC.py":
        before = (layers / name).stat()
        edit(layers, name, "MD" if "proto" in name else "MC", "MX")
        os.utime(layers / name, ns=(before.st_atime_ns, before.st_mtime_ns))
        assert generate(layers, check=True) == Status.STALE
        assert generate(layers) == Status.DONE


def test_a_hidden_copy_that_closes_a_circle_hides_no_change(layers, work):
    layers.write("proto/v.proto", schema("message MV {}", "lib"))
    layers.write("later/v.proto", schema('import "c.proto";'))
    target = Target(
        ["proto"], layers / "gen", ["proto", "later"], Options(), layers.root
    )
    for _ in range(2):
        work.take()
        assert run([target], Mode(False, False, True, True), Console()) == Status.DONE
        edit(layers, "proto/v.proto", "lib;", 'lib; option java_package = "moved";')
    assert work.take() == ("a b c d v", "a v")


def test_other_tools_start_afresh(layers, work, monkeypatch, tmp_path):
    def is_afresh():
        assert generate(layers) == Status.DONE
        return work.take() == ("a b c d", "a b c d")

    templates = shutil.copytree(cache.template_folder(), tmp_path / "templates")
    monkeypatch.setattr(cache, "template_folder", lambda: templates)
    monkeypatch.setattr(cache, "_generator", cache._generator.__wrapped__)
    assert not is_afresh()
    (templates / "java/enum.j2").write_text("Another release's.")
    assert is_afresh()
    (file,) = (layers / "gen/__pycache__").iterdir()
    file.write_bytes(file.read_bytes().replace(b"acme.MD", b"acme.MX"))
    assert is_afresh()


def test_a_save_during_a_run_is_not_lost(layers, work, monkeypatch):
    compile_schemas = batch.compile_schemas

    def saved_meanwhile(inputs):
        layers.write("proto/d.proto", schema("message Meanwhile {}"))
        return compile_schemas(inputs)

    layers.write("proto/d.proto", schema("message Final {}"))
    with monkeypatch.context() as patch:
        patch.setattr(batch, "compile_schemas", saved_meanwhile)
        generate(layers)
    layers.write("proto/d.proto", schema("message Final {}"))
    generate(layers)
    assert "acme/Final" in layers.modules()


@pytest.mark.parametrize(
    "body, package, error",
    [
        ('option java_package = "z"; message MD {}', "acme", "already defined"),
        ('option java_package = "z"; enum E { MD = 0; }', "acme", "already defined"),
        ("", "acme.MD", "already defined"),
        ('option java_package = "acme"; message MD {}', "z", "both need the name"),
    ],
)
def test_a_clash_with_a_reused_schema(layers, capfd, body, package, error):
    layers.write("proto/e.proto", schema(body, package))
    assert generate(layers) == Status.ERROR
    assert error in capfd.readouterr().err


def test_a_cache_that_cannot_be_saved_is_no_error(project):
    project.write("proto/a.proto", schema(""))
    project.write("gen/__pycache__", "")
    assert generate(project) == Status.DONE
    assert generate(project, check=True) == Status.DONE


def test_several_processes_give_what_one_does(layers, monkeypatch, work):
    monkeypatch.setattr(workers, "LEAST_SHARE", 1)
    layers.write("selectors.py", "raise SystemExit('Not the standard module.')")
    monkeypatch.chdir(layers.root)
    assert generate(layers, out="shared", jobs=2) == Status.DONE
    assert work.take() == ("", ""), "this process did none of it"
    assert layers.tree("shared") == layers.tree()


def test_a_schema_error_can_leave_its_process():
    error = protoc.SchemaError("a.proto:1:1: Expected", ["A hint."])
    arrived = pickle.loads(pickle.dumps(error))
    assert (str(arrived), arrived.diagnostics) == (str(error), error.diagnostics)


def test_a_system_without_semaphores_uses_one_process(layers, monkeypatch):
    monkeypatch.setattr(workers, "LEAST_SHARE", 1)
    monkeypatch.setattr(workers, "ProcessPoolExecutor", Mock(side_effect=OSError))
    assert generate(layers, out="alone", jobs=2) == Status.DONE
    assert layers.tree("alone") == layers.tree()


@pytest.mark.parametrize("victim", ["run", "worker"])
def test_no_process_outlives_a_kill(project, victim):
    values = "".join(f"V{n} = {n};" for n in range(workers.LEAST_SHARE))
    for name in "ab":
        project.write(f"proto/{name}.proto", schema(f"enum E {{ {values} }}", name))
    # As protoc, it says which worker called it, and then waits until that has gone.
    script = f"""#!/bin/sh
        [ "$1" = --version ] && exit
        echo $PPID > {project / "new.$$"} && mv {project / "new.$$"} {project / "worker"}
        while grep -qs 'State:.[RSD]' /proc/$PPID/status; do sleep 0.1; done"""
    project.write("protoc", script)
    (project / "protoc").chmod(0o755)
    flags = "--out", "gen", "--jobs", "2", "--protoc", project / "protoc"
    with project.start("generate", "proto", *flags) as process:
        while not (project / "worker").exists():
            assert process.poll() is None
            time.sleep(0.05)
        worker = int((project / "worker").read_text())
        os.kill(process.pid if victim == "run" else worker, signal.SIGKILL)
        error = process.communicate(timeout=60)[1]  # The workers hold these pipes too.
    assert victim == "run" or (process.returncode, "--jobs" in error) == (2, True)
    assert not (project / "gen").exists()


@pytest.mark.parametrize("options", ["grpc", "api=javacpp"])
def test_a_chain_of_500_schemas(project, options):
    for n in range(500):
        kind = f"M{n - 1}" if n < 499 else "map<bool, M498>"
        uses = f'import "s{n - 1}.proto"; message M{n} {{ {kind} last = 1; }}'
        body = uses if n else "message M0 {}"
        project.write(f"proto/s{n}.proto", schema(body, multiple_files=False))
    assert generate(project, options, jobs=1) == Status.DONE
    assert len(project.manifest()["sources"]) == 500


@dataclass(frozen=True)
class Schema:
    """File `n` may import those before it. The first two are the vendor's."""

    n: int
    imports: tuple = ()
    syntax: str = "proto3"
    java_package: str = "acme"
    multiple_files: bool = True
    outer: str = ""
    label: str = "public"
    number: int = 1
    comment: str = ""
    deprecated: bool = False
    extra: str = ""

    def text(self, schemas):
        n, optional = self.n, "optional" * (self.syntax == "proto2")
        seen = set(self.imports)
        for other in sorted(schemas, reverse=True):
            if other in seen and schemas[other].label:
                seen.update(schemas[other].imports)
        option = "option (rule) = { level: 7 };" * (0 in seen)
        fields = "".join(
            f"{optional} M{i}.Part m{i} = {10 + i}; repeated E{i} e{i} = {20 + i};"
            for i in sorted(seen)
        )
        rule = """import "google/protobuf/descriptor.proto";
            extend google.protobuf.MessageOptions { optional M0 rule = 5000; }"""
        return f"""syntax = "{self.syntax}"; package acme;
            {"".join(f'import {self.label} "s{i}.proto";' for i in self.imports)}
            option java_package = "{self.java_package}";
            option java_multiple_files = {str(self.multiple_files).lower()};
            option java_outer_classname = "S{n}{self.outer}";
            {rule * (n == 0)}
            // {self.comment}
            message M{n} {{
              {option} {optional} int32 level = {self.number}; {fields}
              message Part {{ option deprecated = {str(self.deprecated).lower()}; }}
            }}
            enum E{n} {{ ZERO{n} = 0; }}
            service T{n} {{ rpc Call(M{n}) returns (M{max(seen, default=n)}); }}
            {self.extra}"""


_CHOICES = {
    "syntax": ["proto2", "proto3"],
    "java_package": ["acme", "acme.more", "org.other"],
    "multiple_files": [True, False],
    "outer": ["", "Outer"],
    "label": ["", "public"],
    "number": [1, 2, 3],
    "comment": ["", "One.", "Two."],
    "deprecated": [True, False],
    "extra": ["", "message Twice {}", "message Twice {}", "/* unclosed"],
}
_OPTIONS = ["", "grpc", "prefix=my", "runtime_alias=shaded.pb", "api=javacpp"]


def _random_schema(chance, n, present):
    earlier = [i for i in present if i < n]
    return Schema(n, tuple(i for i in earlier if chance.random() < 0.4))


def _changed(chance, schemas):
    n = chance.randrange(7)
    if n not in schemas or chance.random() < 0.1:
        return schemas | {n: _random_schema(chance, n, schemas)}
    if n > 2 and chance.random() < 0.15:
        return {i: s for i, s in schemas.items() if i != n}
    name = chance.choice(list(_CHOICES))
    others = [c for c in _CHOICES[name] if c != getattr(schemas[n], name)]
    return schemas | {n: replace(schemas[n], **{name: chance.choice(others)})}


def _damage(chance, project):
    file = project / "gen" / chance.choice(sorted(modules(project)))
    if chance.random() < 0.5:
        file.unlink()
    elif file.stat().st_size:
        file.write_text(file.read_text() + "edited = True\n")


@pytest.mark.parametrize("seed", seeds(2))
def test_any_series_of_changes_gives_what_a_fresh_run_does(project, seed):
    chance = random.Random(seed)
    good, options = {}, chance.choice(_OPTIONS[:-1])
    for n in range(6):
        good[n] = _random_schema(chance, n, good)
    for step in range(12):
        schemas = _changed(chance, good) if step else good
        if step and chance.random() < 0.3:
            _damage(chance, project)
        if chance.random() < 0.1:
            options = chance.choice(_OPTIONS)
        sources = {f"s{n}.proto": s.text(schemas) for n, s in sorted(schemas.items())}
        shutil.rmtree(project / "proto", ignore_errors=True)
        for n, (name, text) in zip(sorted(schemas), sources.items(), strict=True):
            project.write(f"{'vendor' if n < 2 else 'proto'}/{name}", text)
        before = project.tree()
        try:
            # The plugin's way: every schema in one call, and nothing remembered.
            expected = in_process.outputs(sources, options, list(sources)[2:])
        except (in_process.InvalidSchema, GeneratorError):
            assert (generate(project, options), project.tree()) == (
                Status.ERROR,
                before,
            )
            continue
        assert generate(project, options) == Status.DONE
        assert modules(project) == expected, step
        good, manifest = schemas, project.manifest()
    if schemas is good:
        generate(project, options, out="fresh")
        assert project.manifest("fresh") == manifest
