"""Runs assertions on jproto's Truth and on Java's.

A case is one expression that both languages can read. `tests/truth/java/Vocabulary.java`
and `_vocabulary` give it the same words. Its verdict is `passes`, `fails`, or the class
of the exception with which it is refused.
"""

import functools
import math
import os
import re
import shutil
from pathlib import Path

from support import generate, toolchain
from support.cache import ROOT

TRUTH_VERSION = "1.4.5"
_LIBRARIES = (
    f"com.google.truth:truth:{TRUTH_VERSION}",
    f"com.google.truth.extensions:truth-liteproto-extension:{TRUTH_VERSION}",
    f"com.google.truth.extensions:truth-proto-extension:{TRUTH_VERSION}",
    "com.google.guava:guava:33.4.8-android",
    "com.google.guava:failureaccess:1.0.3",
    "junit:junit:4.13.2",
)
# A class has room for only so many constants.
_CASES_IN_A_CLASS = 1000
_CLASS = """\
import static com.google.common.truth.Truth.*;
import static com.google.common.truth.extensions.proto.ProtoTruth.*;
import com.google.common.truth.Correspondence;
import com.google.common.truth.extensions.proto.FieldScopes;
import java.util.*;
import java.util.stream.*;
public class Cases{number} extends Vocabulary {{
{methods}
}}
"""


def java_verdicts(cases, folder):
    """javac chooses each overload, as it would in a user's test."""
    classes = toolchain.java_classes(generate.SCHEMAS)
    libraries = [classes, *map(toolchain.maven, _LIBRARIES)]
    shutil.copy(ROOT / "tests/truth/java/Vocabulary.java", folder)
    methods = [f"public static void case{i}() {{ {c}; }}" for i, c in enumerate(cases)]
    for number, start in enumerate(range(0, len(cases), _CASES_IN_A_CLASS)):
        body = "\n".join(methods[start : start + _CASES_IN_A_CLASS])
        source = _CLASS.format(number=number, methods=body)
        Path(folder, f"Cases{number}.java").write_text(source, encoding="utf-8")
    toolchain.javac(folder, folder, libraries)
    path = os.pathsep.join(map(str, [folder, *libraries, *toolchain.classpath()]))
    # Truth would otherwise read each failing class, to quote the expression.
    options = ["-Dcom.google.common.truth.disable_stack_trace_cleaning=true"]
    options += ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", path]
    counts = len(cases), _CASES_IN_A_CLASS
    return toolchain.run("java", *options, "Vocabulary", *counts).split()


def our_verdict(case):
    try:
        run(case)
    except AssertionError:
        return "fails"
    except Exception as error:
        if not hasattr(error, "getMessage"):
            raise
        return type(error).__name__
    return "passes"


def run(case):
    eval(re.sub(r"\.class\b", "", case), _vocabulary())


@functools.cache
def _vocabulary():
    from trap.more import More
    from trap.ring.left import All, Leaf, Mood
    from trap.two import Two

    import jproto
    from com.google.common.truth import Correspondence, Truth
    from com.google.common.truth.extensions.proto import FieldScopes, ProtoTruth
    from com.google.protobuf import (
        DynamicMessage,
        ExtensionRegistry,
        TextFormat,
        TypeRegistry,
    )
    from jproto._java.numbers import to_float

    extensions = ExtensionRegistry.newInstance()
    Two.registerAllExtensions(extensions)
    More.registerAllExtensions(extensions)
    classes = All, Leaf, Two.Old, Two.Needs, Two.Defaults
    types = TypeRegistry.newBuilder().add([c.getDescriptor() for c in classes]).build()

    def maker(cls):
        def make(text):
            builder = cls.newBuilder()
            if text.startswith("0x"):
                builder.mergeFrom(bytes.fromhex(text[2:]), extensions)
            else:
                parser = TextFormat.Parser.newBuilder().setTypeRegistry(types).build()
                parser.merge(text, extensions, builder)
            return builder.buildPartial()

        return make

    def field(name):
        if extension := extensions.findImmutableExtensionByName(name):
            return extension.descriptor
        owner, _, last = name.rpartition(".")
        return types.find(owner).findFieldByName(last)

    jdk = ["Comparator", "IntStream", "Optional", "OptionalInt", "Stream"]
    jdk += ["IllegalStateException", "IllegalArgumentException", "RuntimeException"]
    return {
        **{cls.__name__.lower(): maker(cls) for cls in classes},
        **{name: getattr(jproto, name) for name in jdk},
        "assertThat": Truth.assertThat,
        "assertWithMessage": Truth.assertWithMessage,
        "assertAbout": Truth.assertAbout,
        "assert_": Truth.assert_,
        "protos": ProtoTruth.protos,
        "Correspondence": Correspondence,
        "FieldScopes": FieldScopes,
        "String": str,
        "null": None,
        "true": True,
        "false": False,
        "NAN": math.nan,
        "INF": math.inf,
        "CALM": Mood.CALM,
        "GLAD": Mood.GLAD,
        "TYPES": types,
        "EXTENSIONS": extensions,
        "STARTS": Correspondence.from_(str.startswith, "starts with"),
        "LENGTH": Correspondence.transforming(len, "has a length of"),
        "SAME_LENGTH": Correspondence.transforming(len, len, "is as long as"),
        "f": to_float,
        "noText": lambda: None,
        "noMessage": lambda: None,
        "listOf": lambda *items: list(items),
        "setOf": lambda *items: set(items),
        "mapOf": lambda *items: dict(zip(items[::2], items[1::2], strict=True)),
        "leavesOf": lambda *items: dict(zip(items[::2], items[1::2], strict=True)),
        "bytesOf": bytes.fromhex,
        "intsOf": lambda *items: list(items),
        "error": jproto.IllegalStateException,
        "field": field,
        "dynamic": lambda message: DynamicMessage.newBuilder(message).build(),
    }
