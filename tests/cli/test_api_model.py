"""The model behind the API report has just the members that the bindings have."""

import json

import pytest

from protoc_gen_jproto._cli.api import sides
from protoc_gen_jproto._java import inherited
from support import generate, in_process

SCHEMAS = "kinds3 legacy2 extensions2 generic_service naming_traps".split()
# What every class of its kind has, which can never change.
FIXED = """SERVICE_NAME Stub bindService getServiceDescriptor newBlockingStub newBlockingV2Stub
    newFutureStub newReflectiveBlockingService newReflectiveService newStub""".split()
MEMBERS = """
import functools, importlib, inspect, json
found = []
for package, name in {classes}:
    first, *rest = name.split(".")
    module = importlib.import_module(f"{{package}}.{{first}}")
    cls = functools.reduce(getattr, rest, getattr(module, first))
    # A builder's getters are listed for its message.
    bases = [cls] if rest[-1:] == ["Builder"] else cls.__mro__
    own = [vars(base) for base in bases if base.__module__.startswith("my.")]
    found.append([n for of in own for n, v in of.items() if not inspect.isclass(v)])
print(json.dumps(found))
"""


def public(names):
    return {name for name in names if not name.startswith("_")}.difference(
        FIXED, inherited.ENUM
    )


@pytest.mark.parametrize("api, option", [("java", "grpc"), ("javacpp", "")])
def test_the_model_agrees_with_the_bindings(tmp_path, api, option):
    paths = [generate.SCHEMAS / f"{name}.proto" for name in SCHEMAS]
    sources = {path.name: path.read_text() for path in paths}
    texts = in_process.outputs(sources, f"api={api},prefix=my,{option}")
    side = sides._Side(texts.get)
    groups = side.groups({file: api for file in texts if file.endswith(".py")}, side)
    classes = [c for group in groups.values() for c in sides._api(group, {}) if c.name]
    assert len(classes) > 20
    code = MEMBERS.format(classes=[(c.package, c.name) for c in classes])
    printed = generate.run_python(code, generate.write_schemas(tmp_path, texts))
    for described, members in zip(classes, json.loads(printed), strict=True):
        modelled = [*described.constants, *(m.name for m in described.methods)]
        assert public(members) == public(modelled), described.name
