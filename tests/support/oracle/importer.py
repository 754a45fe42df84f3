"""Serves Java's packages and classes to `import`, under jproto's spelling of their names."""

import keyword
import sys
import zipfile
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

from support.oracle.bridge import load

_JDK_PACKAGES = ("java.lang", "java.io", "java.text", "java.util", "java.util.stream")


class JavaFinder:
    """A finder and loader for the top-level classes in some jars and folders."""

    def __init__(self, locations):
        names = [name for place in locations for name in _top_level_classes(place)]
        self.classes = {_python_name(name): name for name in names}
        self.packages = {
            name.rsplit(".", depth)[0]
            for name in self.classes
            for depth in range(1, name.count(".") + 1)
        }

    def find_spec(self, name, path=None, target=None):
        if name == "jproto" or name in self.packages or name in self.classes:
            return ModuleSpec(name, self, is_package=name not in self.classes)
        return None

    def create_module(self, spec):
        if spec.name == "jproto":
            return _Module(spec.name, _jdk_class)
        if spec.name in self.packages:
            return _Module(spec.name, lambda name: self._class(f"{spec.name}.{name}"))
        owner = self._class(spec.name)
        own_name = spec.name.rpartition(".")[2]
        return _Module(
            spec.name,
            lambda name: owner if name == own_name else getattr(owner, name, None),
        )

    def exec_module(self, module):
        """Members are looked up on demand."""

    def _class(self, name):
        return load(self.classes[name]) if name in self.classes else None


class _Module(ModuleType):
    def __init__(self, name, find):
        super().__init__(name)
        self._find = find

    def __getattr__(self, name):
        member = None if name.startswith("__") else self._find(name)
        if member is None:
            raise AttributeError(f"Java's {self.__name__} has no member {name!r}")
        return member

    def __setattr__(self, name, value):
        # The import system would bind a class's module in place of the class.
        if not isinstance(value, _Module) or hasattr(value, "__path__"):
            super().__setattr__(name, value)


def _jdk_class(name):
    name = "Map$Entry" if name == "Entry" else name
    for package in _JDK_PACKAGES:
        try:
            return load(f"{package}.{name}")
        except TypeError:
            continue
    return None


def _top_level_classes(location):
    if Path(location).is_dir():
        files = [p.relative_to(location).as_posix() for p in location.rglob("*.class")]
    else:
        with zipfile.ZipFile(location) as jar:
            files = [name for name in jar.namelist() if name.endswith(".class")]
    return [f.removesuffix(".class").replace("/", ".") for f in files if "$" not in f]


def _python_name(java_name):
    parts = [f"{p}_" if keyword.iskeyword(p) else p for p in java_name.split(".")]
    if parts[0] in sys.stdlib_module_names:
        parts[0] += "_"
    return ".".join(parts)
