"""The two implementations that service_scenarios runs on.

As a program, this prints what the scenarios see of grpc-java, through JPype.
"""

import importlib
import io
import json
import sys
from pathlib import Path

from support import generate, toolchain

SCHEMAS = Path(__file__).parents[1] / "service_schemas"
HOST = "127.0.0.1"


def add_bindings():
    folder = str(generate.bindings(SCHEMAS, options="grpc"))
    if folder not in sys.path:
        sys.path.append(folder)


class Ours:
    def __call__(self, java_name):
        name = java_name.replace("io.grpc", "io_.grpc")
        package, _, name = name.replace("java.util.concurrent", "jproto").rpartition(
            "."
        )
        return getattr(importlib.import_module(package), name)

    def server_builder(self):
        return self("io.grpc.ServerBuilder").forAddress(HOST, 0)

    def stream(self, data):
        return io.BytesIO(data)

    def read(self, stream):
        return stream.read()

    def implement(self, interface, **methods):
        return type("Anonymous", (), {n: staticmethod(f) for n, f in methods.items()})()

    def wrap(self, cause):
        error = RuntimeError("wrapper")
        error.__cause__ = cause
        return error

    def finish(self, rule, error=None):
        with rule:
            if error:
                raise error


class Java:
    def __init__(self):
        import jpype
        import official_interop

        path = [toolchain.java_classes(SCHEMAS), *toolchain.classpath()]
        path += official_interop.libraries()
        jpype.startJVM("-Xmx1g", classpath=list(map(str, path)), convertStrings=True)
        self._jpype = jpype

    def __call__(self, java_name):
        return self._jpype.JClass(java_name)

    def server_builder(self):
        address = self("java.net.InetSocketAddress")(HOST, 0)
        return self("io.grpc.netty.NettyServerBuilder").forAddress(address)

    def stream(self, data):
        return self("java.io.ByteArrayInputStream")(data)

    def read(self, stream):
        return bytes(stream.readAllBytes())

    def implement(self, interface, **methods):
        return self._jpype.JProxy(interface, dict=methods)

    def wrap(self, cause):
        return self("java.lang.RuntimeException")("wrapper", cause)

    def finish(self, rule, error=None):
        statements = "org.junit.internal.runners.statements"
        test = self(f"{statements}.Fail")(error or self.wrap(None))
        if not error:  # The only way to a Statement that passes, without a subclass.
            test = self(f"{statements}.ExpectException")(
                test, self("java.lang.Exception")
            )
        rule.apply(test, self("org.junit.runner.Description").EMPTY).evaluate()


if __name__ == "__main__":
    add_bindings()
    from service_scenarios import SCENARIOS

    java = Java()
    seen = {name: list(scenario(java)) for name, scenario in SCENARIOS.items()}
    print(json.dumps(seen, indent=1))
