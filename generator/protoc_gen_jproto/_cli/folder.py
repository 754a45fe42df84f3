"""An output folder as it is now, and which of its files are jproto's."""

from __future__ import annotations

import os
import stat
from functools import cache
from pathlib import Path
from posixpath import dirname

from protoc_gen_jproto._cli.manifest import files_of, is_module_path, read_manifest
from protoc_gen_jproto._errors import GeneratorError
from protoc_gen_jproto._python.packages import TYPED_MARK
from protoc_gen_jproto._python.rendering import HEADER


class Folder:
    def __init__(self, path: Path) -> None:
        for place in (path, *path.parents):
            if os.path.lexists(place) and not place.is_dir():
                raise GeneratorError(f"The output folder {path} is not a folder.")
        self.path = path
        self._real = os.path.realpath(path)
        self.manifest, self.manifest_text = read_manifest(path)
        self.listed = files_of(self.manifest)
        self.text = cache(self._text)
        self._mode = cache(self._mode_of)
        self._check_package = cache(self._check_folder)
        self._prefix = os.path.join(path, "")  # A Path for each file would be slow.

    def exists(self, file: str) -> bool:
        return self._mode(file) is not None

    def _mode_of(self, file: str) -> int | None:
        if not is_module_path(file):
            raise GeneratorError(f"{file!r} is not a module in {self.path}.")
        self._check_package(file.rpartition("/")[0])
        try:
            return os.lstat(self._prefix + file).st_mode
        except OSError:
            return None

    def _text(self, file: str) -> str | None:
        """What `file` holds, if it is a plain file."""
        if not stat.S_ISREG(self._mode(file) or 0):
            return None
        with open(self._prefix + file, "rb", buffering=0) as stream:
            text = stream.read().decode(errors="replace").removeprefix("\ufeff")
        return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text

    def generated_text(self, file: str) -> str | None:
        """What `file` holds, if jproto wrote it. The manifest's word is not enough."""
        text = self.text(file)
        if text is None or text.startswith(HEADER):
            return text
        # A power cut can leave a file empty, but so does a user who marks a package.
        is_emptied = not text and file in self.listed and not is_init(file)
        return text if is_emptied else None

    def _check_folder(self, package: str) -> None:
        if not package:
            return
        self._check_package(dirname(package))
        path = self.path / package
        if not Path(os.path.realpath(path)).is_relative_to(self._real):
            raise GeneratorError(
                f"{path} is a link that leads out of {self.path}, and jproto writes "
                "only inside the output folder."
            )
        if os.path.lexists(path) and not path.is_dir():
            raise GeneratorError(f"{path} is in the way of a package's folder.")


def is_init(file: str) -> bool:
    """Whether it is a package's own file, which all the package's schemas share."""
    return file.rpartition("/")[2] in ("__init__.py", "__init__.pyi", TYPED_MARK)
