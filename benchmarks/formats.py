"""Prints and parses text and JSON with jproto, and with Google's Python modules."""

import argparse
from functools import partial

from google.protobuf import json_format, text_format
from timing import best_times, figure, print_header, print_row
from workloads import data
from workloads.libraries import LIBRARIES

from com.google.protobuf import TextFormat
from com.google.protobuf.util import JsonFormat


def from_json(text, message_class):
    builder = message_class.newBuilder()
    JsonFormat.parser().merge(text, builder)
    return builder.build()


# For each format and library: a printer, and a parser that takes the message class.
FORMATS = {
    "text": {
        "jproto": (TextFormat.printer().printToString, TextFormat.parse),
        "_pb2": (text_format.MessageToString, lambda t, c: text_format.Parse(t, c())),
    },
    "JSON": {
        "jproto": (JsonFormat.printer().print, from_json),
        "_pb2": (json_format.MessageToJson, lambda t, c: json_format.Parse(t, c())),
    },
}


def print_fresh(printer, library, shape, wire):
    """From bytes each time, so that jproto cannot reuse the fields it has read."""
    return printer(library.parse(shape, wire))


def ratios(libraries, shape, wire):
    """jproto's time over Google's, to print and then to parse each format."""
    google = libraries["_pb2"]
    for tools in FORMATS.values():
        text = print_fresh(tools["jproto"][0], libraries["jproto"], shape, wire)
        printing, parsing = {}, {}
        for name, library in libraries.items():
            printer, parser = tools[name]
            printing[name] = partial(print_fresh, printer, library, shape, wire)
            parsing[name] = partial(parser, text, library.classes[shape])
            again = library.serialize(parsing[name]())
            assert google.parse(shape, again) == google.parse(shape, wire), name
        for works in (printing, parsing):
            times = best_times(works, rounds=7, budget=1.0)
            yield times["jproto"] / times["_pb2"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only", default="", help="the shapes whose name has this text"
    )
    arguments = parser.parse_args()
    libraries = {name: LIBRARIES[name]() for name in ("_pb2", "jproto")}
    google = libraries["_pb2"]
    wires = {
        shape: google.serialize(getattr(google, f"build_{shape}")(make(data.SIZE)))
        for shape, make in data.SHAPES.items()
    }
    wires["model"] = data.MODEL.read_bytes()
    print_header("Shape", *(f"{w} {f}" for f in FORMATS for w in ("Print", "Parse")))
    for shape, wire in wires.items():
        if arguments.only in shape:
            print_row(shape, *map(figure, ratios(libraries, shape, wire)))


if __name__ == "__main__":
    main()
