"""`java.nio.file.Files`, on `pathlib.Path`."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from jproto._java.streams import Stream
from jproto._jdk.errors import FileAlreadyExistsException, FileNotFoundException
from jproto._jdk.strings import String
from jproto._lang import IOException, NoSuchFileException


@contextmanager
def _java_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        raise NoSuchFileException(str(error.filename or path)) from error
    except FileExistsError as error:
        raise FileAlreadyExistsException(str(path)) from error
    except OSError as error:
        raise IOException(f"{path}: {error.strerror or error}") from error
    except UnicodeError as error:
        raise IOException(f"{path}: {error}") from error


def _check_vacant(target: Path, replace: bool) -> None:
    if not replace and os.path.lexists(target):
        raise FileAlreadyExistsException(str(target))


class Files:
    """Text is UTF-8 unless a charset is named, and line breaks stay as they are."""

    @staticmethod
    def path(first: str | Path, /, *more: str) -> Path:
        """`Path.of`, for which a later part never starts again at the root."""
        return Path("/".join(filter(None, (str(first), *more))))

    @staticmethod
    def getParent(path: Path, /) -> Path | None:
        return path.parent if len(path.parts) > 1 else None

    @staticmethod
    def open(path: str | Path, mode: str, /) -> IO[bytes]:
        """`new FileInputStream` with "rb", and `new FileOutputStream` with "wb" or "ab"."""
        try:
            # Java's has no buffer, so code need not close it to see the bytes.
            return open(path, mode, buffering=-1 if mode == "rb" else 0)
        except OSError as error:
            raise FileNotFoundException(f"{path} ({error.strerror})") from error

    @staticmethod
    def newInputStream(path: Path, /) -> IO[bytes]:
        with _java_errors(path):
            return path.open("rb")

    @staticmethod
    def newOutputStream(path: Path, /) -> IO[bytes]:
        with _java_errors(path):
            return path.open("wb", buffering=0)

    @staticmethod
    def newBufferedReader(path: Path, charset: str = "UTF-8", /) -> IO[str]:
        with _java_errors(path):
            return path.open(encoding=charset, newline="")

    @staticmethod
    def newBufferedWriter(path: Path, charset: str = "UTF-8", /) -> IO[str]:
        with _java_errors(path):
            return path.open("w", encoding=charset, newline="")

    @staticmethod
    def readAllBytes(path: Path, /) -> bytes:
        with _java_errors(path):
            return path.read_bytes()

    @staticmethod
    def readString(path: Path, charset: str = "UTF-8", /) -> str:
        with _java_errors(path):
            return path.read_bytes().decode(charset)

    @staticmethod
    def lines(path: Path, charset: str = "UTF-8", /) -> Stream[str]:
        return String.lines(Files.readString(path, charset))

    @staticmethod
    def readAllLines(path: Path, charset: str = "UTF-8", /) -> list[str]:
        return list(Files.lines(path, charset))

    @staticmethod
    def write(
        path: Path,
        content: bytes | bytearray | Iterable[str],
        charset: str = "UTF-8",
        /,
    ) -> Path:
        """Bytes, or lines."""
        if not isinstance(content, bytes | bytearray):
            text = "".join(f"{line}{os.linesep}" for line in content)
            return Files.writeString(path, text, charset)
        with _java_errors(path):
            path.write_bytes(content)
        return path

    @staticmethod
    def writeString(path: Path, text: str, charset: str = "UTF-8", /) -> Path:
        with _java_errors(path):
            path.write_bytes(text.encode(charset))
        return path

    @staticmethod
    def size(path: Path, /) -> int:
        with _java_errors(path):
            return path.stat().st_size

    @staticmethod
    def list(folder: Path, /) -> Stream[Path]:
        with _java_errors(folder):
            return Stream([*folder.iterdir()])

    @staticmethod
    def createDirectory(path: Path, /) -> Path:
        with _java_errors(path):
            path.mkdir()
        return path

    @staticmethod
    def createDirectories(path: Path, /) -> Path:
        with _java_errors(path):
            path.mkdir(parents=True, exist_ok=True)
        return path

    @staticmethod
    def mkdirs(path: Path, /, *, parents: bool = True) -> bool:
        """`File.mkdirs`, which answers False where `Files` would throw."""
        try:
            path.mkdir(parents=parents)
        except OSError:
            return False
        return True

    @staticmethod
    def createTempDirectory(prefix: str | None, /) -> Path:
        return Path(tempfile.mkdtemp(prefix=prefix or ""))

    @staticmethod
    def createTempFile(prefix: str | None, suffix: str | None, /) -> Path:
        handle, name = tempfile.mkstemp(".tmp" if suffix is None else suffix, prefix)
        os.close(handle)
        return Path(name)

    @staticmethod
    def delete(path: Path, /) -> None:
        with _java_errors(path):
            path.rmdir() if path.is_dir() and not path.is_symlink() else path.unlink()

    @staticmethod
    def deleteIfExists(path: Path, /) -> bool:
        try:
            Files.delete(path)
        except NoSuchFileException:
            return False
        return True

    @staticmethod
    def copy(source: Path, target: Path, /, *, replace: bool = False) -> Path:
        _check_vacant(target, replace)
        with _java_errors(source):
            target.mkdir() if source.is_dir() else shutil.copyfile(source, target)
        return target

    @staticmethod
    def move(source: Path, target: Path, /, *, replace: bool = False) -> Path:
        _check_vacant(target, replace)
        if target.is_dir():
            Files.delete(target)
        with _java_errors(source):
            shutil.move(source, target)
        return target
