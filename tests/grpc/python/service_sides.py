"""The two implementations that scenarios run on: ours, and grpc-java through JPype."""

import importlib
import io
import json
import sys
from pathlib import Path

from support import generate, toolchain

SCHEMAS = Path(__file__).parents[1] / "service_schemas"
HOST = "127.0.0.1"
PATIENCE = 30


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

    def server_builder(self, host=HOST, port=0, *credentials):
        return self("io.grpc.ServerBuilder").forAddress(host, port, *credentials)

    def channel_builder(self, port, credentials):
        return self("io.grpc.Grpc").newChannelBuilderForAddress(HOST, port, credentials)

    def config(self, value):
        return value

    def runnable(self, function):
        return function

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


def fetch_java():
    """The class path."""
    import official_interop

    path = [toolchain.java_classes(SCHEMAS), *toolchain.classpath()]
    return [*path, *official_interop.libraries()]


class Java:
    def __init__(self):
        import jpype

        path = fetch_java()
        jpype.startJVM("-Xmx1g", classpath=list(map(str, path)), convertStrings=True)
        self._jpype = jpype

    def __call__(self, java_name):
        return self._jpype.JClass(java_name)

    def server_builder(self, host=HOST, port=0, *credentials):
        address = self("java.net.InetSocketAddress")(host, port)
        builder = self("io.grpc.netty.NettyServerBuilder")
        return builder.forAddress(address, *credentials)

    def channel_builder(self, port, credentials):
        builder = self("io.grpc.netty.NettyChannelBuilder")
        return builder.forAddress(HOST, port, credentials)

    def runnable(self, function):
        return self.implement("java.lang.Runnable", run=function)

    def config(self, value):
        gson = self("com.google.gson.Gson")()
        return gson.fromJson(json.dumps(value), self("java.util.Map"))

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


def print_what_java_gives(module):
    add_bindings()
    java, scenarios = Java(), importlib.import_module(module).SCENARIOS
    seen = {name: list(scenario(java)) for name, scenario in scenarios.items()}
    print(json.dumps(seen, indent=1))


def javas_transcripts(module):
    """What the scenarios of a module see of grpc-java, in a process of their own."""
    code = f"import service_sides; service_sides.print_what_java_gives({module!r})"
    here = Path(__file__).parent
    return json.loads(generate.run_python(code, here.parents[1], here))
