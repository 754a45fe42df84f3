"""The format of the table that maps the JDK and Guava onto Python.

**Keys.** A class is keyed by its canonical name, such as `java.util.Map.Entry`. Of a
member's keys the first that is present counts:

    get(int)    parameter types as declared: erased, simple names, `[]` for varargs
    get/1       any overload with that many declared parameters
    get         any overload

A constructor is named `new`, and a field is `.NAME`. The search starts at the receiver's
static class and goes on through its supertypes, nearest first and `Object` last.

**Templates** are Python with holes. Parentheses are added where precedence needs them,
and each operand is evaluated once and in Java's order, however the holes are arranged.

    $this  $0  $1   the receiver and the arguments, converted to the parameters' types
    $args           all arguments, with varargs spread (`*array` if Java passes an array)
    $rest           the varargs alone, spread in the same way
    ${0:str}        Java's string conversion, by the argument's static type
    ${0:text}       the same for `print`: left as it is where `str()` gives Java's text
    ${0:index}      raises Java's exception if the number is negative
    @math.floor     needs `import math`
    @jproto:Optional    needs `from jproto import Optional`

As a numbered hole, the varargs are one list. Builtins are written plainly.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias


@dataclass(frozen=True)
class Row:
    value: str | None = None
    """An expression with Java's result. For a void method, any expression."""
    statement: str | None = None
    """Preferred where the result is unused. It may be an assignment or a `del`."""
    nullable: bool = False
    """Whether the result can be null although no null was put in, as of `Map.get`."""
    present: str | None = None
    """Preferred where a null result would throw at once. It may raise KeyError."""
    writes: tuple[int, ...] = ()
    """The `byte[]` arguments that it changes, which must be `bytearray`s."""
    iterated: str | None = None
    """Preferred where a `for` loop is the result's only use."""
    changes: bool = False
    """Whether it changes the receiver, which then gets its class's `changed` annotation."""


@dataclass(frozen=True)
class Piece:
    """A replacement field of an f-string."""

    template: str
    spec: str = ""


@dataclass(frozen=True)
class Text:
    """An f-string. It stands for `$text` in `around`."""

    parts: tuple[str | Piece, ...]
    around: str = "$text"


@dataclass(frozen=True)
class Missing:
    """Makes the use a TODO."""

    reason: str
    is_api: bool = True
    """Whether the report counts the member as missing."""


BINDINGS = "bindings"
"""Stands for every class whose calls pass through: protobuf's, gRPC's, generated ones."""


@dataclass(frozen=True)
class Operand:
    type: str
    """Static and erased, before conversion: `int`, `java.lang.String`, `byte[]`."""
    supertypes: frozenset[str] = frozenset()
    """With the class itself."""
    type_arguments: tuple[str, ...] = ()
    constant: str | int | float | bool | None = None
    """The value of a compile-time constant. A `char` is a `str`."""
    nullable: bool = False
    """Whether the sources show a way for it to be null."""
    field: str = ""
    """The static field that it names, such as `java.lang.System.out`."""
    result_of: str = ""
    """If it is a call, the class that declares the method, or `BINDINGS`."""


@dataclass(frozen=True)
class Call:
    """What a rule may know. Varargs are listed one by one, and `$N` then counts so."""

    receiver: Operand | None
    arguments: tuple[Operand, ...]
    result: Operand
    passes_array: bool = False
    """Whether the last argument is an array that stands for all the varargs."""


Rule: TypeAlias = Callable[[Call], str | Row | Text | Missing]
"""For the few members whose Python depends on their arguments, like `String.format`."""

SAME = Row()
"""The member has its Java name in Python: `$this.name($args)`, or `Class.name($args)`."""

Member: TypeAlias = str | Row | Missing | Rule
"""A string is short for `Row(value)`."""


@dataclass(frozen=True)
class Class:
    python: str | None = None
    """The class, for `SAME`, `catch`, `extends` and `Foo.class`: `@jproto:Random`."""
    annotation: str | None = None
    """With `$0`, `$1` for the type arguments. By default `python`, or else `Any`."""
    instance: str | None = None
    """For `instanceof` and casts: what `isinstance` takes. By default `python`."""
    members: Mapping[str, Member] = field(default_factory=dict)
    same: str = ""
    """Keys whose row is `SAME`, separated by blanks."""
    call: str | None = None
    """The method of a functional interface whose values are plain callables."""
    extendable: bool = False
    """Whether a ported class may have `python` as a base. Exceptions always may.

    An interface that is not is left out of the bases. A class that is not is a TODO.
    """
    changed: str | None = None
    """The annotation of a variable that a row `changes`, or that is assigned a `new`."""
    passed: str | None = None
    """Turns `$0` into what protobuf and gRPC take for this class, if that differs."""
    received: str | None = None
    """The reverse, for what they return."""
