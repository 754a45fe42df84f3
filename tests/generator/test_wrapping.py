"""Generated code is laid out as black would, however long the names are."""

import black
import pytest

from support.in_process import outputs

SCHEMA = """
syntax = "proto2";
package {p};
import "other.proto";
option java_multiple_files = true;
option java_generic_services = true;
message M{t} {{
  message N{t} {{
    optional uint32 u{f} = 1 [default = 1];
    repeated N{t} n{f} = 2;
  }}
  optional string s{f} = 1;
  optional Other{t} m{f} = 2;
  repeated E{t} r{f} = 3;
  repeated int32 all_r{f} = 4;
  map<string, N{t}> k{f} = 5;
  oneof o{f} {{ E{t} e{f} = 6; }}
  extensions 9;
}}
enum E{t} {{ V{f} = 0; }}
extend M{t} {{ repeated M{t}.N{t} x{f} = 9; }}
service S{t} {{ rpc R{f}(M{t}) returns (M{t}.N{t}); }}
"""


@pytest.mark.parametrize(
    ("type_length", "field_length"),
    [(1, 30), (9, 44), (17, 58), (24, 8), (33, 65), (48, 20), (61, 37), (80, 90)],
)
def test_black_changes_nothing(type_length, field_length):
    names = {"p": "p" * type_length, "t": "t" * type_length, "f": "f" * field_length}
    other = 'syntax = "proto2"; message Other{t} {{}}'
    sources = {"a.proto": SCHEMA.format(**names), "other.proto": other.format(**names)}
    texts = outputs(sources, "grpc", wanted=["a.proto"])
    assert sum(path.endswith("Grpc.py") for path in texts) == 1
    for path, text in texts.items():
        mode = black.Mode(is_pyi=path.endswith(".pyi"))
        assert text == black.format_str(text, mode=mode)
