"""Java programs that print seeded random expressions of numbers and strings."""

import random

INTEGRAL = ("byte", "short", "char", "int", "long")
NUMERIC = (*INTEGRAL, "float", "double")
_VALUES = {
    "byte": ("(byte) 0", "(byte) -1", "(byte) 127", "(byte) -128", "(byte) 37"),
    "short": ("(short) 1", "(short) -300", "Short.MAX_VALUE", "Short.MIN_VALUE"),
    "char": ("'a'", "'0'", "'é'", r"'\1'", r"'\uffff'"),
    "int": (
        *"0 1 -1 2 -7 10 31 32 255 65536 16777217 -123456789 0x80000001".split(),
        *("Integer.MAX_VALUE", "Integer.MIN_VALUE"),
    ),
    "long": (
        *"0L -1L 3L 63L 4294967296L 9007199254740993L -6364136223846793005L".split(),
        *("Long.MAX_VALUE", "Long.MIN_VALUE"),
    ),
    "float": tuple("0f -0f 0.1f -2.5f 16777216f 3e38f 1e-40f Float.NaN".split()),
    "double": (
        *"0.0 -0.0 0.1 -2.5 0.125 1e7 3e9 -1e19 1e308 4.9e-324 Double.NaN".split(),
        "Double.NEGATIVE_INFINITY",
    ),
    "boolean": ("true", "false"),
    "String": ('""', '"a"', '" Ab, c "', '"é😀"', r'"\uffff"', r'"{\"\\}"', '"-12"'),
}
_SHIFTS = ("<<", ">>", ">>>")
_VARIABLES_OF_A_TYPE = 2
_CASES_IN_A_METHOD = 10


def _variable(type_name, number):
    return f"{type_name.lower()}{number}"


class _Expressions:
    """Each has exactly the type that is asked for."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick = self.random.choice

    def variable(self, type_name):
        return _variable(type_name, self.random.randrange(_VARIABLES_OF_A_TYPE))

    def of(self, type_name, depth):
        if depth <= 0 or self.random.random() < 0.1:
            if self.random.random() < 0.7:
                return self.variable(type_name)
            return f"({self.pick(_VALUES[type_name])})"
        if self.random.random() < 0.07:
            condition = self.of("boolean", depth - 1)
            yes, no = self.of(type_name, depth - 1), self.of(type_name, depth - 1)
            return f"({condition} ? {yes} : {no})"
        kind = {"boolean": self.condition, "String": self.text}.get(type_name)
        return f"({kind(depth - 1) if kind else self.number(type_name, depth - 1)})"

    def any_of(self, types, depth):
        return self.of(self.pick(types), depth)

    def number(self, name, depth):
        forms = ["cast", "assignment", "step"]
        if name not in ("byte", "short", "char"):
            forms += ["unary", *["binary"] * 7, "call"]
        is_integral = name in INTEGRAL
        operators = list("+-*/%") + ["&", "|", "^", *_SHIFTS] * is_integral
        operator = self.pick(operators)
        match self.pick(forms):
            case "cast":
                return f"({name}) {self.any_of(NUMERIC, depth)}"
            case "assignment":
                types = NUMERIC if operator in "+-*/%" else INTEGRAL
                return f"{self.variable(name)} {operator}= {self.any_of(types, depth)}"
            case "step":
                form = self.pick(("{}++", "{}--", "++{}", "--{}"))
                return form.format(self.variable(name))
            case "unary":
                return (
                    f"{self.pick('-~' if is_integral else '-+')}{self.of(name, depth)}"
                )
            case "call":
                return self.call(name, depth)
        narrower = NUMERIC[: NUMERIC.index(name) + 1]
        operands = [self.of(name, depth), self.any_of(narrower, depth)]
        if operator not in _SHIFTS:
            self.random.shuffle(operands)
        return f" {operator} ".join(operands)

    def call(self, name, depth):
        forms = ["Math.abs({0})", "Math.max({0}, {1})", "Math.min({0}, {1})"]
        if name == "int":
            forms += ["{2}.length()", "{2}.hashCode()", "{2}.compareTo({3})"]
            forms += ["{2}.indexOf({3})"]
        numbers = [self.of(name, depth) for _ in range(2)]
        texts = [self.of("String", min(depth, 1)) for _ in range(2)]
        return self.pick(forms).format(*numbers, *texts)

    def condition(self, depth):
        if self.random.random() < 0.7:
            operator = self.pick("< <= > >= == !=".split())
            return f"{self.any_of(NUMERIC, depth)} {operator} {self.any_of(NUMERIC, depth)}"
        operator = self.pick("&& || & | ^ == !=".split())
        return f"{self.of('boolean', depth)} {operator} !{self.of('boolean', depth)}"

    def text(self, depth):
        # Java 17 prints a few floating numbers with a digit too many, and Java 19 does
        # not. Half of a character has no encoding. So these are never printed.
        printed = ("byte", "short", "int", "long", "boolean", "String")
        text, value = self.of("String", depth), self.any_of(printed, depth)
        whole = self.any_of(("byte", "short", "int", "long"), depth)
        width = self.pick(("%d", "%6d", "%-6d|", "%08d", "%,d", "%x", "%+d", "%o"))
        digits = self.pick(("%.2f", "%.0f", "%9.3f", "%.3e"))
        fraction = f"(short) {self.any_of(NUMERIC, depth)} / 16.0"
        return self.pick(
            (
                f"{text} + {value}",
                f"{value} + {text}",
                f"{self.variable('String')} += {value}",
                f"{whole} + {self.of('char', 0)} + {text} + {fraction}",
                f"String.valueOf({value})",
                f'String.format("%s {width}", {value}, {whole})',
                f'String.format("{digits}", {fraction})',
                f"{text}.trim()",
                f"{text}.toUpperCase()",
                f"{text}.replace({self.pick(_VALUES['String'][1:])}, {self.of('String', 0)})",
            )
        )

    def printed(self):
        name = self.pick(
            (*NUMERIC, "int", "int", "long", "boolean", "String", "String")
        )
        exact = {
            "char": "(int) {}",
            "float": "Float.floatToIntBits({})",
            "double": "Double.doubleToLongBits({})",
        }
        return exact.get(name, "{}").format(self.of(name, 3))

    def method(self, name):
        """Its parameters hide the values from the translator. Returns a call too."""
        types = [t for t in _VALUES for _ in range(_VARIABLES_OF_A_TYPE)]
        names = [_variable(t, i % _VARIABLES_OF_A_TYPE) for i, t in enumerate(types)]
        parameters = ", ".join(map(" ".join, zip(types, names, strict=True)))
        cases = "".join(
            f'    try {{ System.out.print("{name}.{case} "); '
            f"System.out.println({self.printed()}); }}\n"
            '    catch (ArithmeticException e) { System.out.println("by zero"); }\n'
            for case in range(_CASES_IN_A_METHOD)
        )
        calls = "".join(
            f"    {name}({', '.join(self.pick(_VALUES[t]) for t in types)});\n"
            for _ in range(3)
        )
        return f"  public static void {name}({parameters}) {{\n{cases}  }}\n", calls


def program(name, seed, expressions):
    """A class whose `main` prints each expression for three sets of values."""
    maker = _Expressions(seed)
    count = expressions // _CASES_IN_A_METHOD
    methods, calls = zip(*(maker.method(f"m{i}") for i in range(count)), strict=True)
    main = f"  public static void main(String[] args) {{\n{''.join(calls)}  }}\n"
    return f"public class {name} {{\n{''.join(methods)}{main}}}\n"
