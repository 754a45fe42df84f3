"""Boxed numbers, `Math` and `Random`."""

from __future__ import annotations

from protoc_gen_jproto._port.library.shorthand import GUAVA, each, nullable, ours
from protoc_gen_jproto._port.rows import Class, Member, Row

_LANG = "@jproto.lang:"
_MATH = "@jproto:Math"


def _boxed(name: str, python: str, statics: str, members: dict[str, Member]) -> Class:
    owner = f"@jproto:{name}"
    rows: dict[str, Member] = {
        **each(f"compare {statics}", f"{owner}.NAME($args)"),
        **each("valueOf/1 new/1", "$0"),
        "compareTo": f"{owner}.compare($this, $0)",
        "toString/0": "${this:str}",
        "toString/1": "${0:str}",
        **members,
    }
    rows["new(String)"] = rows["valueOf(String)"]
    return Class(python, members=rows)


def _integer(name: str, bits: int, statics: str) -> Class:
    def narrowed(to: int) -> str:
        return "$this" if bits <= to else f"{_LANG}int{to}($this)"

    return _boxed(
        name,
        "int",
        f"{statics} decode valueOf/2 compareUnsigned toUnsignedLong toUnsignedInt",
        {
            "valueOf(String)": f"@jproto:{name}.valueOf($0)",
            "hashCode/0": f"@jproto:{name}.hashCode($this)",
            "hashCode/1": f"@jproto:{name}.hashCode($0)",
            **each("max min", "NAME($0, $1)"),
            "byteValue": narrowed(8),
            "shortValue": narrowed(16),
            "intValue": narrowed(32),
            "longValue": "$this",
            "floatValue": f"{_LANG}float32($this)",
            "doubleValue": "float($this)",
        },
    )


def _floating(name: str, statics: str, members: dict[str, Member]) -> Class:
    owner = f"@jproto:{name}"
    return _boxed(
        name,
        "float",
        f"parse{name} hashCode/1 {statics}",
        {
            "valueOf(String)": f"{owner}.parse{name}($0)",
            "hashCode/0": f"{owner}.hashCode($this)",
            "equals": "@jproto:Objects.equals($this, $0)",
            **each("max min", f"{_MATH}.NAME($0, $1)"),
            "isNaN/0": "@math.isnan($this)",
            "isNaN/1": "@math.isnan($0)",
            "isInfinite/0": "@math.isinf($this)",
            "isInfinite/1": "@math.isinf($0)",
            "isFinite": "@math.isfinite($0)",
            "intValue": f"{_LANG}double_to_int($this)",
            "longValue": f"{_LANG}double_to_long($this)",
            "doubleValue": "$this",
            ".NaN": "@math.nan",
            ".POSITIVE_INFINITY": "@math.inf",
            ".NEGATIVE_INFINITY": "-@math.inf",
            **each(".MAX_VALUE .MIN_VALUE", f"{owner}.NAME"),
            **members,
        },
    )


_BITS = """
    toString/2 toUnsignedString toHexString toOctalString toBinaryString divideUnsigned
    remainderUnsigned signum sum bitCount numberOfLeadingZeros numberOfTrailingZeros
    highestOneBit rotateLeft rotateRight reverseBytes
    """
_EXACT = ("addExact", "subtractExact", "multiplyExact", "floorDiv")

_MATH_CLASS = Class(
    members={
        **each(
            f"""
            abs(long) max min signum floor ceil rint round(double) sqrt exp log log10 sin
            cos tan pow floorMod toIntExact negateExact {" ".join(_EXACT)}
            """,
            f"{_MATH}.NAME($args)",
        ),
        **each(
            "abs(int) round(float) negateExact(int)", f"{_MATH}.NAME($args, bits=32)"
        ),
        **{f"{name}(int,int)": f"{_MATH}.{name}($args, bits=32)" for name in _EXACT},
        **each(
            "max(int,int) max(long,long) min(int,int) min(long,long)", "NAME($args)"
        ),
        "abs": "abs($0)",
        **each("atan atan2 hypot cbrt tanh", "@math.NAME($args)"),
        "copySign": "@math.copysign($args)",
        "toRadians": "@math.radians($0)",
        "toDegrees": "@math.degrees($0)",
        "random": "@random.random()",
        ".PI": "@math.pi",
        ".E": "@math.e",
    }
)

