"""`Object`, `Objects`, `Class`, `System`, arrays and logging."""

from __future__ import annotations

from protoc_gen_jproto._port.library.shorthand import (
    GUAVA,
    each,
    nullable,
    ours,
    receiver,
    refusing_null,
    unboxed,
)
from protoc_gen_jproto._port.rows import (
    Call,
    Class,
    Missing,
    Operand,
    Row,
    Rule,
)

_ARRAYS = "@jproto:Arrays"
_MONITOR = "@jproto.lang:monitor($this)"
_FILLERS = {"boolean": "False", "char": '"\\0"', "double": "0.0", "float": "0.0"}
_FILLERS |= dict.fromkeys(("short", "int", "long"), "0")
_PROPERTIES = {
    "line.separator": '"\\n"',
    "file.separator": "@os.sep",
    "path.separator": "@os.pathsep",
    "user.dir": "@os.getcwd()",
    "user.home": "str(@pathlib:Path.home())",
    "java.io.tmpdir": "@tempfile.gettempdir()",
}


def _equals(call: Call) -> str:
    if receiver(call).type.endswith("[]"):
        return "$this is $0"
    if receiver(call).type in ("java.lang.Object", "java.lang.Number"):
        return "@jproto:Objects.equals(@jproto.lang:not_null($this), $0)"
    checked = "@jproto.lang:not_null($this)" if receiver(call).nullable else "$this"
    return f"{checked} == $0"


def _hashed(type_name: str, hole: str) -> str:
    """A value that `Objects.hashCode` would take for another type gives its own hash."""
    box = {"long": "Long", "float": "Float"}.get(unboxed(type_name))
    return f"@jproto:{box}.hashCode({hole})" if box else hole


def _hash(call: Call) -> str:
    if call.passes_array:
        return f"{_ARRAYS}.hashCode($0)"
    holes = (_hashed(a.type, f"${i}") for i, a in enumerate(call.arguments))
    return f"@jproto:Objects.hash({', '.join(holes)})"


def _item_type(array: Operand) -> str:
    return array.type.removesuffix("[]")


def _copying(name: str) -> Rule:
    def rule(call: Call) -> str:
        filler = _FILLERS.get(_item_type(call.arguments[0]))
        return f"{_ARRAYS}.{name}($args{f', filler={filler}' if filler else ''})"

    return rule


def _property(call: Call) -> str | Missing:
    known = _PROPERTIES.get(str(call.arguments[0].constant))
    return known or Missing("Python has no system properties")


def _sorting(arguments: str) -> Row:
    return Row(f"{_ARRAYS}.sort({arguments})", writes=(0,))


