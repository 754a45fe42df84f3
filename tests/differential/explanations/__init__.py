"""The differences that a sequence may meet. Each has a row in docs/differences.md.

An explanation takes a `Case`, and returns a `Prediction` if it applies. Three more are
patched into Java's generated code; java/Repairs.java names them.
"""

from differential.explanations import builders, damaged_json, formats, parsing, writing

# Each sees the step as those before it have amended it.
EXPLANATIONS = {
    "fault in a stream that is also cut short": parsing.stream_cut_short,
    "varint of more than ten bytes": parsing.long_varint,
    "tag of more than 32 bits": parsing.long_tag,
    "malformed item of a MessageSet": parsing.malformed_set_item,
    "child or oneof left half set by a failed merge": parsing.failed_merge,
    "empty unknown field left by a failed merge": parsing.failed_unknown_field,
    "getField of an empty list of message extensions": builders.empty_extension_list,
    "builder added to its own list": builders.added_to_itself,
    "map value's builder let go by reflection": builders.reflection_on_map_builders,
    "default of -0.0 in a new builder": builders.default_of_minus_zero,
    "space inside an extension's name in text": formats.space_in_extension_name,
    "text after the end of JSON": damaged_json.text_after_the_end,
    "time in JSON that does not exist": damaged_json.time_that_does_not_exist,
    "error in JSON without its value": damaged_json.error_without_its_value,
    "class name before a syntax error in JSON": damaged_json.gsons_class_name,
    "-0.0 in JSON": formats.minus_zero_in_json,
    "varint of more than ten bytes in printed bytes": formats.printed_long_varint,
    "JDK 17's longer digits": formats.longer_digits,
    "unknown list that came partly packed": writing.partly_packed_list,
}
