"""A user's project in a scratch folder, and the installed `jproto` command."""

import json
import os
import subprocess
import sysconfig
from pathlib import Path

from support.generate import run_python

SCRIPTS = Path(sysconfig.get_path("scripts"))
MANIFEST = ".jproto-manifest.json"


def schema(body, package="acme", *, multiple_files=True):
    options = "option java_multiple_files = true;" if multiple_files else ""
    return f'syntax = "proto3";\npackage {package};\n{options}\n{body}\n'


class Project:
    def __init__(self, root):
        self.root = root
        root.mkdir(exist_ok=True)

    def __truediv__(self, name):
        return self.root / name

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)

    def start(self, *arguments, cwd=".", env=None, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        return subprocess.Popen(
            [SCRIPTS / "jproto", *map(str, arguments)],
            cwd=self.root / cwd,
            env={**os.environ, **(env or {})},
            encoding="utf-8",
            **options,
        )

    def jproto(self, *arguments, status=0, **options):
        """Run the command, check its exit status, and return the finished process."""
        with self.start(*arguments, **options) as process:
            out, err = process.communicate(timeout=120)
        assert process.returncode == status, out + err
        assert "Traceback" not in err, err
        return subprocess.CompletedProcess(arguments, status, out, err)

    def generate(self, *arguments, **options):
        """`jproto generate proto --out gen`."""
        return self.jproto("generate", "proto", "--out", "gen", *arguments, **options)

    def tree(self, folder="gen"):
        """The content of every file under `folder`, and None for each folder."""
        top = self.root / folder
        return {
            path.relative_to(top).as_posix(): (
                path.read_bytes() if path.is_file() else None
            )
            for path in top.rglob("*")
            if "__pycache__" not in path.parts
        }

    def modules(self, folder="gen"):
        """The modules under `folder`, without packages and OrBuilders."""
        return {
            name.removesuffix(".py")
            for name in self.tree(folder)
            if name.endswith(".py")
            and not name.endswith(("__init__.py", "OrBuilder.py"))
        }

    def manifest(self, folder="gen"):
        return json.loads((self.root / folder / MANIFEST).read_text())

    def python(self, code, folder="gen"):
        return run_python(code, self.root / folder).strip()
