"""`com.google.protobuf.util.JsonFormat`, its nested classes and its static methods."""

from jproto._json.json_format import JsonFormat as JsonFormat
from jproto._json.json_format import Parser as Parser
from jproto._json.json_format import Printer as Printer
from jproto._json.json_format import TypeRegistry as TypeRegistry

parser = JsonFormat.parser
printer = JsonFormat.printer