_RANDOM = """
    nextInt/0 nextInt/1 nextLong/0 nextBoolean nextFloat/0 nextDouble/0 nextGaussian/0
    """
_FILLS: dict[str, Member] = {"nextBytes": Row("$this.nextBytes($0)", writes=(0,))}

CLASSES: dict[str, Class] = {
    "java.lang.Byte": _integer("Byte", 8, "parseByte"),
    "java.lang.Short": _integer("Short", 16, "parseShort reverseBytes"),
    "java.lang.Integer": _integer(
        "Integer",
        32,
        f"parseInt/1 parseInt/2 parseUnsignedInt/1 parseUnsignedInt/2 {_BITS}",
    ),
    "java.lang.Long": _integer(
        "Long",
        64,
        f"parseLong/1 parseLong/2 parseUnsignedLong/1 parseUnsignedLong/2 {_BITS}",
    ),
    "java.lang.Double": _floating(
        "Double",
        "doubleToLongBits doubleToRawLongBits longBitsToDouble",
        {"floatValue": f"{_LANG}float32($this)", "sum": "$0 + $1"},
    ),
    "java.lang.Float": _floating(
        "Float",
        "floatToIntBits floatToRawIntBits intBitsToFloat",
        {
            "floatValue": "$this",
            **each("sum", f"{_LANG}float32($0 + $1)"),
            "new(double)": f"{_LANG}float32($0)",
        },
    ),
    "java.lang.Boolean": _boxed(
        "Boolean",
        "bool",
        "parseBoolean",
        {
            "valueOf(String)": "@jproto:Boolean.parseBoolean($0)",
            "booleanValue": "$this",
            "hashCode/1": "@jproto:Objects.hashCode($0)",
            ".TRUE": "True",
            ".FALSE": "False",
        },
    ),
    "java.lang.Number": Class(
        annotation="float",
        instance="(int, float, @jproto:UnsignedLong)",
        members={
            "intValue": "@jproto:Integer.fromNumber($this)",
            "longValue": "@jproto:Long.fromNumber($this)",
            "floatValue": f"{_LANG}float32(float($this))",
            "doubleValue": "float($this)",
        },
    ),
    "java.lang.Math": _MATH_CLASS,
    "java.lang.StrictMath": _MATH_CLASS,
    "java.util.Random": ours("Random", f"new setSeed {_RANDOM}", _FILLS),
    "java.util.concurrent.ThreadLocalRandom": ours(
        "Random",
        _RANDOM,
        {
            "current": "@jproto:Random()",
            **each("nextInt/2 nextLong/2", "@random.randrange($0, $1)"),
        },
    ),
    **{
        f"{GUAVA}.math.{name}Math": Class(
            members={
                f"checked{verb}": f"{_MATH}.{verb.lower()}Exact($args{width})"
                for verb in ("Add", "Subtract", "Multiply")
            }
        )
        for name, width in (("Int", ", bits=32"), ("Long", ""))
    },
    f"{GUAVA}.primitives.Ints": ours(
        "Ints",
        "checkedCast saturatedCast",
        {
            **nullable("tryParse/1", "@jproto:Ints.NAME($0)"),
            **each("max min", "NAME($0)"),
            "asList": "$0",
            "toArray": "list($0)",
        },
    ),
    f"{GUAVA}.primitives.Longs": Class(
        members={
            **nullable("tryParse/1", "@jproto:Longs.NAME($0)"),
            **each("max min", "NAME($0)"),
            "asList": "$0",
            "toArray": "list($0)",
        }
    ),
    f"{GUAVA}.primitives.UnsignedLong": ours(
        "UnsignedLong",
        """
        fromLongBits valueOf(long) valueOf(String) valueOf/2 plus minus times dividedBy
        mod compareTo longValue .ZERO .ONE .MAX_VALUE
        """,
    ),
    **{
        f"{GUAVA}.primitives.Unsigned{name}s": Class(
            members={
                "compare": f"@jproto:{box}.compareUnsigned($args)",
                **each("divide remainder", f"@jproto:{box}.NAMEUnsigned($args)"),
                "toString": f"@jproto:{box}.toUnsignedString($args)",
                "toLong": f"@jproto:{box}.toUnsignedLong($0)",
                f"parseUnsigned{name}": f"@jproto:{box}.parseUnsigned{name}($args)",
            }
        )
        for name, box in (("Int", "Integer"), ("Long", "Long"))
    },
}
