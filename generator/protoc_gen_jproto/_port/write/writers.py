"""The writer of each kind of tree."""

from __future__ import annotations

from protoc_gen_jproto._port.model import CLASSES, NAMES, STEPS
from protoc_gen_jproto._port.write.context import Writers
from protoc_gen_jproto._port.write.declarations.classes import local_class
from protoc_gen_jproto._port.write.expressions import arrays, casts, operators
from protoc_gen_jproto._port.write.expressions.assignments import assignment
from protoc_gen_jproto._port.write.expressions.calls import invocation
from protoc_gen_jproto._port.write.expressions.creation import new_object
from protoc_gen_jproto._port.write.expressions.lambdas import lambda_expression
from protoc_gen_jproto._port.write.expressions.literals import written_literal
from protoc_gen_jproto._port.write.expressions.method_references import method_reference
from protoc_gen_jproto._port.write.expressions.references import reference
from protoc_gen_jproto._port.write.statements import (
    jumps,
    loops,
    simple,
    switches,
    tries,
)

_LITERALS = "INT LONG FLOAT DOUBLE BOOLEAN CHAR STRING NULL".split()
_ASSIGNMENTS = (
    "ASSIGNMENT",
    *STEPS,
    *(f"{kind}_ASSIGNMENT" for kind in operators.SIGNS),
)

WRITERS = Writers(
    expressions={
        **{f"{kind}_LITERAL": written_literal for kind in _LITERALS},
        **dict.fromkeys(NAMES, reference),
        **dict.fromkeys(_ASSIGNMENTS, assignment),
        **dict.fromkeys(operators.SIGNS, operators.arithmetic),
        **dict.fromkeys(operators.ORDERS, operators.compared),
        **dict.fromkeys(("CONDITIONAL_AND", "CONDITIONAL_OR"), operators.logic),
        **dict.fromkeys(
            ("UNARY_PLUS", "UNARY_MINUS", "BITWISE_COMPLEMENT"), operators.unary
        ),
        "ARRAY_ACCESS": arrays.access,
        "CONDITIONAL_EXPRESSION": operators.conditional,
        "INSTANCE_OF": casts.instance_of,
        "LAMBDA_EXPRESSION": lambda_expression,
        "LOGICAL_COMPLEMENT": operators.complement,
        "MEMBER_REFERENCE": method_reference,
        "METHOD_INVOCATION": invocation,
        "NEW_ARRAY": arrays.new_array,
        "NEW_CLASS": new_object,
        "PARENTHESIZED": lambda cx, node, use: cx.value(node.expression, use),
        "SWITCH_EXPRESSION": switches.switch_expression,
        "TYPE_CAST": casts.cast,
    },
    statements={
        **dict.fromkeys(CLASSES, local_class),
        **dict.fromkeys(("BREAK", "CONTINUE", "YIELD"), jumps.jump),
        "ASSERT": simple.assertion,
        "BLOCK": lambda cx, node: cx.body(node),
        "DO_WHILE_LOOP": loops.do_loop,
        "EMPTY_STATEMENT": lambda cx, node: [],
        "ENHANCED_FOR_LOOP": loops.for_each,
        "EXPRESSION_STATEMENT": simple.expression_statement,
        "FOR_LOOP": loops.for_loop,
        "IF": simple.if_statement,
        "LABELED_STATEMENT": jumps.labelled,
        "RETURN": simple.return_statement,
        "SWITCH": switches.switch,
        "SYNCHRONIZED": tries.synchronized,
        "THROW": simple.throw,
        "TRY": tries.try_statement,
        "VARIABLE": simple.variable,
        "WHILE_LOOP": loops.while_loop,
    },
)
