"""Works out which output files each schema needs, whatever else is in its run."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from posixpath import dirname

from protoc_gen_jproto._cli.folder import is_init
from protoc_gen_jproto._python.packages import TYPED_MARK

_MODULE_NAME = re.compile(
    r'(?m)^from (\S+) import |^    import (\S+) as |^ +"([\w.]+)",$'
)


def needed_files(
    schemas: Collection[str], modules: Mapping[str, set[str]], texts: Mapping[str, str]
) -> dict[str, set[str]]:
    """`modules` has those of each schema, also of imports that the run brought along."""
    own = {schema: modules.get(schema, set()) for schema in schemas}
    shared = set(texts).difference(*own.values())
    # Reading every text is slow, and as a rule only the packages' own files are shared.
    importable = {file for file in shared if file.endswith(".py") and not is_init(file)}
    siblings = {file: files for files in modules.values() for file in files}

    @cache
    def imports(file: str) -> set[str]:
        names = map("".join, _MODULE_NAME.findall(texts[file]))
        return importable & {*map(module_path, names), *siblings.get(file, ())}

    needs = {}
    by_package: dict[str, list[set[str]]] = {}
    for schema in schemas:
        files, unread = set(own[schema]), list(own[schema] if importable else ())
        while unread:
            found = imports(unread.pop()) - files
            files |= found
            unread += found
        needs[schema] = files
        for package in {file.rpartition("/")[0] for file in files}:
            files.update(init for init in _inits(package) if init in texts)
            by_package.setdefault(package, []).append(files)
    for file in shared.difference(*needs.values()):
        # An alias of the runtime serves every schema; other files serve their package.
        nearest = () if is_init(file) else filter(by_package.get, _packages(file))
        for files in next((by_package[p] for p in nearest), needs.values()):
            files.add(file)
    return needs


def module_path(name: str) -> str:
    return f"{name.replace('.', '/')}.py"


def _inits(package: str) -> tuple[str, ...]:
    names = "__init__.py", "__init__.pyi", TYPED_MARK
    return tuple(f"{package}/{name}" for name in names)


def _packages(file: str) -> Iterator[str]:
    while file:
        file = dirname(file)
        yield file
