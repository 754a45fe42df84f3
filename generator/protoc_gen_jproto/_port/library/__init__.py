"""What the classes of the JDK and Guava are in Python. `rows.py` has the format."""

from __future__ import annotations

from protoc_gen_jproto._port.library import (
    collections,
    concurrency,
    exceptions,
    files,
    functions,
    grpc,
    guava,
    immutables,
    junit,
    language,
    maps,
    numbers,
    objects,
    streams,
    strings,
    times,
)
from protoc_gen_jproto._port.rows import Class

CLASSES: dict[str, Class] = {
    **collections.CLASSES,
    **concurrency.CLASSES,
    **exceptions.CLASSES,
    **files.CLASSES,
    **functions.CLASSES,
    **grpc.CLASSES,
    **guava.CLASSES,
    **immutables.CLASSES,
    **junit.CLASSES,
    **language.CLASSES,
    **maps.CLASSES,
    **numbers.CLASSES,
    **objects.CLASSES,
    **streams.CLASSES,
    **strings.CLASSES,
    **times.CLASSES,
}
