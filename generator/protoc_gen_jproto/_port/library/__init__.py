"""What the classes of the JDK and Guava are in Python. `rows.py` has the format."""

from __future__ import annotations

from protoc_gen_jproto._port.rows import Class, Row

CLASSES: dict[str, Class] = {
    "java.lang.Math": Class(members={"sqrt": "@math.sqrt($0)", ".PI": "@math.pi"}),
    "java.lang.Runnable": Class(
        annotation="@collections.abc:Callable[[], object]", call="run"
    ),
    "java.util.Map": Class(
        annotation="dict[$0, $1]",
        instance="@collections.abc:Mapping",
        members={
            "containsKey": "$0 in $this",
            "get": Row("$this.get($0)", nullable=True, present="$this[$0]"),
            "put": Row(statement="$this[$0] = $1"),
        },
    ),
    "java.util.Optional": Class(
        "@jproto:Optional", "@jproto:Optional[$0]", same="of empty isPresent get"
    ),
}
