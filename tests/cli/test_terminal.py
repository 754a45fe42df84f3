"""`--watch`, and progress."""

import contextlib
import os
import pty
import queue
import select
import shutil
import signal
import subprocess
import threading
import time

from protoc_gen_jproto._cli.locking import lock_for
from support import generate
from support.jars import jar
from support.project import schema

PATIENCE = 60


@contextlib.contextmanager
def watching(project, *arguments):
    """Yields a function that waits until a round has printed its argument."""
    lines = queue.Queue()

    def wait_for(text):
        while text not in lines.get(timeout=PATIENCE):
            pass
        while "Watching" not in lines.get(timeout=PATIENCE):
            pass

    def restore_interrupt():  # A shell ignores it in background jobs.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    options = {"stderr": subprocess.STDOUT, "preexec_fn": restore_interrupt}
    with project.start("generate", "--watch", *arguments, **options) as process:
        reader = threading.Thread(target=lambda: list(map(lines.put, process.stdout)))
        reader.start()
        try:
            yield wait_for
            process.send_signal(signal.SIGINT)
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()
            reader.join()


def test_watch_follows_saves_errors_and_deletions(shop):
    shop.write("vendor/money.proto", schema("message Money {}", "lib"))
    with watching(shop, "proto", "-I", "vendor", "--out", "gen") as wait_for:
        wait_for("gen is up to date.")
        shop.write("proto/shop.proto", "nonsense")
        wait_for("proto/shop.proto:1:1")
        body = 'import "money.proto"; message Kept { lib.Money price = 2; }'
        shop.write("proto/.swap", schema(body))
        (shop / "proto/.swap").replace(shop / "proto/shop.proto")
        wait_for("Kept.getPrice() added")
        moved = 'option java_package = "bank"; message Money {}'
        shop.write("vendor/money.proto", schema(moved, "lib"))
        wait_for("it now returns bank.Money")
        shutil.rmtree(shop / "proto")
        wait_for("proto is not a file")
        shop.write("proto/deep/new.proto", schema("message Fresh {}"))
        wait_for("Fresh added")
    assert shop.modules() == {"acme/Fresh", "acme/New"}


def test_watch_survives_names_that_are_not_utf_8(shop):
    odd = os.fsdecode(b"caf\xe9")
    with watching(shop, "proto", "--out", "gen") as wait_for:
        wait_for("gen is up to date.")
        time.sleep(0.5)  # For the watch to begin, and so to get the event.
        shop.write(f"proto/{odd}.proto", schema(""))
        wait_for("caf\\udce9.proto is not UTF-8")
        (shop / f"proto/{odd}.proto").rename(shop / "proto/cafe.proto")
        wait_for("Cafe added")


def test_watch_finds_new_jars_in_a_folder_whose_name_is_not_utf_8(project):
    odd = os.fsdecode(b"caf\xe9")
    project.write(f"{odd}/a.jar", jar({"a.proto": schema("")}))
    with watching(project, f"{odd}/*.jar", "--out", "gen") as wait_for:
        wait_for("files written")
        project.write("b.jar", jar({"b.proto": schema("message Fresh {}")}))
        (project / "b.jar").rename(project / odd / "b.jar")
        wait_for("Fresh added")


def test_watch_follows_pyproject(shop):
    config = '[tool.jproto]\npaths = ["proto"]\nout = "gen"\n'
    shop.write("pyproject.toml", config)
    with watching(shop) as wait_for:
        wait_for("gen is up to date.")
        shop.write("pyproject.toml", config + "prefix =")
        wait_for("not valid TOML")
        shop.write("pyproject.toml", config + 'prefix = "my"')
        wait_for("Kept removed; it is now my.acme.Kept")


def test_progress_shows_on_a_terminal_only(shop):
    lock = lock_for(shop / "gen")
    lock.acquire()  # Makes both runs long.
    screen, terminal = pty.openpty()
    command = ("generate", "proto", "--out", "gen")
    with shop.start(*command) as piped, shop.start(*command, stderr=terminal) as seen:
        shown = b""
        try:
            while b"[2s] Waiting for another run" not in shown:
                assert select.select([screen], [], [], PATIENCE)[0]
                shown += os.read(screen, 4096)
        finally:
            lock.release()
        assert piped.communicate(timeout=PATIENCE) == ("gen is up to date.\n", "")
        assert seen.communicate(timeout=PATIENCE)[0] == "gen is up to date.\n"
    while select.select([screen], [], [], 0.1)[0]:
        shown += os.read(screen, 4096)
    assert shown.endswith(b"  \r"), "the line is erased"
    os.close(screen)
    os.close(terminal)


def test_watch_follows_a_descriptor_set(shop):
    def compile_set():
        generate.protoc(f"-I{shop / 'proto'}", f"-o{shop / 'set.binpb'}", "shop.proto")

    compile_set()
    with watching(shop, "set.binpb", "--out", "other") as wait_for:
        wait_for("6 files written")
        shop.write("proto/shop.proto", schema("message Fresh {}"))
        compile_set()
        wait_for("Fresh added")
