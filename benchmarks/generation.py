"""Compares the CPU time of `--jproto_out` with `--java_out`, and shows how it grows.

Both run under the same protoc, which Maven fetches.
"""

import argparse
import resource
import sys
import tempfile
from pathlib import Path

from google.protobuf.descriptor_pb2 import FileDescriptorSet
from timing import figure, print_header, print_row

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))

from support import generate, third_party, toolchain  # noqa: E402

HEAD = 'syntax = "proto3"; package bench; option java_multiple_files = true;\n'
KINDS = ["int32", "repeated string", "map<string, int64>", "bytes", "repeated Part"]


def message(name, count):
    fields = (f"{KINDS[n % len(KINDS)]} field_{n} = {n + 1};" for n in range(count))
    return f"message {name} {{ message Part {{}} {' '.join(fields)} }}\n"


def many_files(count):
    """The last imports all the others."""
    files = {f"f{n}.proto": HEAD + message(f"M{n}", 5) for n in range(count)}
    imports = "".join(f'import "{name}";' for name in files)
    fields = "".join(f"M{n} m{n} = {n + 1};" for n in range(count))
    return files | {"all.proto": f"{HEAD}{imports} message Every {{ {fields} }}"}


def many_messages(count):
    return {"f.proto": HEAD + "".join(message(f"M{n}", 5) for n in range(count))}


def many_fields(count):
    return {"f.proto": HEAD + message("M", count)}


def many_values(count):
    values = "".join(f"VALUE_{n} = {n};" for n in range(count))
    return {"f.proto": f"{HEAD}enum E {{ {values} }}"}


GROWTH = {
    "Files": (many_files, 300),
    "Messages in a file": (many_messages, 400),
    "Fields in a message": (many_fields, 3000),
    "Values in an enum": (many_values, 15000),
}


def children_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def best_times(inputs, languages, rounds):
    """The least CPU seconds of protoc and its plugin, for each language in turn."""
    protoc = [toolchain.java_protoc(), f"--plugin={generate.PLUGIN}", *inputs]
    times = {language: [] for language in languages}
    for _ in range(rounds):
        for language in languages:
            with tempfile.TemporaryDirectory() as out:
                start = children_time()
                toolchain.run(*protoc, f"--{language}_out={out}")
                times[language].append(children_time() - start)
    return [min(measured) for measured in times.values()]


def real_schemas(descriptor_set):
    """The protoc arguments that say where the schemas are, and their names."""
    if descriptor_set:
        files = FileDescriptorSet.FromString(descriptor_set.read_bytes()).file
        names = [f.name for f in files if not f.name.startswith("google/protobuf/")]
        return [f"--descriptor_set_in={descriptor_set}"], names
    roots = [third_party.schemas(name) for name in third_party.JARS]
    names = [name for root in roots for name in generate.schema_names(root)]
    return [f"-I{root}" for root in (*roots, toolchain.well_known_schemas())], names


def made_up_time(sources):
    with tempfile.TemporaryDirectory() as root:
        generate.write_schemas(root, sources)
        return best_times([f"-I{root}", *sources], ["jproto"], rounds=3)[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "schemas",
        nargs="?",
        type=Path,
        help="a descriptor set; by default googleapis, OpenTelemetry and protovalidate",
    )
    places, names = real_schemas(parser.parse_args().schemas)
    java, ours = best_times([*places, *names], ["java", "jproto"], rounds=7)
    print_header("Files", "`--java_out`, s", "`--jproto_out`, s", "Ratio")
    print_row(len(names), f"{java:.2f}", f"{ours:.2f}", figure(ours / java))

    start_up = made_up_time(many_fields(1))
    print(f"\nStart-up, left out below: {start_up:.2f} s. A linear time grows 4 times.")
    print_header("What grows", "n", "Time for n, s", "Time for 4n / time for n")
    for label, (make, count) in GROWTH.items():
        small, large = (made_up_time(make(n)) - start_up for n in (count, 4 * count))
        print_row(label, f"{count:,}", f"{small:.2f}", figure(large / small))


if __name__ == "__main__":
    main()
