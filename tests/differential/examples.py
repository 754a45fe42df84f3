"""For each documented difference, a sequence that meets it and one that just misses it."""

from differential import schemas, steps
from differential.steps import REGISTRY, array, call, integer, library, result

ALL, OLD, NEEDS, BAG, DEFAULTS = (
    ["generated", f"trap.{name}"]
    for name in ("three.All", "two.Old", "two.Needs", "two.Bag", "two.Defaults")
)
FIRST, SECOND = result(0), result(1)


def _parse(cls, digits, wrap=array):
    return call(cls, "parseFrom", wrap(bytes.fromhex(digits)), REGISTRY)


def _new(cls):
    return call(cls, "newBuilder")


def _on_builder(cls, *calls):
    """Steps on a new builder, and then its content."""
    return [_new(cls), *calls, call(FIRST, "buildPartial")]


def _merge(digits):
    return call(FIRST, "mergeFrom", array(bytes.fromhex(digits)), REGISTRY)


def _text(cls, text):
    parser = call(library("TextFormat"), "getParser")
    return [["merged", parser, text, REGISTRY, _new(cls)]]


def _json(text):
    return [["merged", call(library("util.JsonFormat"), "parser"), text, _new(ALL)]]


def _get_extension(name):
    field = schemas.EXTENSIONS[name].getDescriptor()
    return [call(_new(OLD), "getField", steps.field_descriptor(field))]


def _printed(digits):
    return [call(_parse(ALL, digits), "toString")]


def _edit_map_value(between):
    put = call(FIRST, "putLeafByNameBuilderIfAbsent", "k")
    return _on_builder(ALL, put, call(FIRST, between), call(SECOND, "setA", integer(1)))


def _add_more(item):
    filled = call(call(FIRST, "setId", integer(1)), "setLabel", "l")
    return _on_builder(NEEDS, filled, call(FIRST, "addMore", item))


def _merge_extension(value):
    extension = ["extension", "trap.two.needs_ext"]
    again = call(FIRST, "mergeFrom", call(FIRST, "buildPartial"))
    return _on_builder(NEEDS, call(FIRST, "setExtension", extension, value), again)


_PUT_INCOMPLETE = call(FIRST, "putByKeyBuilderIfAbsent", "k")

EXAMPLES = {
    "stale oneof builder": (
        [_parse(ALL, "ca02020801 c00201 ca02021002")],
        [_parse(ALL, "ca02020801 ca02021002")],
    ),
    "incomplete message in a map": (
        _on_builder(NEEDS, _PUT_INCOMPLETE, call(FIRST, "build")),
        _on_builder(NEEDS, call(FIRST, "setNext", _new(NEEDS)), call(FIRST, "build")),
    ),
    "merge of incomplete messages in an extension": (
        _merge_extension(call(NEEDS, "getDefaultInstance")),
        _merge_extension(_parse(NEEDS, "0801 1200")),
    ),
    "fault in a stream that is also cut short": (
        [_parse(ALL, "8a011801", steps.stream)],
        [_parse(ALL, "8a010101", steps.stream)],
    ),
    "varint of more than ten bytes": (
        _on_builder(ALL, _merge("0801 10" + "ff" * 10 + "1801")),
        _on_builder(ALL, _merge("7a0a" + "ff" * 10 + "10" + "ff" * 9 + "01")),
    ),
    "tag of more than 32 bits": (
        _on_builder(ALL, _merge("1001 888080801001")),
        _on_builder(ALL, _merge("7a06888080801001 f8ffffff0f01 0e 888080801001")),
    ),
    "malformed item of a MessageSet": (
        _on_builder(BAG, _merge("0b 10e807 1a020801 0f")),
        _on_builder(BAG, _merge("0b 10e807 1a020801 0c 0f")),
    ),
    "child or oneof left half set by a failed merge": (
        _on_builder(ALL, _merge("d80201"), _merge("0801 d20201ff")),
        _on_builder(ALL, _merge("8a0100"), _merge("8a0103 0801 10")),
    ),
    "empty unknown field left by a failed merge": (
        _on_builder(BAG, _merge("ed03")),
        _on_builder(BAG, _merge("ed0301000000 ed03")),
    ),
    "getField of an empty list of message extensions": (
        _get_extension("trap.more.needs_list_ext"),
        _get_extension("trap.more.old_ext"),
    ),
    "builder added to its own list": (
        _add_more(FIRST),
        _add_more(call(FIRST, "clone")),
    ),
    "map value's builder let go by reflection": (
        _edit_map_value("toString"),
        _edit_map_value("isInitialized"),
    ),
    "default of -0.0 in a new builder": (
        [call(_new(DEFAULTS), "getMinusZero")],
        [call(_parse(DEFAULTS, "29" + "00" * 8), "getMinusZero")],
    ),
    "space inside an extension's name in text": (
        _text(OLD, "[trap.t wo.low_ext]: 1"),
        _text(OLD, 'text: "[trap.t wo.low_ext]" :'),
    ),
    "text after the end of JSON": (
        _json('{"i32": 1} /* } */\n}'),
        _json('{"str": "} 1"} // }'),
    ),
    "time in JSON that does not exist": (
        _json('{"when": "2023-02-29T00:00:00Z"}'),
        _json('{"when": "2024-02-29T00:00:00Z", "str": "2023-02-29T00:00:00Z"}'),
    ),
    "error in JSON without its value": (
        _json('{"flt": "1x"}'),
        _json('{"dbl": "1x"}'),
    ),
    "class name before a syntax error in JSON": (
        _json('{"i32" 1}'),
        _json('{"i33": 1}'),
    ),
    "-0.0 in JSON": (
        _json('{"dbl": -0.0, "flt": -0.0, "dbls": [0.0, -0.0]}'),
        _json('{"dbl": -0.01, "flt": -0.0, "str": "-0.0"}'),
    ),
    "varint of more than ten bytes in printed bytes": (
        _printed("e2030b 08" + "ff" * 10),
        _printed("e2030b 08" + "ff" * 9 + "01"),
    ),
    "JDK 17's longer digits": (
        _printed("5d0000004f 61f64ae1c7022dc544"),
        _printed("5d0000804b 610000000084d79741"),
    ),
    "unknown list that came partly packed": (
        [_parse(ALL, "e2030101 e00302 e2030103")],
        [_parse(ALL, "e2030101 e80302 e2030103")],
    ),
}
