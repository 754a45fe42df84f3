"""The classes that the language itself brings in."""

from __future__ import annotations

from protoc_gen_jproto._port.rows import Class

CLASSES: dict[str, Class] = {
    "java.lang.Enum": Class(
        annotation="@typing:Any",
        members={"valueOf/2": "$0.valueOf($1)"},
        same="name ordinal compareTo getDeclaringClass",
    ),
    "java.lang.Record": Class("@jproto.lang:Record"),
}
