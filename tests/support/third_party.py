"""Real schemas, taken from the jars that their authors publish."""

import zipfile

from support import toolchain
from support.cache import cached

JARS = {
    "googleapis": "com.google.api.grpc:proto-google-common-protos:2.59.2",
    "opentelemetry": "io.opentelemetry.proto:opentelemetry-proto:1.7.0-alpha",
    "protovalidate": "build.buf:protovalidate:0.13.0",
}


def schemas(name):
    """The include root of the schemas in the jar `JARS[name]`."""

    def extract(folder):
        with zipfile.ZipFile(toolchain.maven(JARS[name])) as jar:
            jar.extractall(folder, [n for n in jar.namelist() if n.endswith(".proto")])

    return cached(f"schemas/{JARS[name].replace(':', '_')}", extract)