CLASSES: dict[str, Class] = {
    "java.lang.Object": Class(
        "object",
        members={
            "new": "object()",
            "equals": _equals,
            "hashCode": refusing_null("@jproto:Objects.hashCode($this)"),
            "toString": lambda call: (
                "@jproto.lang:to_string(@jproto.lang:not_null($this))"
                if receiver(call).nullable
                else "${this:str}"
            ),
            "getClass": refusing_null("type($this)"),
            "wait/0": f"{_MONITOR}.wait()",
            "wait/1": f"{_MONITOR}.wait($0 / 1000 or None)",
            "notify": f"{_MONITOR}.notify()",
            "notifyAll": f"{_MONITOR}.notify_all()",
        },
    ),
    "java.lang.Void": Class(annotation="None"),
    "java.lang.Cloneable": Class(),
    "java.io.Serializable": Class(),
    "java.lang.AutoCloseable": Class(same="close"),
    "java.io.Closeable": Class(same="close"),
    "java.lang.Comparable": Class(
        members={"compareTo": "@jproto:Objects.compareTo($this, $0)"}
    ),
    "java.lang.Class": Class(
        "type",
        "type[$0]",
        members={
            **each(
                "getName getCanonicalName getSimpleName", "@jproto:Class.NAME($this)"
            ),
            "cast": "@jproto:Class.cast($this, $0)",
            "isInstance": "isinstance($0, $this)",
            "isAssignableFrom": "issubclass($0, $this)",
            "getEnumConstants": "$this.values()",
        },
    ),
    "java.util.Objects": ours(
        "Objects",
        "requireNonNull requireNonNullElse toString/2",
        {
            "requireNonNull/1": "@jproto.lang:not_null($0)",
            "equals": "@jproto:Objects.equals($0, $1)",
            "hash": _hash,
            "hashCode": lambda call: (
                f"@jproto:Objects.hashCode({_hashed(call.arguments[0].type, '$0')})"
            ),
            "toString/1": "${0:str}",
            "isNull": "$0 is None",
            "nonNull": "$0 is not None",
        },
    ),
    f"{GUAVA}.base.Objects": Class(
        members={"equal": "@jproto:Objects.equals($0, $1)", "hashCode": _hash}
    ),
    f"{GUAVA}.base.MoreObjects": Class(
        members={
            "firstNonNull": "@jproto:Objects.requireNonNullElse($0, $1)",
            "toStringHelper": "@jproto:ToStringHelper($0)",
        }
    ),
    f"{GUAVA}.base.MoreObjects.ToStringHelper": ours(
        "ToStringHelper",
        "add addValue omitNullValues toString",
        {
            "add(String,float)": "$this.add($0, ${1:str})",
            "addValue(float)": "$this.addValue(${0:str})",
        },
    ),
    "java.util.Arrays": ours(
        "Arrays",
        "equals/2 hashCode toString binarySearch/2 binarySearch/3",
        {
            "asList": "$0",
            "stream(Object[])": "@jproto:Stream($0)",
            "stream(int[])": "@jproto:IntStream($0)",
            "stream(long[])": "@jproto:LongStream($0)",
            "stream(double[])": "@jproto:DoubleStream($0)",
            "copyOf/2": _copying("copyOf"),
            "copyOfRange/3": _copying("copyOfRange"),
            "fill/2": Row(f"{_ARRAYS}.fill($0, $1)", writes=(0,)),
            "fill/4": Row(f"{_ARRAYS}.fill($0, $3, start=$1, end=$2)", writes=(0,)),
            **dict.fromkeys(("sort/1", "sort/2"), _sorting("$args")),
            "sort/3": _sorting("$0, start=$1, end=$2"),
            "sort/4": _sorting("$0, $3, start=$1, end=$2"),
            "deepEquals": f"{_ARRAYS}.equals($0, $1)",
            "deepToString": f"{_ARRAYS}.toString($0)",
            "hashCode(long[])": "@jproto:Objects.hash(*map(@jproto:Long.hashCode, $0))",
            "hashCode(float[])": "@jproto:Objects.hash(*map(@jproto:Float.hashCode, $0))",
            "toString(float[])": f"{_ARRAYS}.toString(list(map(@jproto:Float.toString, $0)))",
        },
    ),
    "java.lang.System": Class(
        members={
            ".out": "@sys.stdout",
            ".err": "@sys.stderr",
            ".in": "@sys.stdin.buffer",
            "exit": "@sys.exit($0)",
            "nanoTime": "@time.monotonic_ns()",
            "currentTimeMillis": "@time.time_ns() // 1_000_000",
            "lineSeparator": '"\\n"',
            **nullable("getenv/1", "@os.environ.get($0)"),
            "getenv/0": "dict(@os.environ)",
            "getProperty": _property,
            "arraycopy": Row(f"{_ARRAYS}.arraycopy($args)", writes=(2,)),
            "identityHashCode": "id($0) >> 4 & 0x7FFFFFFF",
            "gc": "@gc.collect()",
        }
    ),
    "java.lang.Runtime": Class(
        members={
            "getRuntime": "None",
            "exit": "@sys.exit($0)",
            "addShutdownHook": "@atexit.register($0.run)",
            "availableProcessors": "@os.cpu_count() or 1",
        }
    ),
    "java.util.logging.Logger": ours(
        "Logger",
        """
        getLogger/1 getName setLevel isLoggable severe warning info config fine finer
        finest log/2 log(Level,String,Object) log(Level,String,Object[])
        log(Level,String,Throwable)
        """,
        {"log(Level,Throwable,Supplier)": "$this.log($0, $2, $1)"},
    ),
    "java.util.logging.Level": ours(
        "Level",
        "getName intValue .OFF .SEVERE .WARNING .INFO .CONFIG .FINE .FINER .FINEST .ALL",
    ),
}
