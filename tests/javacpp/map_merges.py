"""Two messages with maps of every kind, and what C++ makes of merging them."""

from trap.ring.left import All

from com.google.protobuf import TextFormat

# In each map one key is only in the first, one only in the second, and one in both.
FIRST = """
    by_name [{key: "a" value: 1}, {key: "b" value: 2}, {key: "zero" value: 3}]
    by_int [{key: -1 value: "a"}, {key: 0 value: "b"}]
    by_uint [{key: 1 value: 1}, {key: 4294967295 value: 2}]
    leaf_by_name [
        {key: "a" value {a: 1}},
        {key: "b" value {a: 2 r: 2 leaf {a: 2} }},
        {key: "empty" value {a: 3}}
    ]
    mood_by_name [{key: "a" value: LOW}, {key: "b" value: LOW}]
    by_flag [{key: true value: 1.5}]
    by_ulong [{key: 1 value: "a"}, {key: 18446744073709551615 value: "b"}]
    object { fields [{key: "b" value {list_value {values {bool_value: true}}}}] }
"""
SECOND = """
    by_name [{key: "b" value: 4}, {key: "c" value: 5}, {key: "zero" value: 0}]
    by_int [{key: 0 value: ""}, {key: 1 value: "c"}]
    by_uint [{key: 2 value: 5}, {key: 4294967295 value: 4}]
    leaf_by_name [
        {key: "b" value {b: 4 r: 4 leaf {b: 4} }},
        {key: "c" value {b: 5}},
        {key: "empty" value {}}
    ]
    mood_by_name [{key: "b" value: CALM}, {key: "c" value: GLAD}]
    by_flag [{key: false value: 2.5}, {key: true value: 0}]
    by_ulong [{key: 2 value: "c"}, {key: 18446744073709551615 value: "d"}]
    object { fields [{key: "b" value {list_value {values {number_value: 4}}}}] }
"""
# A value is replaced whole, even by a default, and a message is not merged into.
MERGED = SECOND + """
    by_name {key: "a" value: 1}
    by_int {key: -1 value: "a"}
    by_uint {key: 1 value: 1}
    leaf_by_name {key: "a" value {a: 1}}
    mood_by_name {key: "a" value: LOW}
    by_ulong {key: 1 value: "a"}
"""

first, second, merged = (TextFormat.parse(t, All) for t in (FIRST, SECOND, MERGED))
